"""One thing called by two words, since a word was replaced in some places and not in others, or by two."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from plainer.advice.checks.findings import Finding, Mend
from plainer.advice.checks.intent import swaps_a_word
from plainer.advice.checks.passages import Passage
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Span
from plainer.editing.replacement import ready_text, replacement
from plainer.language.parser import Parser
from plainer.language.tokens import Token

_LONGEST_SUBSTITUTE = 3
_LONGEST_PASSAGE = 400
"""Tokens. Matching them takes time that grows as their square."""


class _Swap(NamedTuple):
    old: Token
    new: Span
    substitute: str
    """In its dictionary form."""
    is_chosen: bool
    """By the editor, for this word, as opposed to in the course of rewriting a sentence."""


def two_words(versions: Versions, parser: Parser) -> Iterator[Finding]:
    groups: dict[tuple[str, str], list[_Swap]] = defaultdict(list)
    for passage in versions.passages:
        for swap in _swaps(versions, passage):
            if len(versions.old.uses[swap.old.lemma]) > 1:
                groups[swap.old.lemma, _sense(parser, versions.old, swap.old)].append(swap)
    for (lemma, sense), swaps in groups.items():
        usual = Counter(swap.substitute for swap in swaps).most_common(1)[0][0]
        is_thing = swaps[0].old.pos == "noun"
        for swap in swaps if is_thing else ():
            if swap.substitute != usual:
                here = versions.new.words(swap.new)
                reason = f"“{swap.old.text}” became “{here}” here, but “{usual}” elsewhere."
                yield _finding(versions, parser, swap.new, usual, reason, lemma)
        for token in versions.new.uses.get(lemma, ()) if is_thing or any(s.is_chosen for s in swaps) else ():
            if _is_left_over(versions, token, swaps[0].old) and _sense(parser, versions.new, token) == sense:
                reason = f"“{token.text}” is still here, but became “{usual}” elsewhere."
                yield _finding(versions, parser, Span(token.start, token.end), usual, reason, lemma)


def _swaps(versions: Versions, passage: Passage) -> Iterator[_Swap]:
    old, new = (
        [token for at in numbers for token in version.sentences[at].tokens if token.key not in ("a", "an")]
        for version, numbers in ((versions.old, passage.old), (versions.new, passage.new))
    )
    if max(len(old), len(new)) > _LONGEST_PASSAGE:
        return
    matcher = SequenceMatcher(None, [each.key for each in old], [each.key for each in new], autojunk=False)
    for change, a, b, c, d in matcher.get_opcodes():
        if change == "replace":
            yield from _swaps_among(versions, old[a:b], new[c:d])


def _swaps_among(versions: Versions, old: Sequence[Token], new: Sequence[Token]) -> Iterator[_Swap]:
    decided = False
    for decision in versions.decisions_in(Span(new[0].start, new[-1].end)):
        was = next((token for token in old if token.lemma == decision.lemma and token.is_content), None)
        words = [token for token in new if decision.start <= token.start < decision.end and token.is_word]
        if swaps_a_word(decision) and was and words:
            decided = True
            yield from _swap(was, words, is_chosen=not decision.author)
    is_like_for_like = (
        len(old) == 1 and old[0].pos == new[-1].pos == "noun" and len(new) < _LONGEST_SUBSTITUTE
    )
    # Where the original has both words, it may call two things by them, or already vary them.
    is_unseen = new[-1].lemma not in versions.old.uses and new[-1].key not in versions.misspelt
    is_new = is_unseen and all(token.is_content for token in new)
    if not decided and is_like_for_like and is_new and old[0].relation != "compound":
        yield from _swap(old[0], new, is_chosen=False)


def _swap(old: Token, new: Sequence[Token], *, is_chosen: bool) -> Iterator[_Swap]:
    if len(new) <= _LONGEST_SUBSTITUTE and all(token.lemma != old.lemma for token in new):
        heads = [token for token in new if token.pos == old.pos] or [new[-1]]
        head = heads[0] if old.pos == "verb" or any(token.tag == "IN" for token in new) else heads[-1]
        words = (
            token.lemma if token is head else token.text if token.pos == "name" else token.key
            for token in new
        )
        yield _Swap(old, Span(new[0].start, new[-1].end), " ".join(words), is_chosen)


def _is_left_over(versions: Versions, token: Token, like: Token) -> bool:
    """Not if it is quoted, or the editor has kept it, explained it or put it there."""
    is_decided = any(each.is_about_words for each in versions.decisions_in(token))
    is_in_compound = token.relation == "compound" and like.relation != "compound"
    return token.pos == like.pos and not (is_decided or is_in_compound or versions.new.is_quoted(token))


def _sense(parser: Parser, version: Version, token: Token) -> str:
    slot = parser.slot(version.text, token.start, token.end)
    sentence = slot.sentence
    phrase = next((each.head for each in sentence.phrases if len(slot.before) in each.words), "")
    return phrase or parser.senses.id_of(slot)


def _finding(versions: Versions, parser: Parser, span: Span, usual: str, reason: str, lemma: str) -> Finding:
    slot = parser.slot(versions.new.text, *span)
    text = ready_text(slot, usual)
    mend = Mend(f"Use “{text}” here too", (replacement(slot, usual),), text)
    advice = "Readers may take two words for two things."
    return Finding(*span, "two words", (reason, advice), (mend,), "", lemma)
