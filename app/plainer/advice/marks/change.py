"""Whether a professional would change a word or preserve it."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

import numpy as np

from plainer import paths
from plainer.advice.marks.blend import Blend
from plainer.advice.marks.features import COLUMN
from plainer.article.readers import Reader
from plainer.language.tokens import Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.networks.odds import logit, sigmoid

Factor = Literal["repetition", "frequency", "concreteness", "wording"]

# What each factor's features look like when it has nothing to say. Drivers are measured against these.
_NEUTRAL: dict[Factor, dict[str, float]] = {
    "repetition": {"uses": 2, "since_last": 20, "until_next": 20, "family_uses": 2, "keyness": 2.5},
    "frequency": {
        "zipf": 4.6,
        "family_zipf": 4.7,
        "form_zipf": 4.5,
        "subtlex": 4.2,
        "cefr": 2.6,
        "difficulty": 2.2,
    },
    "concreteness": {"concreteness": 3, "imageability": 4},
    "wording": {"change_elementary": 0.3, "change_intermediate": 0.14, "change_crowd": 0.3},
}
Drivers = dict[Factor, float]


class ChangeModel(Protocol):
    threshold: float

    def predict(self, sentences: Callable[[], list[Sentence]], features: FloatArray) -> FloatArray:
        """Log-odds for each row: in an elementary rewrite, and in an intermediate one."""

    def drivers(self, features: FloatArray) -> Sequence[Drivers]:
        """For each row, how far each factor moved the log-odds toward a change."""


def chance_for(reader: Reader, log_odds: FloatArray) -> FloatArray:
    """Between and beyond the two learned levels, the log-odds move in a straight line."""
    elementary, intermediate = log_odds.T
    return sigmoid(elementary + reader.ease * np.minimum(intermediate - elementary, 0))


class LearnedChange:
    def __init__(self) -> None:
        self._blend = Blend(paths.model("change"), "change")
        self.threshold = self._blend.threshold

    def predict(self, sentences: Callable[[], list[Sentence]], features: FloatArray) -> FloatArray:
        return np.column_stack(self._blend.log_odds(features))

    def drivers(self, features: FloatArray) -> list[Drivers]:
        variants = np.repeat(features[np.newaxis], len(_NEUTRAL) + 1, axis=0)
        for variant, values in zip(variants[1:], _NEUTRAL.values(), strict=True):
            variant[:, [COLUMN[name] for name in values]] = list(values.values())
        log_odds = self._blend.log_odds(np.concatenate(variants))[0].reshape(len(variants), -1)
        return [dict(zip(_NEUTRAL, row, strict=True)) for row in (log_odds[0] - log_odds[1:]).T.tolist()]


class PaperChange:
    """Clausen & Nastase's classifier, which knows one kind of reader and gives no account of itself."""

    threshold = 0.5

    def __init__(self, predict: Callable[[list[Sentence]], FloatArray]) -> None:
        self._predict = predict

    def predict(self, sentences: Callable[[], list[Sentence]], features: FloatArray) -> FloatArray:
        return np.column_stack([logit(self._predict(sentences()))] * 2)

    def drivers(self, features: FloatArray) -> list[Drivers]:
        return [{} for _ in features]
