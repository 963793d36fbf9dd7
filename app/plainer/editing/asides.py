"""Finds the parts of a sentence that it could do without."""

from collections.abc import Iterator, Sequence

from plainer.article.edits import Edit, Span
from plainer.editing.clauses import is_attributed, is_dash, is_enclosed, last_word
from plainer.editing.removal import without
from plainer.editing.syntax import SUBJECTS, Node, nodes_of
from plainer.language.tokens import Sentence

_RELATIVES = frozenset({"where", "which", "who", "whom", "whose", "when"})
_ADDITIONS = frozenset({"especially", "including", "particularly", "such"})
_NOUN_TAGS = ("CD", "NN")


def find_asides(text: str, sentence: Sentence) -> list[Span]:
    """Words in brackets, between dashes, or set off by commas, in order. A span takes in its brackets."""
    line = nodes_of(sentence.tokens)
    return sorted({*_bracketed(text, line), *_dashed(text, line), *_after_commas(text, line)})


def aside_removal(text: str, sentence: Sentence, aside: Span) -> Edit:
    """Dashes that also kept two noun phrases apart leave a comma: "At that price – £5 – it sells"."""
    line = nodes_of(sentence.tokens)
    before = [node for node in line if node.end <= aside.start][-2:]
    after = [node for node in line if node.start >= aside.end][:2]
    if len(before + after) == 4 and is_dash(text, before[1]) and is_dash(text, after[0]):
        opens_noun_phrase = after[1].tag.startswith((*_NOUN_TAGS, "DT", "EX", "PRP"))
        if before[0].tag.startswith(_NOUN_TAGS) and opens_noun_phrase:
            return Edit(before[0].end, after[1].start, ", ")
    return without(text, line, *aside)


def _bracketed(text: str, line: Sequence[Node]) -> Iterator[Span]:
    opened: list[Node] = []
    for node in line:
        if node.key == "(":
            opened.append(node)
        elif node.key == ")" and opened:
            first = opened.pop()
            if not opened and first.at and text[first.start - 1].isspace():  # Not "word(s)".
                yield Span(first.start, node.end)


def _dashed(text: str, line: Sequence[Node]) -> Iterator[Span]:
    dashes = [node.at for node in line[1:] if is_dash(text, node)]
    if len(dashes) == 2 and dashes[0] + 1 < dashes[1] < len(line) - 2:
        inside = line[dashes[0] + 1 : dashes[1]]
        if _is_balanced(inside):
            yield Span(inside[0].start, inside[-1].end)


def _is_balanced(words: Sequence[Node]) -> bool:
    keys = [node.key for node in words]
    return keys.count('"') % 2 == 0 and keys.count("(") == keys.count(")")


def _after_commas(text: str, line: Sequence[Node]) -> Iterator[Span]:
    done = 0
    for comma in line[1:-2]:
        first = line[comma.at + 1]
        if comma.key != "," or comma.at < done or is_enclosed(text, comma):
            continue
        opened = (node for node in (first, *first.ancestors()) if node.parent.at < comma.at < node.at)
        top = next(opened, None)
        if top is None or first not in top.phrase() or not _is_aside(top, first):
            continue
        words = _own_words(top, first)
        while not _is_balanced(words) and (closer := words[-1].next) and closer.key in ('"', ")"):
            words.append(closer)
        closer = words[-1].next
        is_last = words[-1].at >= last_word(line).at
        is_closed = closer is not None and (closer.key == "," or (is_last and closer.key in ".!"))
        goes_on = any(node.key in (";", ":", "?") or is_dash(text, node) for node in words)
        if (
            is_closed
            and _is_balanced(words)
            and not goes_on
            and not is_attributed(words)
            and _ends(top, words)
        ):
            done = words[-1].at + 2
            yield Span(first.start, words[-1].end)


def _own_words(top: Node, first: Node) -> list[Node]:
    """A verb is not joined to a noun, so the ", and on your age" that the parse gave it is not its own."""
    strays = (
        each.phrase()[0].at - 1 for each in top.children("conj") if top.tag[0] == "V" and each.child("case")
    )
    end = next((at for at in strays if top.line[at].key == ","), len(top.line))
    return [node for node in top.phrase() if first.at <= node.at < end]


def _is_aside(top: Node, first: Node) -> bool:
    if first.key in _RELATIVES:
        return top.is_finite and (first.key != "when" or top.relation == "acl:relcl")
    if top.relation == "acl" and top.tag == "VBN":
        return first is top or first.tag == "RB"
    if first.key in _ADDITIONS:
        return not top.is_finite and (first.key != "such" or bool(first.next and first.next.key == "as"))
    # In "She met Ada, a doctor and a nurse", there may be three people.
    may_be_list = top.parent.relation not in SUBJECTS and (top.child("conj") or top.parent.child("conj"))
    is_description = top.tag in ("NN", "NNS", "CD") or first.key in ("a", "an") or bool(top.child("nmod"))
    return top.relation == "appos" and top.parent.token.pos == "name" and is_description and not may_be_list


def _ends(top: Node, words: Sequence[Node]) -> bool:
    """Whether the sentence plainly takes up its own thread again. A list or a clause may run on."""
    after = [node for node in top.line[words[-1].at + 1 :] if not node.is_mark]
    if not after:
        later = top.children("conj", "parataxis")
        is_set_off = top.is_finite and any(top.line[each.phrase()[0].at - 1].key == "," for each in later)
        return not is_set_off and not any(each.child(*SUBJECTS) for each in later)
    if after[0].tag == "CC":
        return top.is_finite
    later = [
        node for node in (after[0], *after[0].ancestors()) if node.at > top.at and node.parent is not node
    ]
    return not any(node.relation in ("appos", "conj") and top.parent.parent is not node for node in later)
