"""Sentence ends, tags and the parse, on the English Web Treebank's test set."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, groupby
from pathlib import Path

from nltk.tokenize.punkt import PunktSentenceTokenizer

from plainer.article.edits import Span
from plainer.language.parser import Parser
from plainer.language.sentences import find_sentences
from plainer.language.tags import AUXILIARY
from plainer.workbench import Workbench
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.ewt import read_tagged
from plainer_lab.corpora.treebank import Tree, read_trees
from plainer_lab.report import print_table


def run(corpora: Path) -> None:
    sentences = read_tagged(corpora, "test")
    punkt = PunktSentenceTokenizer(" ".join(sentence.text for sentence in read_tagged(corpora, "train")))
    rows = [
        ("Sentence ends inside paragraphs, F1", _ends_f1(sentences, find_sentences)),
        ("The same for Punkt, trained on the treebank", _ends_f1(sentences, punkt.span_tokenize)),
        ("Penn Treebank tags, accuracy", _tag_accuracy(sentences)),
        ("Heads and relations, LAS", attachment(Workbench().parser, read_trees(corpora, "test"))),
    ]
    print_table("Text, UD EWT test", ("Measure", "Score"), rows)


def attachment(parser: Parser, trees: Sequence[Tree]) -> float:
    """On Plainer's own tokens, with punctuation, and without the relations' subtypes."""
    right = []
    for tree, sentence in zip(trees, parser.read([tree.text for tree in trees]), strict=True):
        arcs = tree.arcs([Span(token.start, token.end) for token in sentence.tokens])
        right += [
            (token.head, token.relation.partition(":")[0]) == (arc[0], arc[1].partition(":")[0])
            for token, arc in zip(sentence.tokens, arcs, strict=True)
            if arc
        ]
    return sum(right) / len(right)


def _ends_f1(sentences: Sequence[Annotated[str]], split: Callable[[str], Iterable[tuple[int, int]]]) -> float:
    right = both = 0
    for _, paragraph in groupby(sentences, key=lambda sentence: sentence.source):
        texts = [sentence.text for sentence in paragraph]
        truth = set(accumulate(len(text) + 1 for text in texts[:-1]))
        found = {start for start, _ in split(" ".join(texts))} - {0}
        right, both = right + len(truth & found), both + len(truth) + len(found)
    return 2 * right / both


def _tag_accuracy(sentences: Sequence[Annotated[str]]) -> float:
    tagged = Workbench().parser.read([sentence.text for sentence in sentences])
    agreements = [
        token.tag == tag.removesuffix(AUXILIARY)
        for truth, sentence in zip(sentences, tagged, strict=True)
        for token in sentence.tokens
        if (tag := truth.values.get(Span(token.start, token.end)))
    ]
    return sum(agreements) / len(agreements)
