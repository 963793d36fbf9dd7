"""Splits a sentence in two, but only where both halves stand alone and mean what they did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from plainer.article.edits import Edit, Span
from plainer.editing.agreement import SUBJECT_PRONOUNS
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    RELATIVE_TAGS,
    is_dash,
    is_finite,
    main_verb,
    opens_clause,
    outside_brackets,
)
from plainer.language import forms
from plainer.language.tokens import Sentence, Token

_SHORTEST_HALF = 4
_LONGEST_SUBJECT = 3
_CONJUNCTIONS = {
    "although": "But ",
    "and": "",
    "but": "But ",
    "so": "So ",
    "though": "But ",
    "whereas": "But ",
    "while": "Meanwhile, ",
    "yet": "Yet ",
}
_LINKS = {*_CONJUNCTIONS, "because", "where", "which", "who"}
_NEED_NO_COMMA = ("and", "because", "but")
_REPORTING = frozenset(
    """add admit agree announce argue assume believe claim conclude estimate expect explain fear feel find
    hope imagine insist know mean note predict reckon report reveal say show suggest suppose suspect tell
    think warn write""".split()
)
_NEGATIVES = frozenset({"few", "hardly", "n't", "never", "no", "nobody", "none", "not", "nothing", "only"})
_PAIRED = ("either", "neither", "not because", "not just", "not only", "n't just", "n't only")
_PURPOSE = frozenset({"can", "could", "may", "might", "will", "would", "ca", "wo"})
_OPENING_TAGS = ("CD", "DT", "EX", "IN", "JJ", "NN", "PDT", "PRP", "RB")

Words = Sequence[Token]


@dataclass(frozen=True, slots=True)
class Split:
    joint: Span
    edit: Edit


@dataclass(frozen=True, slots=True)
class _Halves:
    left: Words
    pause: str
    """The comma, semicolon, colon or dash between them, if any."""
    link: str
    """The conjunction or relative word between them, if any."""
    right: Words
    joint: Span


def find_split(text: str, sentence: Sentence, quotations: Sequence[Span] = ()) -> Split | None:
    """The safe split nearest the middle. None falls inside a quotation."""
    tokens = list(outside_brackets(sentence.tokens))
    if sentence.is_title_case or not any(token.key in (".", "!") for token in tokens[-3:]):
        return None
    middle = (sentence.start + sentence.end) / 2
    for halves in sorted(_joints(text, tokens), key=lambda each: abs(each.joint.start - middle)):
        is_quoted = any(start < halves.joint.start < end for start, end in quotations)
        if not is_quoted and _is_whole(halves.left) and (opening := _opening(halves)) is not None:
            return Split(halves.joint, _edit(text, halves, opening))
    split = _at_subject(text, tokens)
    return split if split and not any(start < split.joint.start < end for start, end in quotations) else None


def _at_subject(text: str, tokens: Words) -> Split | None:
    """ "The wall, which was old, fell" becomes "The wall was old. It fell"."""
    commas = [at for at, token in enumerate(tokens) if token.key == ","]
    if len(commas) < 2 or not _is_plain_subject(subject := tokens[: commas[0]]):
        return None
    clause, rest = tokens[commas[0] + 1 : commas[1]], tokens[commas[1] + 1 :]
    if len(clause) < _SHORTEST_HALF or clause[0].key not in ("which", "who") or not _opens_with_verb(rest):
        return None
    is_plain = all(token.key not in (";", ":", "–", '"') for token in clause)
    if not is_plain or not _opens_with_verb(clause[1:]) or not _is_whole([*subject, *clause[1:]]):
        return None
    if subject[-1].tag == "NNS":
        again = "They"
    elif clause[0].key == "which" and subject[-1].tag != "NNPS" and not _is_plural_verb(rest):
        again = "It"
    elif len(subject) <= _LONGEST_SUBJECT and (subject[0].key == "the" or subject[0].pos == "name"):
        again = text[subject[0].start : subject[-1].end].replace("*", "")
    else:
        return None
    opening, closing = tokens[commas[0]], tokens[commas[1]]
    words = text[clause[0].end : closing.start].removesuffix(".")
    return Split(Span(opening.start, clause[0].end), Edit(opening.start, closing.end, f"{words}. {again}"))


def _is_plain_subject(words: Words) -> bool:
    """True of "The brown beer bottle", but not of "The votes in the reading", which has two nouns."""
    if not words or not words[-1].tag.startswith("NN"):
        return False
    return (words[0].key == "the" or words[0].tag.startswith(("JJ", "NN", "PRP$"))) and all(
        token.tag.startswith(("JJ", "NN", "POS", "CD")) for token in words[1:]
    )


def _opens_with_verb(words: Words) -> bool:
    return any(is_finite(token) for token in words[:1]) or (
        len(words) > 1 and words[0].tag == "RB" and is_finite(words[1])
    )


def _is_plural_verb(words: Words) -> bool:
    return any(token.tag == "VBP" or token.key == "were" for token in words[:2])


def _joints(text: str, tokens: Words) -> Iterator[_Halves]:
    dashes = [at for at, token in enumerate(tokens) if is_dash(text, token)]
    pauses = {*dashes, *(at for at, token in enumerate(tokens) if token.key in (",", ";", ":"))}
    for at in range(_SHORTEST_HALF, len(tokens) - _SHORTEST_HALF):
        is_pause, left = at in pauses, tokens[:at]
        if at - 1 in pauses or not (is_pause or tokens[at].key in _NEED_NO_COMMA):
            continue
        is_in_aside = len(dashes) > 1 and dashes[0] <= at <= dashes[-1]
        is_in_link = sum(word.key == "[" for word in left) > sum(word.key == "]" for word in left)
        link = tokens[at + is_pause].key if tokens[at + is_pause].key in _LINKS else ""
        end = at + is_pause + bool(link)
        # The comma of "but, by then," goes with the joint. That of "and, said Osei," does not.
        right = tokens[end + (tokens[end].key == "," and not is_finite(tokens[end + 1])) :]
        if not is_in_aside and not is_in_link and sum(word.is_word for word in right) >= _SHORTEST_HALF:
            joint = Span(tokens[at].start, tokens[end - 1].end)
            yield _Halves(left, tokens[at].key if is_pause else "", link, right, joint)


def _edit(text: str, halves: _Halves, opening: str) -> Edit:
    start, first = halves.joint.start, halves.right[0]
    while text[start - 1].isspace():
        start -= 1
    between = text[start : first.start]
    emphasis = between[len(between.rstrip("*_")) :]
    stop = " " if text[start - 1] == "." else ". "
    word = first.text if opening or first.tag == "ADD" else capitalised(first.text)
    return Edit(start, first.end, stop + opening + emphasis + word)


def _opening(halves: _Halves) -> str | None:
    """The words that start the second sentence, or None if there should be no split here."""
    if halves.link in ("where", "which", "who"):
        return _after_relative(halves)
    if _governs_what_follows(halves) or _ends_in_attribution(halves.right):
        return None
    if halves.link in ("and", "but") and is_finite(halves.right[0]):
        subject = _shared_subject(halves)
        return subject and capitalised(f"{_CONJUNCTIONS[halves.link]}{subject} ")
    if not _is_sentence(halves.right):
        return None
    if halves.link == "because":
        return _after_because(halves.left)
    return _after_conjunction(halves) if halves.link else "" if _stand_apart(halves) else None


def _after_conjunction(halves: _Halves) -> str | None:
    first, verb = halves.right[0], halves.right[main_verb(halves.right) or 0]
    if halves.link == "so" and (verb.key in _PURPOSE or first.tag in ("JJ", "RB")):
        return None
    # A noun after "and" may be one more object, or the last of a list.
    is_subject = first.key in SUBJECT_PRONOUNS - {"i"} or first.tag == "EX"
    if halves.link == "and" and not is_subject and (not halves.pause or _ends_in_list(halves.left)):
        return None
    return _CONJUNCTIONS[halves.link]


def _after_because(left: Words) -> str | None:
    """In "She did not go because it rained", the cause may be what is denied."""
    verbs = [token for token in left if is_finite(token)]
    if len(verbs) > 1 or left[-1].tag == "RB" or any(token.key in _NEGATIVES for token in left):
        return None
    return "This was because " if verbs[0].tag == "VBD" else "This is because "


def _after_relative(halves: _Halves) -> str | None:
    """Only a clause that runs to the full stop, so that none of the first sentence is carried off."""
    left, right = halves.left, halves.right
    if halves.pause != "," or any(token.key in (",", ";", ":", "–") for token in right):
        return None
    if halves.link == "which" and right[0].key in ("means", "meant"):
        return "This "
    if halves.link != "where" and left[-1].pos == "noun" and _opens_with_verb(right):
        return None if _governs_what_follows(halves) else _after_noun(halves)
    if halves.link == "which":
        return None
    name = list(takewhile(lambda token: token.pos == "name", reversed(left)))[::-1]
    if not 0 < len(name) < len(left):
        return None
    lead = left[-len(name) - 1]
    if halves.link == "where":
        return "There, " if _is_sentence(right) and not right[0].tag.startswith(("IN", "RB")) else None
    # In "the mayor of Leeds, who", the name is not the person.
    is_person = lead.tag.startswith("VB") or lead.key in ("by", "with")
    if is_person and len(name) <= _LONGEST_SUBJECT and is_finite(right[0]):
        return "".join(f"{token.text} " for token in name)
    return None


def _after_noun(halves: _Halves) -> str | None:
    """ "This" fits whether the "which" stood for the noun or for the whole clause."""
    is_plural = _is_plural_verb(halves.right)
    if halves.left[-1].tag == "NNS" and (is_plural or halves.link == "who"):
        return "They " if halves.link == "who" else "These "
    is_singular = halves.left[-1].tag == "NN" or halves.right[0].tag == "VBZ"
    if halves.link != "which" or is_plural or not is_singular:
        return None
    return "It " if halves.right[1].tag == "VBG" else "This "


def _shared_subject(halves: _Halves) -> str | None:
    """What to repeat in "She came, but left", if it is plain whose the second verb is."""
    left, second = halves.left, halves.right[0]
    verbs = [at for at, token in enumerate(left) if is_finite(token)]
    if len(verbs) > 1 or any(token.key == "," or token.tag == "CC" for token in left):
        return None
    if second.pos == "verb" and not _is_surely_finite(left, halves.right):
        return None
    subject = [token for token in left[: verbs[0]] if token.tag != "RB"]
    if len(subject) == 1 and subject[0].key in SUBJECT_PRONOUNS | {"it"}:
        return "I" if subject[0].key == "i" else subject[0].key
    is_definite = subject[0].key == "the" or subject[0].pos == "name"
    if not is_definite or not all(token.tag.startswith(("JJ", "NN")) for token in subject[1:]):
        return None
    if subject[-1].tag == "NNS":
        return "they"
    words = ("the" if token.key == "the" else token.text for token in subject)
    return " ".join(words) if len(subject) <= _LONGEST_SUBJECT else None


def _is_surely_finite(left: Words, right: Words) -> bool:
    """Not so in "has come and stayed", "wants to come and stay", or "finds cuts and blows"."""
    if right[0].tag == "VBZ":
        return right[1].tag in ("DT", "PRP", "PRP$") or "NNS" not in forms.possible_tags(right[0].key)
    tags = {token.tag for token in left}
    return right[0].tag in tags and not tags & {"VB", "VBN"}


def _stand_apart(halves: _Halves) -> bool:
    """Whether a semicolon, colon or dash could be a full stop."""
    left, right = halves.left, halves.right
    if halves.pause == "," or any(token.key in (";", ":") for token in (*left, *right)):
        return False
    announces = any(token.key in ("following", "follows") for token in left[-3:])
    # "– a gap that means men earn more" describes what came before, and "a, b and c" lists it.
    is_plain = all(token.key not in (",", "that") for token in right[: main_verb(right)])
    return halves.pause == ";" or (is_plain and not announces)


def _is_whole(left: Words) -> bool:
    """Whether the first half has a main clause, and waits for nothing more."""
    verb, last = main_verb(left), left[-1]
    if verb is None or last.tag in ("CC", "DT", "IN", "MD", "TO") or last.lemma in _REPORTING | {"be"}:
        return False
    waiting = 0
    for at in range(verb + 1, len(left)):
        is_marked = left[at].tag in RELATIVE_TAGS or not left[at - 1].tag.startswith("NN")
        waiting = (
            waiting + 1 if is_marked and opens_clause(left, at) else max(0, waiting - is_finite(left[at]))
        )
    words = " ".join(token.key for token in left)
    return not waiting and not any(pair in words for pair in _PAIRED)


def _is_sentence(right: Words) -> bool:
    first = right[0]
    if not first.tag.startswith(_OPENING_TAGS) or first.key in ("not", "of", "that", "whether"):
        return False
    # "in which" has a verb that is not its own.
    return main_verb(right) is not None and right[1].tag not in RELATIVE_TAGS


def _ends_in_attribution(right: Words) -> bool:
    """As in "..., she said.", which covers both halves."""
    for at, token in enumerate(right):
        part = [word for word in right[at + 1 : at + 9] if word.is_word] if token.key == "," else []
        verbs = (word for word in (*part[:1], *part[-1:]) if is_finite(word))
        if part and (part[0].key == "according" or any(word.lemma in _REPORTING for word in verbs)):
            return True
    return False


def _governs_what_follows(halves: _Halves) -> bool:
    """Whether the second half may belong under an "if" or a "she said" in the first."""
    left = halves.left
    last_verb = max(at for at, token in enumerate(left) if is_finite(token))
    for at, token in enumerate(left):
        reports = token.lemma in _REPORTING and token.pos == "verb" and at < last_verb
        if reports or token.key in ("according", "if", "unless", "whether"):
            return True
        is_subordinate = opens_clause(left, at) and at < last_verb and token.tag not in RELATIVE_TAGS
        if halves.link == "and" and is_subordinate:
            return True
    return False


def _ends_in_list(left: Words) -> bool:
    last_verb = max(at for at, token in enumerate(left) if is_finite(token))
    tail = [token.key for token in left[last_verb:]]
    return "," in tail and "and" not in tail[tail.index(",") :]
