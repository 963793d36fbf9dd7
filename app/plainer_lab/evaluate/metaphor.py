"""VUA-20 F1 through the public `Engine`. A token that is not among `analysis.words` counts as literal."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.metrics import precision_recall_fscore_support

from plainer import Engine
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.vua import read_test
from plainer_lab.report import print_table
from plainer_lab.word_rows import found_at


def run(corpora: Path) -> None:
    engine = Engine.load(language_model=False)
    rows = [(track, *score(engine, read_test(corpora, track))) for track in ("all", "verbs")]
    print_table("Metaphor, VUA-20 test", ("Track", "Precision", "Recall", "F1"), rows)


def score(engine: Engine, sentences: Sequence[Annotated[bool]]) -> tuple[float, float, float]:
    truth = [is_metaphor for sentence in sentences for is_metaphor in sentence.values.values()]
    said = [
        any(word.is_metaphor for word in words)
        for sentence in sentences
        for words in found_at(engine.analyze(sentence.text).words, sentence.values)
    ]
    precision, recall, f1, _ = precision_recall_fscore_support(truth, said, average="binary")
    return float(precision), float(recall), float(f1)
