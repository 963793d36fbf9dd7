"""The VU Amsterdam Metaphor Corpus, put back into running text."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from plainer.article.edits import Span
from plainer_lab.corpora.annotated import Annotated

HELD_OUT_EVERY = 12
_JOINS_LEFT = re.compile(r"[.,;:!?)\]’”%…]+|n't|'(?:s|re|ve|ll|d|m)?", re.IGNORECASE)
_JOINS_RIGHT = frozenset("([‘“")
_TEST_LABELS = {"all": "all_pos_tokens_test_gold_labels.csv", "verbs": "verb_tokens_test_labels.csv"}


def read_training(corpora: Path) -> tuple[list[Annotated[bool]], list[Annotated[bool]]]:
    """Sentences with every token labelled: those to learn from, and those of the held-out texts."""
    sentences = [sentence for _, sentence in _read(corpora / "vua" / "vuamc_corpus_train.csv")]
    held_out = set(sorted({sentence.source for sentence in sentences})[5::HELD_OUT_EVERY])
    return (
        [sentence for sentence in sentences if sentence.source not in held_out],
        [sentence for sentence in sentences if sentence.source in held_out],
    )


def read_test(corpora: Path, track: Literal["all", "verbs"]) -> list[Annotated[bool]]:
    """Sentences with only the tokens that VUA-20 scores labelled."""
    with (corpora / "vua" / _TEST_LABELS[track]).open(encoding="utf-8") as file:
        gold = {token: label == "1" for token, label in csv.reader(file)}
    sentences = []
    for name, sentence in _read(corpora / "vua" / "vuamc_corpus_test.csv"):
        tokens = {span: f"{name}_{number}" for number, span in enumerate(sentence.values, 1)}
        if values := {span: gold[token] for span, token in tokens.items() if token in gold}:
            sentences.append(Annotated(sentence.source, sentence.text, values))
    return sentences


def _read(path: Path) -> Iterator[tuple[str, Annotated[bool]]]:
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        for row in csv.DictReader(file):
            text, values = "", {}
            for token in row["sentence_txt"].split():
                word = token.replace("M_", "")
                if text and text[-1] not in _JOINS_RIGHT and not _JOINS_LEFT.fullmatch(word):
                    text += " "
                values[Span(len(text), len(text) + len(word))] = token.startswith("M_")
                text += word
            if text:
                yield f"{row['txt_id']}_{row['sentence_id']}", Annotated(row["txt_id"], text, values)
