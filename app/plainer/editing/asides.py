"""Finds the parts of a sentence that it could do without."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from plainer.article.edits import Edit, Span
from plainer.editing.clauses import is_dash, is_finite, main_verb, opens_clause, outside_brackets
from plainer.editing.removal import removal
from plainer.language.tokens import Sentence, Token

_RELATIVES = frozenset({"where", "which", "who", "whom", "whose"})
_ADDITIONS = frozenset({"especially", "including", "particularly"})
_NOUN_TAGS = ("CD", "NN")
_ENDINGS = frozenset({".", "!", '"', "'"})


def find_asides(text: str, sentence: Sentence) -> list[Span]:
    """Words in brackets, between dashes, or set off by commas, in order. A span takes in its brackets."""
    tokens = list(outside_brackets(sentence.tokens))
    dashed = list(_dashed(text, tokens))
    plain = [token for token in tokens if not any(span.start <= token.start < span.end for span in dashed)]
    return sorted({*_bracketed(text, sentence), *dashed, *_after_commas(text, plain)})


def aside_removal(text: str, sentence: Sentence, aside: Span) -> Edit:
    """Dashes that also kept two noun phrases apart leave a comma: "At that price – £5 – it sells"."""
    before = [token for token in sentence.tokens if token.end <= aside.start][-2:]
    after = [token for token in sentence.tokens if token.start >= aside.end][:2]
    if len(before + after) == 4 and is_dash(text, before[1]) and is_dash(text, after[0]):
        opens_noun_phrase = after[1].tag.startswith((*_NOUN_TAGS, "DT", "EX", "PRP"))
        if before[0].tag.startswith(_NOUN_TAGS) and opens_noun_phrase:
            return Edit(before[0].end, after[1].start, ", ")
    return removal(text, *aside)


def _bracketed(text: str, sentence: Sentence) -> Iterator[Span]:
    opened: list[Token] = []
    for token in sentence.tokens:
        if token.key == "(":
            opened.append(token)
        elif token.key == ")" and opened:
            start = opened.pop().start
            # Without a space before it, this is "word(s)" or a link's address.
            if not opened and start > sentence.start and text[start - 1].isspace():
                yield Span(start, token.end)


def _dashed(text: str, tokens: Sequence[Token]) -> Iterator[Span]:
    dashes = [at for at, token in enumerate(tokens) if at and is_dash(text, token)]
    if len(dashes) == 2 and dashes[0] + 1 < dashes[1] < len(tokens) - 2:
        inside = tokens[dashes[0] + 1 : dashes[1]]
        if _quotes_balance(inside):
            yield Span(tokens[dashes[0] + 1].start, _end_before(text, tokens[dashes[1]]))


def _end_before(text: str, token: Token) -> int:
    end = token.start
    while text[end - 1].isspace():
        end -= 1
    return end


def _quotes_balance(tokens: Sequence[Token]) -> bool:
    return sum(token.key == '"' for token in tokens) % 2 == 0


def _after_commas(text: str, tokens: Sequence[Token]) -> Iterator[Span]:
    done = 0
    for at, token in enumerate(tokens[:-2]):
        if token.key != "," or at <= done:
            continue
        is_clause = tokens[at + 1].key in _RELATIVES
        if not is_clause and not _opens_phrase(tokens, at):
            continue
        end = _closing(text, tokens, at, is_clause)
        if end is not None and _quotes_balance(tokens[at:end]):
            done = end
            yield Span(tokens[at + 1].start, _end_before(text, tokens[end]))


def _opens_phrase(tokens: Sequence[Token], comma: int) -> bool:
    """An example, or a second description of a person or thing just named."""
    first, second = tokens[comma + 1 : comma + 3]
    if first.key in _ADDITIONS or (first.key, second.key) == ("such", "as"):
        return True
    start = comma
    while start and tokens[start - 1].pos == "name":
        start -= 1
    # After "In Paris," the next words are the subject, not a description of Paris.
    opens_with_phrase = tokens[0].tag in ("IN", "TO", "VBG", "VBN") and all(
        word.key != "," for word in tokens[:comma]
    )
    is_listed = start > 0 and tokens[start - 1].key in (",", "and")
    is_description = first.key in ("a", "an", "the", "one") or (
        first.pos in ("noun", "adjective") and first.tag != "NNS"
    )
    return start < comma and is_description and not opens_with_phrase and not is_listed


def _closing(text: str, tokens: Sequence[Token], comma: int, is_clause: bool) -> int | None:
    """Where the aside ends: at the comma before the sentence's own verb, or else at the full stop."""
    has_verb = main_verb(tokens[:comma]) is not None or _is_attribution(tokens[:comma])
    waiting = 0
    for at in range(comma + 1, len(tokens)):
        token = tokens[at]
        if token.key in (";", ":", "?") or is_dash(text, token):
            return None
        if token.key == ",":
            following = next((word for word in tokens[at + 1 :] if word.tag != "RB"), token)
            if is_finite(following) and not waiting:
                return at
            if has_verb:
                return None  # There is no telling whether the aside ends here or goes on.
        elif all(later.key in _ENDINGS for later in tokens[at:]):
            is_whole = has_verb and (is_clause or not _may_be_list(tokens, comma))
            return at if is_whole and token.key in ".!" else None
        elif opens_clause(tokens, at):
            waiting += 1
        elif is_finite(token):
            if not waiting and (not is_clause or _has_new_subject(tokens, at)):
                return None
            waiting = max(0, waiting - 1)
    return None


def _may_be_list(tokens: Sequence[Token], comma: int) -> bool:
    """As in "She met Ada, a doctor and a nurse"."""
    is_example = tokens[comma + 1].key in _ADDITIONS | {"such"}
    has_and = any(token.tag == "CC" for token in tokens[comma:])
    return has_and and not is_example and not _is_attribution(tokens[:comma])


def _has_new_subject(tokens: Sequence[Token], verb: int) -> bool:
    """As in "..., which was late and we left"."""
    return tokens[verb - 1].tag.startswith("PRP") and any(
        word.tag == "CC" for word in tokens[verb - 3 : verb]
    )


def _is_attribution(tokens: Sequence[Token]) -> bool:
    """True of words that end like "..., said Ada Osei"."""
    words = list(dropwhile(lambda token: token.pos == "name" or token.key == ".", reversed(tokens)))
    return 1 < len(words) < len(tokens) and is_finite(words[0]) and not words[1].is_word
