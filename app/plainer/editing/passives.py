"""Finds passive verbs, and tells them from states such as "is retired"."""

from collections.abc import Iterator
from typing import NamedTuple

from plainer.article.edits import Span
from plainer.editing.complements import is_time
from plainer.editing.syntax import Node, nodes_of
from plainer.language import forms
from plainer.language.tokens import Sentence
from plainer.lexicon.dictionary import Dictionary

# These have no active wording that is any simpler.
STATES = frozenset(
    """aged aimed associated based born bound called concerned convinced dedicated determined divorced dressed
    engaged focused gone interested involved known located married meant opposed related retired satisfied
    scared seated situated stuck supposed surprised tired worried""".split()
)
# These are states after a plain "be", but not in "has been closed" or "was closed on Monday".
_OUTCOMES = frozenset(
    """closed committed connected covered crowded done equipped filled finished left limited linked lost named
    packed piled prepared scattered set shut""".split()
)
_STATES_BEFORE = {"made": ("from", "of", "up"), "used": ("to",)}
_DEGREES = ("less", "more", "most", "quite", "so", "too", "very")


class Passive(NamedTuple):
    span: Span
    words: str
    """Without any subject that stands among them, as in a question."""
    names_doer: bool


def find_passives(sentence: Sentence) -> Iterator[Passive]:
    for verb in nodes_of(sentence.tokens):
        helpers = _helpers(verb)
        if not helpers or not verb.is_passive or not _may_be_participle(verb) or verb.has(*_DEGREES):
            continue
        names_doer = _names_doer(verb)
        if names_doer or (helpers[-1].lemma != "get" and not _is_state(verb, helpers)):
            first = next((each for each in helpers if each.token.is_word), helpers[0])
            last = verb.next if verb.next and verb.next.relation == "compound:prt" else verb
            subject = verb.subject.phrase() if verb.subject else []
            words = (node for node in verb.line[first.at : last.at + 1] if node not in subject)
            written = " ".join(node.text for node in words).replace(" n’t", "n’t").replace(" n't", "n't")
            yield Passive(Span(first.start, last.end), written, names_doer)


def _helpers(verb: Node) -> list[Node]:
    """In "When was it built?", the parse may give "was" to "when"."""
    asking = (each for each in verb.children("advmod") if each.tag == "WRB" and verb.child("nsubj:pass"))
    found = verb.auxiliaries or [helper for each in asking for helper in each.auxiliaries]
    return [each for each in found if each.at < verb.at]


def _may_be_participle(verb: Node) -> bool:
    return verb.token.pos == "verb" and (verb.key.endswith("ed") or "VBN" in forms.possible_tags(verb.key))


def _names_doer(verb: Node) -> bool:
    """True of "by the council", even where the parse gives it to a noun, but not of "by 2030"."""
    near = verb.children("obl", "obl:agent", "obl:tmod", "obl:unmarked", "obj")
    return any(
        noun.has("by") and noun.tag.startswith(("NN", "PRP")) and not is_time(noun) and not _is_amount(noun)
        for noun in (*near, *(each for node in near for each in node.children("nmod")))
    )


def _is_amount(noun: Node) -> bool:
    return noun.key in ("%", "cent", "half", "percent", "quarter", "third")


def _is_state(verb: Node, helpers: list[Node]) -> bool:
    after = verb.next
    if after and after.key in _STATES_BEFORE.get(verb.key, ()):
        return not (after.next and after.next.tag == "VB")  # "is used to make glue"
    if verb.key in STATES:
        return not verb.child("compound:prt")
    is_dated = any(is_time(each) for each in verb.dependants)
    if len(helpers) > 1 or is_dated or verb.child("compound:prt") or verb.has("behind"):
        return False
    is_bare = helpers[0].tag in ("VBP", "VBZ") and not verb.child("advmod", "obl", "xcomp", "advcl")
    return verb.key in _OUTCOMES or (is_bare and bool(Dictionary.load().senses(verb.key, "adjective")))
