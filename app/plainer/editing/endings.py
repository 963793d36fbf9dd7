"""Makes a sentence of what ends a long one: a time, an aim, examples, a description or a source."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainer.article.edits import Edit
from plainer.editing.agreement import is_plural
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    PREPOSITIONS,
    RESULTS,
    UNREAL,
    is_attributed,
    is_clause,
    is_command,
    is_dash,
    is_enclosed,
    is_negated,
    is_qualified,
    last_word,
    reports,
    statement,
)
from plainer.editing.complements import is_time
from plainer.editing.mentions import is_particular, named_again, rivals
from plainer.editing.recast import Recast
from plainer.editing.splits import from_participle, subject_again
from plainer.editing.syntax import Node
from plainer.language.tokens import Sentence

_SHORTEST_START = 7
_SHORTEST_ENDING = 5
_NO_EVENT = frozenset("be begin come end happen have occur remain seem start".split())

_Opening = tuple[str, Node, bool]
"""The words that open the second sentence, the old word that follows them, and whether that is sure."""


def split_endings(text: str, sentence: Sentence) -> Iterator[Recast]:
    root = statement(sentence)
    if root is None or is_command(root) or is_attributed(root.line):
        return
    line, end = root.line, last_word(root.line).at
    for first in line[max(root.at + 1, _SHORTEST_START) : max(end + 2 - _SHORTEST_ENDING, 0)]:
        pause = line[first.at - 1]
        is_paused = pause.key == "," or is_dash(text, pause)
        left = line[: first.at - is_paused]
        top = _top(first, end)
        if (
            top is None
            or first.is_mark
            or is_enclosed(text, pause)
            or left[-1].tag in ("CC", "IN", "TO", "RB")
        ):
            continue
        if first.key == "according":
            opening = (
                ("This is ", first, False) if is_paused and _is_a_source(left, line[first.at : end]) else None
            )
        elif (
            reports(left) or is_qualified(left) or is_negated(left) or _may_resume(top, line[first.at : end])
        ):
            continue
        else:
            opening = (
                _circumstance(root, top, first, left)
                or _examples(root, top, first, left, is_paused)
                or _description(root, top, first, left, is_paused)
                or _relative(text, top, first, left, is_paused)
                or _person(text, top, first, left, is_paused)
                or _meanwhile(top, first, left)
                or _participle(text, root, top, first, left)
            )
        if opening:
            words, word, is_sure = opening
            stop = " " if left[-1].text.endswith(".") else ". "
            yield Recast("split", Edit(left[-1].end, word.start, stop + capitalised(words)), is_sure)


def _is_a_source(left: Sequence[Node], words: Sequence[Node]) -> bool:
    """False of an "according to" that the sentence goes on after."""
    goes_on = any(comma.key == "," and node.is_finite for comma, node in pairwise(words))
    return not (goes_on or reports(left) or left[-1].tag[0] == "W")


def _top(first: Node, end: int) -> Node | None:
    """The head of the words from `first` to the end, if they are one phrase."""
    tops = [node for node in first.line[first.at : end + 1] if node.parent.at < first.at and not node.is_mark]
    return tops[0] if len(tops) == 1 else None


def _may_resume(top: Node, words: Sequence[Node]) -> bool:
    """Whether a later clause may be the main one's partner, whatever the parse says."""
    return any(
        node.relation in ("conj", "parataxis") and node.is_finite and top in (node.parent, node.parent.parent)
        for node in words
    )


def _is_single(root: Node, left: Sequence[Node]) -> bool:
    """Whether the main verb is the only one that an ending could be about."""
    later = left[root.at + 1 :]
    return not any(node.tag[:2] == "VB" and node.relation != "amod" for node in later)


def _circumstance(root: Node, top: Node, first: Node, left: Sequence[Node]) -> _Opening | None:
    has_rival = any(node.is_finite and node.relation != "aux" for node in left[root.at + 1 :])
    if top.relation != "advcl" or top.parent is not root or has_rival:
        return None
    line, tense, is_single = root.line, root.first_verb.tag, _is_single(root, left)
    is_event = root.token.pos == "verb" and root.lemma not in _NO_EVENT and root.lemma not in UNREAL
    if not is_event or (tense == "MD" and root.first_verb.key != "will"):
        return None
    be, keys = "was" if tense == "VBD" else "is", [node.key for node in line[first.at : first.at + 3]]
    if keys in (["in", "order", "to"], ["so", "as", "to"]):
        return f"The aim {be} ", line[first.at + 2], is_single
    is_done = tense == "VBD" or root.first_verb.lemma == "have"
    if first.key == "to" and top.tag == "VB" and is_done and _may_be_aim(root, left):
        return f"The aim {be} ", first, False
    if first.key == "by" and first.next is top and top.tag == "VBG" and is_done and is_single:
        return "This was done ", first, False
    if keys[:2] == ["so", "that"] and top.first_verb.key in ("can", "could"):
        return f"This {be} ", first, is_single
    is_past = is_done and root.first_verb.key != "had" and root.tag != "VBG" and top.first_verb.tag == "VBD"
    if (
        first.key in ("after", "as", "when")
        and is_clause(top)
        and is_past
        and not is_time(left[-1])
        and top.lemma != "do"
    ):
        return "This happened ", first, first.key == "after" and is_single
    return None


def _may_be_aim(root: Node, left: Sequence[Node]) -> bool:
    """False of "too old to fly", "enough to win" and "woke to find"."""
    has_degree = any(node.key in ("enough", "first", "only", "too") for node in left[root.at :])
    is_deed = root.child("obj") or root.is_passive
    return (
        bool(is_deed) and not has_degree and _is_single(root, left) and left[-1].tag[:2] in ("NN", "CD", "PR")
    )


def _examples(root: Node, top: Node, first: Node, left: Sequence[Node], is_paused: bool) -> _Opening | None:
    line, noun = root.line, left[-1] if left[-1].tag == "NNS" else top.parent
    words = [node.key for node in line[first.at : first.at + 2]]
    if not is_paused or not (words[0] == "including" or words == ["such", "as"]):
        return None
    word = line[first.at + (1 if first.key == "including" else 2)]
    if word.tag in ("IN", "RB", "TO", "WRB") or word.is_mark or not noun.tag.startswith("NN"):
        return None
    if any(
        node.key == "," and not line[node.at + 1].tag.startswith(("NN", "JJ", "DT", "CC"))
        for node in line[word.at : -1]
    ):
        return None
    tense = "d" if root.first_verb.tag == "VBD" and first.key == "including" else ""
    if not is_plural(noun):
        return (f"This include{tense or 's'} ", word, False) if first.key == "including" else None
    return f"These include{tense} ", word, noun is left[-1] and not rivals(noun, line[len(left)])


def _description(
    root: Node, top: Node, first: Node, left: Sequence[Node], is_paused: bool
) -> _Opening | None:
    """ "…, a rise of 5%" becomes "This is a rise of 5%"."""
    if (
        not is_paused
        or first.key not in ("a", "an", "the")
        or top.tag != "NN"
        or top.key == "one"
        or first.parent is not top
    ):
        return None
    is_person = top.key.endswith(("er", "or", "ist", "man", "ian", "ent")) or any(
        node.key in ("who", "whose") for node in top.line[top.at :]
    )
    is_listed = top.child("conj", "cc") or top.parent.child("conj") or left[-1].parent.relation == "conj"
    if top.relation not in ("appos", "parataxis") or top.is_finite or top.child("case") or is_listed:
        return None
    if is_person or left[-1].token.pos == "name":
        return None
    return "This was " if root.first_verb.tag == "VBD" and not _has_present(top) else "This is ", first, False


def _has_present(top: Node) -> bool:
    return any(node.tag in ("VBZ", "VBP") for node in top.phrase())


def _relative(text: str, top: Node, first: Node, left: Sequence[Node], is_paused: bool) -> _Opening | None:
    """ "They passed a law that bans it" becomes "They passed a law. The law bans it"."""
    noun, verb = top.parent, first.next
    if is_paused or top.relation != "acl:relcl" or top.subject is not first or noun is not left[-1]:
        return None
    if first.key not in ("that", "which", "who") or verb is None or verb.tag[:2] not in ("VB", "MD", "RB"):
        return None
    above = list(noun.ancestors())
    is_real = all(
        node.lemma not in UNREAL
        and node.relation not in ("xcomp", "advcl", "acl", "acl:relcl", "conj", "appos")
        for node in (noun, *above)
    )
    main = above[-1].first_verb if above else noun
    has_happened = main.tag == "VBD" or (main.lemma == "have" and main is not above[-1])
    is_new = noun.has("a", "an") or (noun.tag == "NNS" and not noun.child("det", "nmod:poss", "nummod"))
    if not (is_real and has_happened and is_new and is_particular(noun)) or noun.child("cop"):
        return None
    is_set = any(node.key in ("as", "like", "than") for node in noun.dependants) or (
        noun.has("of") and noun.tag == "NNS"
    )
    if is_set or any(is_plural(each) == is_plural(noun) for each in rivals(noun, first)):
        return None
    name = named_again(text, noun)
    return (f"{name} ", verb, False) if name else None


def _person(text: str, top: Node, first: Node, left: Sequence[Node], is_paused: bool) -> _Opening | None:
    """A "who" after a person's full name is that person, whatever nouns came before."""
    name, verb = left[-1].parent, first.next
    is_full_name = left[-1].relation == "flat" and name.tag == "NNP" and name.relation != "conj"
    if not (is_paused and first.key == "who" and top.subject is first and is_full_name and verb):
        return None
    is_theirs = top.parent is name or (name.relation == "appos" and top.parent is name.parent)
    if not is_theirs or top.first_verb.tag == "VBP" or top.first_verb.key == "were" or verb.is_mark:
        return None
    return f"{text[name.start : left[-1].end]} ", verb, False


def _meanwhile(top: Node, first: Node, left: Sequence[Node]) -> _Opening | None:
    which = first.next
    if first.key != "during" or which is None or which.key != "which" or not is_clause(top):
        return None
    word = which.line[which.at + 1 + (which.line[which.at + 1].key == "time")]
    return None if word.is_mark else ("During this time, ", word, False)


def _participle(text: str, root: Node, top: Node, first: Node, left: Sequence[Node]) -> _Opening | None:
    """ "They marched on, singing songs" becomes "They marched on. They sang songs"."""
    if top is not first or top.tag != "VBG" or top.relation != "advcl" or top.parent is not root:
        return None
    if root.line[len(left)].key != "," or not _is_single(root, left) or root.is_passive or root.child("cop"):
        return None
    subject, name = root.child("nsubj"), subject_again(text, root)
    is_preposition = top.key in PREPOSITIONS
    if (
        subject is None
        or name is None
        or is_preposition
        or top.child("conj")
        or top.lemma in RESULTS | {"have"}
    ):
        return None
    made = from_participle(root, top, name, plural=is_plural(subject) or subject.key == "i")
    return (*made, False) if made else None
