"""The sense whose definition is nearest to the sentence by Word Mover's Distance.

This is the published system's choice (Clausen & Nastase 2019, section 4.2). It knows nothing of how common
a sense is, so the editor is never shown it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from plainer.language.tokens import Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.wordnet import Sense, WordNet

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

STOP_WORDS = 100
"""The most frequent words are left out, as by Kusner et al. (2015)."""


class MoversDistance:
    def __init__(self, vectors: "KeyedVectors") -> None:
        self._vectors = vectors
        self._definition_words = lru_cache(maxsize=20_000)(lambda text: telling_words(text, vectors))

    def number(self, word: str, pos: str, sentence: Sentence, wordnet: WordNet) -> int | None:
        """The paper's feature: the nearest sense's place among those of this form of the word."""
        senses = [sense for form in wordnet.base_forms(word, pos) for sense in wordnet.senses(form, pos)]
        return self.nearest(senses, sentence) + 1 if senses else None

    def nearest(self, senses: Sequence[Sense], sentence: Sentence) -> int:
        """The index of the nearest sense, or 0 if nothing can be compared."""
        if len(senses) < 2:
            return 0
        context = telling_words(" ".join(token.key for token in sentence.tokens), self._vectors)
        if not context:
            return 0
        rows = self._rows(context)
        definitions = [self._definition_words(sense.definition) for sense in senses]
        bounds = [
            (_lower_bound(rows, self._rows(words)), at) for at, words in enumerate(definitions) if words
        ]
        best = (np.inf, 0)
        for bound, index in sorted(bounds):
            if bound > best[0]:
                break
            best = min(best, (self._vectors.wmdistance(context, definitions[index]), index))
        return best[1]

    def _rows(self, words: Sequence[str]) -> FloatArray:
        rows = self._vectors.vectors[[self._vectors.key_to_index[word] for word in words]]
        return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))


def telling_words(text: str, vectors: "KeyedVectors") -> list[str]:
    """The words that have vectors and are not among the most frequent."""
    ranks = vectors.key_to_index
    return [word for word in re.findall("[a-z]{2,}", text.lower()) if ranks.get(word, 0) >= STOP_WORDS]


def _lower_bound(first: FloatArray, second: FloatArray) -> float:
    """Kusner et al.'s relaxed distance, tightened from the other side. It spares most of the exact ones."""
    costs = np.sqrt(np.maximum(2 - 2 * first @ second.T, 0))
    return max(_dual_bound(costs), _dual_bound(costs.T))


def _dual_bound(costs: FloatArray) -> float:
    # Every word pays for its shortest move; then every destination pays the least extra that would reach it.
    shortest = costs.min(axis=1, keepdims=True)
    return float(shortest.sum() / costs.shape[0] + (costs - shortest).min(axis=0).sum() / costs.shape[1])
