"""The English Web Treebank's heads and relations, on Plainer's own tokens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from plainer.article.edits import Span

_KEPT_SUBTYPES = frozenset(
    (
        "nsubj:pass",
        "aux:pass",
        "acl:relcl",
        "advcl:relcl",
        "compound:prt",
        "nmod:poss",
        "obl:agent",
        "cc:preconj",
    )
)


class TreeWord(NamedTuple):
    span: Span
    head: int
    """The index of its head, or its own for the root."""
    relation: str


class Tree(NamedTuple):
    text: str
    words: list[TreeWord]

    def arcs(self, spans: Sequence[Span]) -> list[tuple[int, str] | None]:
        """The head and relation of each of our tokens. "long-term" is one, and takes its top word's."""
        owners = [
            next((at for at, span in enumerate(spans) if span.start <= word.span.start < span.end), None)
            for word in self.words
        ]
        arcs: list[tuple[int, str] | None] = [None] * len(spans)
        for word, owner in zip(self.words, owners, strict=True):
            head = owners[word.head]
            if owner is None or head is None or (head == owner and word.relation != "root"):
                continue
            if (found := arcs[owner]) is None or found[1] == "punct":
                arcs[owner] = head, word.relation
        return arcs


def read_trees(corpora: Path, split: Literal["train", "dev", "test"]) -> list[Tree]:
    trees = []
    source = (corpora / "ud_ewt" / f"en_ewt-ud-{split}.conllu").read_text(encoding="utf-8")
    for block in source.strip().split("\n\n"):
        lines = block.split("\n")
        text = next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
        words = []
        end = 0
        for at, row in enumerate(row for row in (line.split("\t") for line in lines) if row[0].isdigit()):
            start = max(text.find(row[1], end), end)
            end = start + len(row[1])
            relation = row[7] if row[7] in _KEPT_SUBTYPES else row[7].partition(":")[0]
            words.append(TreeWord(Span(start, end), int(row[6]) - 1 if row[6] != "0" else at, relation))
        trees.append(Tree(text, words))
    return trees
