"""Ten-fold cross-validation over the paper's feature groups and baselines."""

from collections.abc import Collection

import numpy as np
from sklearn.model_selection import GroupKFold

from plainer.errors import InputError
from plainer.lexicon.arrays import BoolArray
from plainer_lab.study.sample import Sample
from plainer_lab.train.published_change import fit_svm

FOLDS = 10
GROUPS = (
    *("all", "all-IFC", "all-I", "all-F", "all-C", "IFC", "WN+CC", "WN+IC", "WN+CC+IC"),
    *("WN", "CC", "IC", "AoA", "Freq", "Freq+AoA", "w2v", "w2v+IFC", "random", "majority"),
)
"""The rows of the paper's tables 9 and 10."""

Predictions = dict[str, BoolArray]
"""For each group, whether each word was predicted to change by a model that never saw its article."""


def cross_validate(sample: Sample, groups: Collection[str] = GROUPS, balanced: bool = True) -> Predictions:
    changed = sample.changed
    if min(len(set(sample.articles[changed == label])) for label in (True, False)) < FOLDS:
        raise InputError(
            f"The study needs at least {FOLDS} pairs in which metaphors were changed, and as many in which "
            "they were preserved. Add more pairs."
        )
    predictions = {group: np.zeros(len(changed), dtype=bool) for group in groups}
    random = np.random.default_rng(0)
    for train, test in GroupKFold(FOLDS).split(changed, groups=sample.articles):
        for group, predicted in predictions.items():
            if group == "random":
                predicted[test] = random.random(len(test)) < 0.5
            elif group == "majority":
                predicted[test] = changed[train].mean() > 0.5
            else:
                features = sample.features[:, columns_of(group, sample.columns)]
                svm = fit_svm(features[train], changed[train], balanced=balanced)
                predicted[test] = svm.margins(features[test]) >= 0
    return predictions


def columns_of(group: str, columns: tuple[str, ...]) -> BoolArray:
    named = group.removeprefix("all").removeprefix("-").replace("IFC", "I+F+C").split("+")
    return np.isin(columns, named, invert=group.startswith("all"))
