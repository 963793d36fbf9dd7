"""Turns a passive round when its doer is named: "It was built by the town" becomes "The town built it"."""

from collections.abc import Iterator, Sequence

from plainer.article.edits import Edit
from plainer.editing.agreement import is_plural
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import is_dash, is_negated, statement
from plainer.editing.complements import is_time
from plainer.editing.passives import STATES
from plainer.editing.recast import Recast, wording
from plainer.editing.syntax import Node
from plainer.language import forms
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

_LONGEST_PHRASE = 14
_AS_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
_AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_SWAP_SCOPE = frozenset(
    "all any anyone anybody anything each either every everybody everyone everything".split()
)
_NOT_DOERS = frozenset(
    """% accident age amount average beach bed bedside birthday bridge canal cent chance coast date
    deadline door edge end entrance factor fence fire fireplace gate half hand lake majority
    margin means method middle mistake name percent point pond pool quarter river road
    roadside score sea shore side standard start stream term third title vote wall way
    window christmas easter midday lunchtime""".split()
)
"""After "by", these give a place, a time, an amount or a means."""
_ACTING = ("noun.animal", "noun.group", "noun.person", "noun.phenomenon")
_PLACING = frozenset("bury build find hide leave locate park place plant put seat set station store".split())
_NO_ACTIVE = frozenset("bear go know mean strike take".split())


def active_voice(text: str, sentence: Sentence, wordnet: WordNet) -> Iterator[Recast]:
    root = statement(sentence)
    for verb in root.line if root else ():
        if (
            verb.is_passive
            and verb.is_finite
            and verb.token.pos == "verb"
            and (made := _turned(text, verb, wordnet))
        ):
            yield made


def _turned(text: str, verb: Node, wordnet: WordNet) -> Recast | None:
    line, subject, helpers = verb.line, verb.child("nsubj:pass", "nsubj"), verb.auxiliaries
    doers = [each for each in verb.children("obl", "obl:agent") if each.has("by") and each.at > verb.at]
    if subject is None or len(doers) != 1 or not helpers or helpers[-1].lemma != "be":
        return None
    doer, done_to = doers[0], subject.phrase()
    (by, *agent), kind = _without_time(doer), _kind_of(doer, wordnet)
    if (
        by.key != "by"
        or not agent
        or not _can_move(text, subject, done_to)
        or not _can_move(text, doer, agent)
        or not _is_doer(doer, kind)
        or (_is_counted(done_to) and _is_counted(agent))
        or any(node.is_finite or node.relation == "acl" for node in agent)
        or verb.child("obj", "xcomp", "ccomp", "expl", "csubj:pass")
        or len(verb.sharers) > 1
        or verb.relation == "acl:relcl"
        or (verb.key in STATES and verb.lemma != "dress")
        or (verb.lemma in _NO_ACTIVE and not verb.child("compound:prt") and verb.next is not by)
        or any(node.key in ("his", "her", "its", "their", "own") and node is not doer for node in agent)
    ):
        return None
    between, middle, rest = (
        line[done_to[-1].at + 1 : verb.at],
        line[verb.at + 1 : by.at],
        line[agent[-1].at + 1 :],
    )
    if not between or any(node not in helpers and node.tag != "RB" for node in between) or not rest:
        return None
    if any(node.is_mark or node.tag[:2] in ("VB", "CC") for node in middle) or _goes_on(verb, rest):
        return None
    if middle and middle[-1].tag in ("IN", "RB") and middle[-1].relation != "compound:prt":
        return None  # "looked after by" and "caused partly by".
    particle = [node for node in middle[:1] if node.relation == "compound:prt"]
    middle = middle[len(particle) :]
    verbs = _active_verbs(verb, between, doer)
    old = _AS_OBJECT.get(subject.key) if len(done_to) == 1 else None
    new = _AS_SUBJECT.get(doer.key) if len(agent) == 1 else None
    after = [old or wording(text, done_to), *(node.text for node in particle)]
    words = [new or wording(text, agent), verbs, *(after if subject.tag == "PRP" else after[::-1])]
    turned = " ".join([*words, wording(text, middle)] if middle else words)
    is_first = not any(node.token.is_word for node in line[: done_to[0].at])
    has_tail = bool(middle) or not rest[0].is_mark
    is_sure = (
        (rest[0].is_mark or _is_when(rest))
        and not (has_tail and subject.child("nmod", "acl", "acl:relcl"))
        and kind in _ACTING
        and not (verb.lemma in _PLACING and doer.tag != "PRP" and doer.has("the"))
        and not any(node.tag == "MD" and node.key != "will" for node in helpers)
        and not is_negated(between)
    )
    edit = Edit(done_to[0].start, agent[-1].end, capitalised(turned) if is_first else turned)
    return Recast("active", edit, is_sure)


def _without_time(doer: Node) -> list[Node]:
    """The parse often gives "in 1990" to the doer."""
    words = doer.phrase()
    dates = [node.phrase()[0].at for node in words if node.relation.startswith("nmod") and is_time(node)]
    stop = min((at for at in dates if at > doer.at and doer.line[at].key != "of"), default=len(doer.line))
    return [node for node in words if node.at < stop]


def _is_when(rest: Sequence[Node]) -> bool:
    return any(is_time(node) for node in rest[:3]) and rest[0].key not in ("a", "of", "with", "from")


def _can_move(text: str, head: Node, words: Sequence[Node]) -> bool:
    """ "Every child is loved by someone" does not say that someone loves every child."""
    marks = [node.key for node in words if node.is_mark and node.key not in ("-", "&", "%")]
    has_pronoun = len(words) > 1 and any(node.tag == "PRP" for node in words)
    return (
        head.tag.startswith(("NN", "PRP", "DT", "CD"))
        and len(words) <= _LONGEST_PHRASE
        and marks in ([], ["(", ")"])
        and not has_pronoun
        and not is_negated(words)
        and not any(
            node.key in _SWAP_SCOPE or node.key.endswith("self") or is_dash(text, node) for node in words
        )
    )


def _is_counted(words: Sequence[Node]) -> bool:
    """ "Two languages are spoken by most people" may mean the same two."""
    return any(node.relation == "nummod" or node.key in ("many", "most", "several", "some") for node in words)


def _kind_of(noun: Node, wordnet: WordNet) -> str:
    """WordNet's broad class for its commonest sense. A name or a pronoun counts as a person."""
    if noun.tag.startswith(("NNP", "PRP")):
        return "noun.person"
    return next((sense.synset.lexname for sense in wordnet.senses(noun.lemma, "noun")), "")


def _is_doer(noun: Node, kind: str) -> bool:
    """False of "by post", "by Friday", "by the arm" and "by the river"."""
    is_bare = noun.tag == "NN" and not noun.child("det", "nmod:poss", "nummod") and kind not in _ACTING
    is_amount = noun.tag == "CD" or (noun.child("nummod") and len(noun.key) < 3)
    is_unit = noun.key.endswith(
        ("metres", "meters", "miles", "pounds", "dollars", "degrees", "feet", "inches")
    )
    return not (
        kind == "noun.body"
        or is_bare
        or is_amount
        or is_unit
        or is_time(noun)
        or noun.lemma.lower() in _NOT_DOERS
    )


def _goes_on(verb: Node, rest: Sequence[Node]) -> bool:
    """Whether the next words may be about the doer, or about the old subject."""
    first = next((node for node in rest if not node.is_mark), None)
    if first is None:
        return False
    if rest[0].is_mark or first.tag == "CC":
        opened = (node for node in (first, *first.ancestors()) if node.parent is verb and node is not verb)
        clause = next(opened, None)
        return not (
            clause and clause.relation in ("conj", "advcl") and clause.child("nsubj", "expl", "nsubj:pass")
        )
    return first.tag not in ("IN", "RB", "WRB") and not _is_when(rest)


def _active_verbs(verb: Node, between: Sequence[Node], doer: Node) -> str:
    """The helpers, adverbs and verb, in the same tense, agreeing with the doer."""
    *kept, be = verb.auxiliaries
    is_many = is_plural(doer) or doer.key in ("me", "us", "them", "you")
    denied = any(node.key in ("not", "n't") for node in between)

    def agreeing(helper: Node, lemma: str) -> str:
        is_past = helper.tag == "VBD"
        if lemma == "be":
            present = "am" if doer.key == "me" else "are" if is_many else "is"
            return present if not is_past else "were" if is_many and doer.key != "me" else "was"
        return forms.verb_form(lemma, "VBD" if is_past else "VBP" if is_many else "VBZ", is_lemma=True)

    words = []
    for node in between:
        if node is be:
            words += [agreeing(be, "do")] if denied and not kept else []
        elif node is verb.first_verb and node.tag != "MD":
            words.append(agreeing(node, "be" if be.tag == "VBG" else "have"))
        else:
            words.append({"n't": "not", "ca": "can", "wo": "will", "'ll": "will"}.get(node.key, node.text))
    if kept:
        form = verb.key if be.tag == "VBN" else forms.verb_form(verb.lemma, be.tag, is_lemma=True)
    elif denied:
        form = verb.lemma
    else:
        form = verb.key if be.tag == "VBD" and verb.key.endswith("ed") else agreeing(be, verb.lemma)
    return " ".join([*words, form]).replace("can not", "cannot")
