"""Splits a sentence in two, but only where both halves stand alone and mean what they did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plainer.document.clauses import is_dash, is_finite, main_verb, opens_clause, outside_brackets
from plainer.text.agreement import SUBJECT_PRONOUNS
from plainer.text.capitals import capitalised
from plainer.text.edits import Edit
from plainer.text.tokens import Sentence, Span, Token

_SHORTEST_HALF = 4
_NEW_OPENING = {"and": "", "but": "But ", "so": "So ", "yet": "Yet ", "although": "But ", "though": "But "}
_REPORTING = frozenset(
    """add admit agree announce argue assume believe claim conclude estimate expect explain fear feel find hope
    imagine insist know mean note predict reckon report reveal say show suggest suppose suspect tell think warn
    write""".split()
)
_PURPOSE = frozenset({"can", "could", "may", "might", "will", "would", "ca", "wo"})
_OPENING_TAGS = ("CD", "DT", "EX", "IN", "JJ", "NN", "PDT", "PRP", "RB")


@dataclass(frozen=True, slots=True)
class Split:
    joint: Span
    edit: Edit


def find_split(text: str, sentence: Sentence, quotations: Sequence[Span] = ()) -> Split | None:
    """The safe split nearest the middle. None falls inside a quotation."""
    tokens = list(outside_brackets(sentence.tokens))
    if sentence.is_title_case or not any(token.key in (".", "!") for token in tokens[-3:]):
        return None
    splits = [
        split
        for split in _splits(text, tokens)
        if not any(start < split.joint.start < end for start, end in quotations)
    ]
    middle = (sentence.start + sentence.end) / 2
    return min(splits, key=lambda split: abs(split.joint.start - middle), default=None)


def _splits(text: str, tokens: Sequence[Token]) -> Iterator[Split]:
    dashes = [token for token in tokens if is_dash(text, token)]
    for at in range(_SHORTEST_HALF, len(tokens) - _SHORTEST_HALF):
        token, left = tokens[at], tokens[:at]
        if len(dashes) > 1 and dashes[0].start <= token.start <= dashes[-1].start:
            continue
        if sum(word.key == "[" for word in left) > sum(word.key == "]" for word in left):
            continue
        is_pause = token.key in (",", ";", ":") or token in dashes
        conjunction = tokens[at + is_pause].key
        if not is_pause and (left[-1].key in (",", ";", ":") or left[-1] in dashes or conjunction != "but"):
            if not (
                conjunction == "and" and left[-1].is_word and tokens[at + 1].key in SUBJECT_PRONOUNS - {"i"}
            ):
                continue
        if conjunction in _NEW_OPENING:
            right = tokens[at + is_pause + 1 :]
            right = right[1:] if right[0].key == "," else right
            opening = _opening_after(conjunction, left, right)
        elif token.key == ",":
            is_result = conjunction == "which" and tokens[at + 2].key in ("means", "meant")
            right, opening = tokens[at + 2 :], "This " if is_result and _is_whole(left) else None
        else:
            right = tokens[at + 1 :]
            opening = "" if _stand_apart(token, left, right) else None
        if opening is not None and sum(word.is_word for word in right) >= _SHORTEST_HALF:
            yield Split(
                Span(token.start, tokens[at + is_pause].end if conjunction in _NEW_OPENING else token.end),
                _edit(text, token, right[0], opening),
            )


def _edit(text: str, joint: Token, first: Token, opening: str) -> Edit:
    start = joint.start
    while text[start - 1].isspace():
        start -= 1
    marks = text[start : first.start].rpartition(" ")[2]
    marks = marks if not marks.strip("*_") else ""
    stop = " " if text[start - 1] == "." else ". "
    word = first.text if opening or first.tag == "ADD" else capitalised(first.text)
    return Edit(start, first.end, stop + opening + marks + word)


def _is_whole(left: Sequence[Token]) -> bool:
    """Whether the first half has a main clause, and waits for nothing more."""
    verb = main_verb(left)
    if (
        verb is None
        or left[-1].tag in ("CC", "DT", "IN", "MD", "TO")
        or left[-1].lemma in _REPORTING | {"be"}
    ):
        return False
    keys = [token.key for token in left]
    is_paired = any(
        pair in " ".join(keys) for pair in ("not only", "not just", "n't just", "n't only", "not because")
    )
    waiting = 0
    for at in range(verb + 1, len(left)):
        waiting = (
            waiting + 1
            if opens_clause(left, at)
            and not left[at - 1].tag.startswith("NN")
            or left[at].tag in ("WDT", "WP")
            else max(0, waiting - is_finite(left[at]))
        )
    return not is_paired and not waiting and not {"either", "neither"} & set(keys)


def _is_sentence(right: Sequence[Token]) -> bool:
    verb = main_verb(right)
    if (
        verb is None
        or not right[0].tag.startswith(_OPENING_TAGS)
        or right[0].key in ("that", "not", "whether")
    ):
        return False
    # "in which", and "with the roof gone, he said", have a verb that is not their own.
    return not _ends_in_attribution(right) and (len(right) < 2 or right[1].tag not in ("WDT", "WP"))


def _ends_in_attribution(right: Sequence[Token]) -> bool:
    """As in "..., she said.", which covers both halves."""
    commas = [at for at, token in enumerate(right) if token.key == ","]
    for comma in commas:
        part = [token for token in right[comma + 1 :][:8] if token.is_word]
        if part and (
            part[0].key == "according"
            or any(word.lemma in _REPORTING and is_finite(word) for word in (part[0], part[-1]))
        ):
            return True
    return False


def _governs_what_follows(left: Sequence[Token], conjunction: str) -> bool:
    """Whether the second half may belong under an "if" or a "she said" in the first."""
    for at, token in enumerate(left):
        has_clause = any(map(is_finite, left[at + 1 :]))
        if token.key in ("if", "unless", "whether", "according") or (
            token.lemma in _REPORTING and token.pos == "verb" and has_clause
        ):
            return True
        is_relative = token.tag in ("WDT", "WP", "WP$") and token.key != "what"
        if conjunction == "and" and opens_clause(left, at) and has_clause and not is_relative:
            return True
    return False


def _opening_after(conjunction: str, left: Sequence[Token], right: Sequence[Token]) -> str | None:
    """The words that start the second sentence, or None if there should be no split at this conjunction."""
    if not _is_whole(left) or _governs_what_follows(left, conjunction):
        return None
    if is_finite(right[0]):
        return _repeated_subject(conjunction, left, right)
    if not _is_sentence(right):
        return None
    verb = main_verb(right) or 0
    if conjunction == "so" and (right[verb].key in _PURPOSE or right[0].tag in ("JJ", "RB")):
        return None
    if conjunction == "and" and right[0].tag not in ("PRP", "EX") and _ends_in_list(left):
        return None
    return _NEW_OPENING[conjunction]


def _ends_in_list(left: Sequence[Token]) -> bool:
    last_verb = max(at for at, token in enumerate(left) if is_finite(token))
    tail = [token.key for token in left[last_verb:]]
    return "," in tail and "and" not in tail[tail.index(",") :]


def _repeated_subject(conjunction: str, left: Sequence[Token], right: Sequence[Token]) -> str | None:
    """ "She came, but left" can repeat its pronoun, if it is plain whose the second verb is."""
    verbs = [token for token in left if is_finite(token)]
    is_simple = (
        left[0].key in SUBJECT_PRONOUNS | {"it"}
        and len(verbs) == 1
        and not any(token.key == "," for token in left)
    )
    may_be_participle = (
        right[0].tag == "VBD" and right[0].pos == "verb" and any(token.tag == "VBN" for token in left)
    )
    if not is_simple or may_be_participle or conjunction not in ("and", "but") or _ends_in_attribution(right):
        return None
    if right[0].tag == "VBP" and any(token.tag == "VB" for token in left):
        return None
    subject = "I" if left[0].key == "i" else left[0].key
    return capitalised(f"{_NEW_OPENING[conjunction]}{subject} ")


def _stand_apart(pause: Token, left: Sequence[Token], right: Sequence[Token]) -> bool:
    """Whether a semicolon, colon or dash could be a full stop."""
    if any(token.key in (";", ":") for token in (*left, *right)) or right[0].key == '"':
        return False
    if pause.key != ";" and (
        any(token.key in ("following", "follows") for token in left[-3:])
        or "," in [token.key for token in right[: main_verb(right)]]
    ):
        return False
    return _is_whole(left) and _is_sentence(right) and not _governs_what_follows(left, "")
