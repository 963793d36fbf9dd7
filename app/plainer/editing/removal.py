"""Takes words out of a sentence, with whatever they would leave stranded."""

from collections.abc import Sequence

from plainer.article.edits import Edit, merged
from plainer.editing.agreement import is_plural
from plainer.editing.clauses import is_negated
from plainer.editing.closing import closed_gap
from plainer.editing.degree import degree_word
from plainer.editing.mending import Mending
from plainer.editing.number import mend_verbs
from plainer.editing.particles import PREPOSITIONS
from plainer.editing.syntax import SUBJECTS, Node, head_of, nodes_in
from plainer.language.slot import Slot

_LEADING = ("advmod", "amod", "case", "compound", "det", "nmod:poss", "nummod")
_OPTIONAL = frozenset(
    "acl advcl advmod amod appos compound conj discourse flat nmod nummod obl parataxis vocative".split()
)
_PAIRED = ("both", "either")
_AFTER_A_COMMA = (*SUBJECTS, "acl:relcl", "advcl", "appos", "expl", "parataxis")


def removal(slot: Slot) -> Edit:
    """Remove the slot's words, and mend the sentence around them."""
    gone, word = _widened(slot), head_of(slot)
    inside = nodes_in(slot)
    start = slot.start if gone[0] is inside[0] else gone[0].start
    end = slot.end if gone[-1] is inside[-1] else gone[-1].end
    edit = without(slot.article, word.line, start, end)
    mending = Mending(slot.article, edit.start, edit.end, edit.text)
    if len(gone) > len(inside):
        _mend_list(word, gone, mending)
    if (rest := _comparison(word, gone)) and rest[0].start >= edit.end:
        mending.drop(rest[0], rest[-1])
    return merged(slot.article, mending.changes())


def removal_warning(slot: Slot) -> str:
    """What the editor should check after `removal`, or nothing."""
    gone, word = _widened(slot), head_of(slot)
    if all(node in gone for node in word.line if not node.is_mark):
        return ""
    if is_negated(node for node in gone if node.tag != "CC"):
        return "This removes a word that denies or limits something. Check that the meaning is kept."
    if _comparison(word, gone) or (word.has("so", "too", "enough") and word.tag[:2] in ("JJ", "RB")):
        return "This removes a comparison. Check that the sentence can do without it."
    if word.relation == "advmod" and (word.parent.tag in ("CD", "$") or word.parent.key == "%"):
        return "This removes a word that qualifies a number. Check that the figure is still right."
    first = word.parent if word.relation == "conj" else word
    is_pair = first.has("between", "whether") or (first.has("not") and first.has("only", "just"))
    if len(first.children("conj")) == 1 and (is_pair or (first.has("neither") and not _takes_not(first))):
        return "This removes one of a pair. Reword the sentence for the one that is left."
    is_listed = word.relation == "conj" or any(node.tag == "CC" or node.key == "," for node in gone[1:])
    strands = any(
        each not in gone and not each.is_mark for each in word.dependants if each.relation != "conj"
    )
    is_needed = word.relation.partition(":")[0] not in _OPTIONAL or word.relation == "compound:prt"
    if (strands or is_needed) and not (is_listed and word.relation != "conj"):
        return "The sentence needs what was removed. Check that it still reads correctly."
    return ""


def without(text: str, line: Sequence[Node], start: int, end: int) -> Edit:
    """Close a gap, and keep one of the commas around it if that had another job as well."""
    before = next((node for node in reversed(line) if node.end <= start and not node.is_mark), None)
    after = next((node for node in line if node.start >= end and not node.is_mark), None)
    keeps_comma = bool(before and after and before.tag not in ("CC", "IN") and _follows_comma(after))
    return closed_gap(text, start, end, keeps_comma=keeps_comma)


def _follows_comma(word: Node) -> bool:
    if word.tag == "CC":
        return word.key != "and" or word.parent.child(*SUBJECTS) is not None
    opened = (node for node in (word, *word.ancestors()) if node.phrase()[0] is word)
    return any(node.relation in (*_AFTER_A_COMMA, "conj") for node in opened)


def _widened(slot: Slot) -> Sequence[Node]:
    inside, word = nodes_in(slot), head_of(slot)
    first, last, line = inside[0], inside[-1], word.line
    is_whole_words = slot.start <= first.start and last.end <= slot.end
    if not is_whole_words or any(
        word not in (node, *node.ancestors()) for node in inside if not node.is_mark
    ):
        return inside
    second = next((each for each in word.children("conj") if each.at > last.at), None)
    if second and (opening := second.phrase("cc")[0]).at > last.at:
        joint = line[last.at + 1 : opening.at]
        if joint and all(node.tag == "CC" or node.key == "," for node in joint):
            if opening.relation in ("det", "case") or (first.previous and first.previous.key in _PAIRED):
                first = _with_leading(
                    word, first, (*_LEADING, "cc:preconj") if len(word.children("conj")) == 1 else _LEADING
                )
            return line[first.at : opening.at]
    is_comma_after = bool(last.next and last.next.key == ",")
    following = line[last.at + 2] if last.at + 2 < len(line) else None
    if is_comma_after and following and (word.is_attributive or following.key == word.key):
        return line[first.at : last.at + 2]
    is_joined = word.relation == "conj" and any(
        each.tag == "CC" or each.key == "," for each in line[: word.at]
    )
    if is_joined or (word.relation in ("nmod", "obl") and word.has(*PREPOSITIONS, "before", "during")):
        first = _with_leading(word, first, _LEADING)
    elif word.tag.startswith(("JJ", "RB", "VBN")) and (not word.has("more", "most") or degree_word(word)):
        first = _with_leading(word, first, ("advmod",))
    if any(each.at < first.at for each in word.dependants if not each.is_mark and each.relation != "cc"):
        return inside
    if word.relation == "conj" or (
        word.is_attributive and first.at > 1 and line[first.at - 2].is_attributive
    ):
        while first.previous and (first.previous.tag == "CC" or first.previous.key == ","):
            first = first.previous
    return line[first.at : last.at + 1]


def _with_leading(word: Node, first: Node, relations: Sequence[str]) -> Node:
    """Takes in the "very" of "very big", and the "in the" of "in the evening"."""
    for each in reversed(word.dependants):
        phrase = each.phrase()
        is_own = each.relation in relations and each.key not in ("neither", "never", "not", "n't")
        is_own &= each.relation != "advmod" or each.tag.startswith("RB")
        if is_own and phrase[-1].next is first:
            first = phrase[0]
    return first


def _comparison(word: Node, gone: Sequence[Node]) -> list[Node]:
    """The "than before" that loses its "more" or "bigger"."""
    if not any(node.tag in ("JJR", "RBR") or (node.key == "as" and node.parent is word) for node in gone):
        return []
    link = "than" if any(node.tag in ("JJR", "RBR") for node in gone) else "as"
    later = (node for node in word.line[gone[-1].at + 1 :] if node.key == link and node.parent.at > node.at)
    found = next(later, None)
    return [node for node in found.parent.phrase() if node.at >= found.at] if found else []


def _takes_not(first: Node) -> bool:
    return len(first.children("conj")) == 1 and first.child("cop") is not None


def _mend_list(word: Node, gone: Sequence[Node], mending: Mending) -> None:
    first = word.parent if word.relation == "conj" else word
    items = [first, *first.children("conj")]
    left = [item for item in items if item not in gone]
    link = next((node for node in gone if node.tag == "CC" and node.parent in items), None)
    if link is None or not left:
        return
    if len(left) > 1 and word is items[-1]:  # "maps, pens and ink" becomes "maps and pens".
        comma = left[-1].phrase()[0].previous
        if comma and comma.key == ",":
            mending.put(comma, " " + link.key)
    elif len(left) == 1:
        for opener in (each for each in first.dependants if each not in gone):
            if opener.key == "neither" and _takes_not(first):
                mending.put(opener, "not")
            elif opener.key in _PAIRED:
                mending.drop(opener)
        if first.relation in SUBJECTS and link.key == "and" and not is_plural(left[0], alone=True):
            mend_verbs(first, mending, plural=left[0].key == "i")
