"""The tagger's training examples, from corpora that each label something different."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from plainer.article.edits import Span
from plainer.language.sentences import find_sentences
from plainer.language.tagger_input import tagger_input
from plainer.language.tags import AUXILIARY
from plainer.language.tokens import Scores
from plainer.language.words import find_words, key_of
from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.lexicon.norms import Norms
from plainer.networks.tagger import WORDS_PER_PASS
from plainer_lab.change_labels import label_asset, label_rewrite
from plainer_lab.corpora import complexity, ewt, onestop, vua
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.contrasts import read_contrasts

NO_TAG = -100
FUNCTION_WORD_WEIGHT = 0.25
"""VUA marks prepositions as metaphors too. Plainer never shows those, so they count for less."""
HEADLINE_SHARE = 0.06
METAPHOR = Scores._fields.index("metaphor")

Encode = Callable[[Sequence[str], FloatArray], tuple[IntArray, FloatArray, IntArray]]


@dataclass(frozen=True, slots=True)
class Example:
    ids: IntArray
    features: FloatArray
    firsts: IntArray
    tags: IntArray
    scores: FloatArray
    """A row for each word, and a column for each of `Scores`."""
    weights: FloatArray
    """0 wherever the corpus gives no score."""
    keys: Sequence[str]


class Examples:
    """`train` and `held_out` hold each task's examples."""

    def __init__(self, corpora: Path, encode: Encode) -> None:
        self._encode, self._norms, self._random = encode, Norms.load(), random.Random(0)
        treebank = ewt.read_tagged(corpora, "train")
        self.tags = sorted({tag for sentence in treebank for tag in sentence.values.values()})
        self._function_words = _function_words(treebank)
        metaphors, held_out_metaphors = vua.read_training(corpora)
        contrasts, held_out_contrasts = read_contrasts()
        articles = onestop.read_articles(corpora, "train")
        self.train = {
            "tags": self._tagged(treebank),
            "metaphor": self._metaphors(metaphors),
            "contrasts": self._metaphors(contrasts),
            "complexity": self._complex_words(complexity.read_cwi(corpora, "Train")),
            "change": self._changes(
                item for index, item in enumerate(articles) if not onestop.is_held_out(index)
            ),
            "crowd": [
                self._example(item.text, {"change_crowd": item.values}) for item in label_asset(corpora)
            ],
        }
        self.held_out_contrasts = self._metaphors(held_out_contrasts)
        self.held_out = {
            "tags": self._tagged(ewt.read_tagged(corpora, "dev")[::8]),
            "metaphor": self._metaphors(held_out_metaphors),
            "change": self._changes(
                item for index, item in enumerate(articles) if onestop.is_held_out(index)
            ),
        }

    @property
    def untaught(self) -> list[Example]:
        """The training examples whose corpus says nothing of metaphors."""
        return [item for task in ("tags", "complexity", "change", "crowd") for item in self.train[task]]

    def teach(self, metaphor_chances: FloatArray) -> None:
        """Label the words of `untaught`, in turn."""
        items = self.untaught
        ends = np.cumsum([len(item.keys) for item in items])
        for item, chances in zip(items, np.split(metaphor_chances, ends[:-1]), strict=True):
            item.scores[:, METAPHOR] = chances
            item.weights[:, METAPHOR] = [self._weight("metaphor", key) for key in item.keys]

    def _weight(self, score: str, key: str) -> float:
        is_minor = score == "metaphor" and key in self._function_words
        return key[0].isalpha() * (FUNCTION_WORD_WEIGHT if is_minor else 1)

    def _tagged(self, sentences: Sequence[Annotated[str]]) -> list[Example]:
        """The treebank tags every word of a title as a name, so plain sentences stand in for headlines."""
        examples = []
        for sentence in {sentence.text: sentence for sentence in sentences}.values():
            words = [sentence.text[start:end] for start, end in sentence.values]
            if len(words) > 3 and not tagger_input(words, self._norms).is_title_case:
                as_title = self._random.random() < HEADLINE_SHARE
                examples.append(self._example(sentence.text, {}, sentence.values, as_title=as_title))
        return examples

    def _metaphors(self, sentences: Sequence[Annotated[bool]]) -> list[Example]:
        worded = [item for item in sentences if any(letter.isalpha() for letter in item.text)]
        return [self._example(sentence.text, {"metaphor": sentence.values}) for sentence in worded]

    def _complex_words(self, sentences: Sequence[Annotated[float]]) -> list[Example]:
        examples = []
        for sentence in sentences:
            shares = {
                span: share
                for span, share in sentence.values.items()
                if " " not in sentence.text[slice(*span)]
            }
            flags = {span: share > 0 for span, share in shares.items()}
            examples.append(self._example(sentence.text, {"complexity": shares, "is_complex": flags}))
        return examples

    def _changes(self, articles: Iterable[onestop.Article]) -> list[Example]:
        examples = []
        for article in articles:
            levels = {
                "change_elementary": article.labels,
                "change_intermediate": label_rewrite(article.advanced, article.intermediate),
            }
            for start, end in find_sentences(article.advanced):
                scores = {
                    name: {
                        Span(a - start, b - start): changed for a, b, changed in labels if start <= a < end
                    }
                    for name, labels in levels.items()
                }
                if any(scores.values()):
                    examples.append(self._example(article.advanced[start:end], scores))
        return examples

    def _example(
        self,
        text: str,
        scores: Mapping[str, Mapping[Span, float]],
        tags: Mapping[Span, str] | None = None,
        *,
        as_title: bool = False,
    ) -> Example:
        spans = find_words(text)[:WORDS_PER_PASS]
        given = tagger_input([text[start:end] for start, end in spans], self._norms, as_title=as_title)
        values = np.zeros((len(spans), len(Scores._fields)), dtype=np.float32)
        weights = np.zeros_like(values)
        for name, labelled in scores.items():
            column = Scores._fields.index(name)
            by_start = {span.start: value for span, value in labelled.items()}
            for row, (span, key) in enumerate(zip(spans, given.keys, strict=True)):
                if span.start in by_start:
                    values[row, column], weights[row, column] = by_start[span.start], self._weight(name, key)
        known = {span: self.tags.index(tag) for span, tag in (tags or {}).items() if tag in self.tags}
        numbers = np.array([known.get(span, NO_TAG) for span in spans], dtype=np.int64)
        return Example(*self._encode(given.keys, given.features), numbers, values, weights, given.keys)


def _function_words(treebank: Sequence[Annotated[str]]) -> set[str]:
    """Words that are mostly something other than a noun, main verb, adjective or adverb."""
    balance: Counter[str] = Counter()
    for sentence in treebank:
        for (start, end), tag in sentence.values.items():
            is_content = tag.startswith(("NN", "VB", "JJ", "RB")) and not tag.endswith(AUXILIARY)
            balance[key_of(sentence.text[start:end])] += -1 if is_content else 1
    return {word for word, count in balance.items() if count > 2}
