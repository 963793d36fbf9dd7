"""Makes a sentence of an aside: "The wall, which was old, fell" becomes "The wall was old. It fell"."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from plainer.article.edits import Edit, Span, merged
from plainer.editing.agreement import is_plural, shown_number
from plainer.editing.asides import aside_removal
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    RESULTS,
    is_attributed,
    is_clause,
    is_negated,
    is_qualified,
    last_word,
    reports,
    statement,
)
from plainer.editing.complements import is_time
from plainer.editing.inflection import possessive_ending
from plainer.editing.mentions import is_particular, named_again, rivals
from plainer.editing.passives import STATES
from plainer.editing.syntax import RELATIVE_TAGS, SUBJECTS, Node
from plainer.language.tokens import Sentence

_POINTERS = ("it", "that", "these", "they", "this", "those")
_PLACES = frozenset("capital city country district island region river state suburb town village".split())
_DONE_ONCE = frozenset(
    "born built completed conducted founded launched opened published released written".split()
)


class _Statement(NamedTuple):
    """What an aside says of a noun."""

    noun: Node
    link: str
    """What joins the noun to the rest: a space, "’s " or " is "."""
    rest: Sequence[Node]


def own_sentence(text: str, sentence: Sentence, aside: Span) -> Edit | None:
    """None unless the aside is plainly about one thing, and is the writer's own claim."""
    root = statement(sentence)
    words = [node for node in root.line if aside.start <= node.start < aside.end] if root else []
    is_bracketed = bool(words) and words[0].key == "("
    words = words[1:-1] if is_bracketed else words
    tops = [node for node in words if node.parent not in words and not node.is_mark]
    opener = words[0].previous if words else None
    if root is None or len(tops) != 1 or opener is None or opener.previous is None:
        return None
    top, before = tops[0], opener.previous
    if not _is_asserted(top, words) or _may_end_sooner(top, words):
        return None
    said = _statement(top, words, opener)
    if words[-1].at >= last_word(root.line).at and not is_bracketed:
        opening = _after_a_stop(text, top, words, said)
        first = said.rest[0] if said else words[min(1, len(words) - 1)]
        stop = "" if before.text.endswith(".") else "."
        return Edit(before.end, first.start, f"{stop} {capitalised(opening)}") if opening else None
    if said and said.noun is root.subject and said.noun.phrase()[0].at == 0:
        return _before_the_rest(text, said, before, words[-1])
    if top.relation == "parataxis" and is_clause(top) and not top.child("mark", "cc"):
        if any(node.key in _POINTERS for node in words[:2]):
            return None  # Once moved, it would point to something else.
        new = _text(text, words)
    elif said and (name := named_again(text, said.noun)) and top.lemma not in RESULTS:
        new = name + said.link + _text(text, said.rest)
    else:
        return None
    end, cut = root.line[-1], aside_removal(text, sentence, aside)
    added = Edit(end.end, end.end, f" {capitalised(new)}.")
    is_in_speech = sum(node.key == '"' for node in root.line) % 2 or words[0].is_mark
    return merged(text, [cut, added]) if cut.end <= end.end and end.key == "." and not is_in_speech else None


def _text(text: str, words: Sequence[Node]) -> str:
    return text[words[0].start : words[-1].end].removesuffix(".")


def _is_asserted(top: Node, words: Sequence[Node]) -> bool:
    """Not inside a report or a condition, nor under a denial."""
    above = list(top.ancestors())
    others = [node for node in top.line if node not in words]
    is_on_subject = top.parent.relation in SUBJECTS and top.parent.parent is above[-1]
    if is_attributed(others) and not (is_on_subject and above[-1].child("ccomp")):
        return False
    is_reported = reports([*top.line[: words[0].at], *above])
    if is_qualified(top.line[: words[0].at] if is_on_subject else others) or (
        is_reported and not is_on_subject
    ):
        return False
    denials = (each for node in above[: 1 if is_on_subject else None] for each in node.dependants)
    return not is_negated(denials) and sum(node.key == '"' for node in words) % 2 == 0


def _may_end_sooner(top: Node, words: Sequence[Node]) -> bool:
    """Whether the parse may have given it words of the main clause, or the rest of a list."""
    resumes = any(
        top in (node.parent, node.parent.parent) and node.tag in ("CC", "IN", "TO", "VBG")
        for comma, node in pairwise(words)
        if comma.key == ","
    )
    # In ", who took the note, which was signed, to the palace", it does not end at the second comma.
    after = top.line[words[-1].at + 1 : words[-1].at + 3]
    is_cut_short = top.is_finite and any(node.tag in RELATIVE_TAGS for node in after)
    return (
        resumes
        or is_cut_short
        or (
            top.is_finite
            and any(each.tag.startswith("NN") and each in words for each in top.children("conj"))
        )
    )


def _statement(top: Node, words: Sequence[Node], opener: Node) -> _Statement | None:
    noun, link, rest = top.parent, words[0], words[1:]
    others = rivals(noun, opener)
    if not noun.tag.startswith("NN") or not rest or rest[0].is_mark:
        return None
    if top.relation == "appos":
        is_title = top.tag == "NNP" and noun.child("flat") and top.child("nmod")
        is_description = (top.tag == "NN" and top.child("det", "nmod:poss", "nmod")) or top.key == "one"
        is_plain = noun.tag == "NNP" and not others and not top.child("case", "cc", "advmod")
        return _Statement(noun, _be(noun, top), words) if is_plain and (is_title or is_description) else None
    if top.relation == "acl" and top.tag == "VBN" and link.tag in ("VBN", "RB"):
        be = _be(noun, top)
        lasts = top.key in STATES or top.has("also", "now", "often", "still", "usually")
        return None if others or (be in (" is ", " are ") and not lasts) else _Statement(noun, be, words)
    if not is_clause(top) or top.subject is None:
        return None
    if link.key == "whose" and link is top.subject.phrase()[0]:
        return (
            None
            if others
            else _Statement(
                noun, possessive_ending(opener.line[opener.at - 1].key).replace("'", "’") + " ", rest
            )
        )
    if (
        link.key not in ("which", "who")
        or link is not top.subject
        or rest[0].tag[:2] not in ("VB", "MD", "RB")
    ):
        return None
    plural = shown_number(top.first_verb)
    is_doubtful = plural not in (None, is_plural(noun)) or any(
        plural in (None, is_plural(each)) for each in others
    )
    return None if is_doubtful else _Statement(noun, " ", rest)


def _be(noun: Node, description: Node) -> str:
    """It has the sentence's tense, but whoever is quoted still holds their post."""
    root = [noun, *noun.ancestors()][-1]
    is_quoted = root.child("ccomp") is not None and noun is root.subject and description.tag != "VBN"
    still_holds = (
        description.has("former")
        or description.key in _PLACES
        or any(each.tag == "VBZ" for each in description.phrase())
    )
    is_past = (
        (root.first_verb.tag == "VBD" and not is_quoted and not still_holds)
        or description.key in _DONE_ONCE
        or description.has("formerly", "once", "originally", "previously")
    )
    return (" were " if is_past else " are ") if is_plural(noun) else (" was " if is_past else " is ")


def _after_a_stop(text: str, top: Node, words: Sequence[Node], said: _Statement | None) -> str | None:
    """The words that begin the second sentence, where the aside ran to the end of the first."""
    noun, link, rest = top.parent, words[0], words[1:]
    if not rest or rest[0].is_mark:
        return None
    name = named_again(text, noun) if said else None
    if link.key in ("when", "where") and is_clause(top) and rest[0].tag[:2] not in ("IN", "RB"):
        if link.key == "when":
            return "At that time, " if is_time(words[0].line[link.at - 2]) else None
        return "There, " if noun.tag.startswith("NN") and noun.child("case") and not is_time(noun) else None
    if link.key == "which" and link is top.subject and rest[0].tag[:2] in ("VB", "MD", "RB"):
        return _pointer(top, noun, name)
    if said is None:
        return None
    is_only = not any(each.tag in ("NNS", "NNPS") or each.key == "they" for each in noun.line[: noun.at])
    if link.key == "who" and is_plural(noun) and is_only and is_particular(noun):
        return "They "
    return name and name + said.link


def _pointer(verb: Node, noun: Node, name: str | None) -> str | None:
    """ "This" fits whether the "which" stood for the noun or for the whole clause."""
    plural = shown_number(verb.first_verb)
    if plural:
        return "These "
    if is_plural(noun) and plural is None and verb.lemma != "mean":
        return None
    is_result = verb.lemma in RESULTS and not verb.is_passive
    is_about_name = (noun.tag == "NNP" or noun.has("the")) and not is_result and not verb.child("cop")
    is_sole_name = noun.tag == "NNP" and not verb.child("obj", "ccomp")
    if name and is_about_name and (verb.is_passive or verb.first_verb.tag == "VBZ" or is_sole_name):
        return name + " "
    return "This "


def _before_the_rest(text: str, said: _Statement, before: Node, last: Node) -> Edit | None:
    """An aside on the subject comes first, and then the subject is named again."""
    subject, closer = said.noun, last.next
    verb = closer.next if closer and closer.is_mark else None
    if (
        verb is None
        or verb.tag[:2] not in ("VB", "MD", "RB")
        or subject.child("conj")
        or not is_particular(subject)
    ):
        return None
    relative = (said.rest[0].previous or last).key
    again = named_again(text, subject)
    if is_plural(subject) and relative != "whose":
        again = "they"
    elif relative == "which" and not shown_number(subject.parent.first_verb):
        again = "it"
    if again is None:
        return None
    # The age in "Ada, 30, who lives here," keeps both its commas.
    comma = "," * any(node.key == "," for node in subject.line[subject.at : before.at])
    if comma and not said.link.startswith(" "):
        return None
    return Edit(before.end, verb.start, f"{comma}{said.link}{_text(text, said.rest)}. {capitalised(again)} ")
