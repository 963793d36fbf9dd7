"""nltk's perceptron tagger, for the published classifier's part-of-speech feature."""

import random
from collections.abc import Sequence
from pathlib import Path

from nltk.tag.perceptron import PerceptronTagger

from plainer.language.tags import AUXILIARY
from plainer.language.words import key_of
from plainer.published.features import TAGGER_FILE, load_perceptron, perceptron_form
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.ewt import read_tagged
from plainer_lab.weights import save_json

LEAST_WEIGHT = 0.3
_PARTS = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}


def run(corpora: Path) -> None:
    random.seed(0)  # nltk shuffles with the global generator.
    tagger = PerceptronTagger(load=False)
    tagger.train(_examples(read_tagged(corpora, "train")), nr_iter=4)
    weights = {
        feature: kept
        for feature, row in tagger.model.weights.items()
        if (kept := {tag: round(weight, 1) for tag, weight in row.items() if abs(weight) >= LEAST_WEIGHT})
    }
    save_json(TAGGER_FILE, None, weights=weights, words=tagger.tagdict, classes=sorted(tagger.classes))
    accuracy = load_perceptron().accuracy(_examples(read_tagged(corpora, "dev")))
    print(f"Perceptron tagger, accuracy on the treebank's development set: {accuracy:.3f}")


def _examples(sentences: Sequence[Annotated[str]]) -> list[list[tuple[str, str]]]:
    words = ([(each.text[start:end], tag) for (start, end), tag in each.values.items()] for each in sentences)
    return [
        [(perceptron_form(word, key_of(word)), _coarse(tag)) for word, tag in row] for row in words if row
    ]


def _coarse(tag: str) -> str:
    """Content words keep only their class, which is all that the paper uses."""
    return tag if tag.startswith("NNP") or tag.endswith(AUXILIARY) else _PARTS.get(tag[:2], tag)
