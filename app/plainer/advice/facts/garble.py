"""Signs that a rewrite is not English any more: stutters, broken-off sentences and made-up words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from plainer.advice.facts.sides import Side
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node, nodes_of
from plainer.lexicon.norms import Norms

_OFTEN_DOUBLED = frozenset("had that very it you her is do".split())
_NEVER_LAST = frozenset("a an the and or but its their my your our because whose than".split())
_LOOP = 4
"""Words that come again within one sentence."""
_SHORTEST_CLAUSE = 4


def garbled(old: Side, new: Side, norms: Norms) -> Iterator[Caution]:
    excused = {_keys(run) for _, run in _faults(old)}
    faults = [(message, run) for message, run in _faults(new) if _keys(run) not in excused]
    faults += (("“{}” is not a word.", [node]) for node in new.own if _is_made_up(node, norms))
    if old.sentences and all(_has_a_verb(nodes_of(each.tokens)) for each in old.sentences):
        lines = (nodes_of(each.tokens) for each in new.sentences)
        faults += (("“{}” is not a whole sentence.", line) for line in lines if _is_a_fragment(line, new))
    for message, run in faults[:1]:
        written, shown = new.excerpt(run)
        yield Caution("garbled", message.format(shown), "added", new=written)


def _faults(side: Side) -> Iterator[tuple[str, Sequence[Node]]]:
    for sentence in side.sentences:
        line = nodes_of(sentence.tokens)
        words = [node for node in line if not node.is_mark]
        for node in words:
            if (
                node.next
                and node.next.key == node.key
                and node.token.is_word
                and node.key not in _OFTEN_DOUBLED
            ):
                yield "Repeats a word: “{}”.", [node, node.next]
            if node.key == "\ufffd" or node.key == "<unk>":
                yield "“{}” is not a word.", [node]
        runs = [words[at : at + _LOOP] for at in range(len(words) - _LOOP + 1)]
        counts = Counter(map(_keys, runs))
        yield from (("Repeats “{}”.", run) for run in runs if counts[_keys(run)] > 1)
        is_an_item = side.text.startswith("\n", sentence.end) and line[-1:] and line[-1].key != "."
        if len(words) > 1 and words[-1].text in _NEVER_LAST and not is_an_item and line[-1].key != ":":
            yield "Breaks off at “{}”.", words[-2:]


def _keys(run: Sequence[Node]) -> tuple[str, ...]:
    return tuple(node.key for node in run)


def _is_made_up(node: Node, norms: Norms) -> bool:
    return node.text.islower() and node.key.isalpha() and node.tag != "POS" and node.key not in norms


def _has_a_verb(line: Sequence[Node]) -> bool:
    return any(node.tag.startswith(("VB", "MD")) for node in line)


def _is_a_fragment(line: Sequence[Node], side: Side) -> bool:
    """An item of a list follows a colon, and the verb of a command may be taken for a noun."""
    if line and line[0].tag in ("NN", "NNP", "JJ"):
        return False
    is_in_a_list = any(each.tokens[-1].key == ":" for each in side.sentences if each.tokens)
    return len(line) > _SHORTEST_CLAUSE and line[-1].key == "." and not _has_a_verb(line) and not is_in_a_list
