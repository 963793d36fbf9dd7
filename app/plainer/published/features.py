"""The features of Clausen & Nastase (2019, section 4.2). A missing value is NaN."""

import json
from typing import TYPE_CHECKING

import numpy as np
from nltk.tag.perceptron import PerceptronTagger

from plainer import paths
from plainer.errors import reading_bundled
from plainer.language.tokens import CONTENT_PARTS, Sentence, Token
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ratings import Ratings
from plainer.lexicon.wordnet import WordNet
from plainer.published.movers_distance import MoversDistance

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

TAGGER_FILE = "published-change/perceptron.json"
RATED = ("AoA", "I", "F", "C", "Freq", "IC", "CC")
"""The paper's names for the columns that come from norms."""
WINDOW = 7

_RATINGS = ("age", "imageability", "familiarity", "concreteness")


class PaperFeatures:
    def __init__(self, wordnet: WordNet, vectors: "KeyedVectors") -> None:
        self._wordnet, self._distance = wordnet, MoversDistance(vectors)
        self._vectors = vectors
        self._tagger = load_perceptron()
        self.names = (*RATED, "WN", *["POS"] * len(CONTENT_PARTS), *["w2v"] * vectors.vector_size)

    def of(self, sentence: Sentence, ratings: Ratings) -> FloatArray:
        """A row for each content word, and a column for each of `names`."""
        tagged = self._tagger.tag([perceptron_form(token.text, token.key) for token in sentence.tokens])
        rows = []
        for token, (_, tag) in zip(sentence.tokens, tagged, strict=True):
            if token.is_content:
                # The authors corrected tags by hand. Here an impossible tag gives way to the encoder's.
                pos = tag if tag in CONTENT_PARTS else token.pos
                number = self._distance.number(token.key, pos, sentence, self._wordnet) or np.nan
                rows.append(np.concatenate([[number], np.equal(CONTENT_PARTS, pos), self._vector(token)]))
        unrated = np.reshape(rows, (-1, len(self.names) - len(RATED)))
        return np.hstack([rated_features(sentence, ratings), unrated])

    def _vector(self, token: Token) -> FloatArray:
        known = [form for form in (token.key, token.lemma) if form in self._vectors]
        return np.asarray(self._vectors[known[0]]) if known else np.zeros(self._vectors.vector_size)


def rated_features(sentence: Sentence, ratings: Ratings) -> FloatArray:
    """The columns of `RATED`, for each content word."""
    words = [token for token in sentence.tokens if token.is_word or token.is_content]
    values = np.array(
        [[_rating(ratings, name, word) for name in _RATINGS] for word in words], dtype=float
    ).reshape(-1, len(_RATINGS))
    imageability, concreteness = values[:, 1], values[:, 3]
    rows = [
        [
            *values[at],
            ratings.rating("subtlex", word.key) or 0,
            _context(imageability, at),
            _context(concreteness, at),
        ]
        for at, word in enumerate(words)
        if word.is_content
    ]
    return np.reshape(rows, (-1, len(RATED)))


def perceptron_form(text: str, key: str) -> str:
    """The look-up key with its opening capital, which is how the perceptron knows a name."""
    return key.capitalize() if text[0].isupper() else key


def load_perceptron() -> PerceptronTagger:
    with reading_bundled(paths.model(TAGGER_FILE)) as path:
        stored = json.loads(path.read_text(encoding="utf-8"))
        return PerceptronTagger.decode_json_obj((stored["weights"], stored["words"], stored["classes"]))


def _rating(ratings: Ratings, name: str, word: Token) -> float | None:
    return ratings.rating(name, word.key) or ratings.rating(name, word.lemma)


def _context(values: FloatArray, centre: int) -> float:
    """The word's rating less the sum of its rated neighbours', in a window of seven."""
    reach = WINDOW // 2
    around = np.concatenate(
        [values[max(centre - reach, 0) : centre], values[centre + 1 : centre + 1 + reach]]
    )
    return np.nan if np.isnan(around).all() else float(values[centre] - np.nansum(around))
