"""Ten-fold cross-validation over the paper's feature groups and baselines."""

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


def cross_validate(sample: Sample) -> Predictions:
    if len(set(sample.articles.tolist())) < FOLDS:
        raise InputError(
            f"The study needs at least {FOLDS} pairs in which sentences with metaphors can be matched."
        )
    changed = sample.changed
    predictions = {group: np.zeros(len(changed), dtype=bool) for group in GROUPS}
    random = np.random.default_rng(0)
    for train, test in GroupKFold(FOLDS).split(changed, groups=sample.articles):
        predictions["random"][test] = random.random(len(test)) < 0.5
        predictions["majority"][test] = changed[train].mean() > 0.5
        for group in GROUPS[:-2]:
            features = sample.features[:, columns_of(group, sample.columns)]
            predictions[group][test] = fit_svm(features[train], changed[train]).margins(features[test]) >= 0
    return predictions


def columns_of(group: str, columns: tuple[str, ...]) -> BoolArray:
    named = group.removeprefix("all").removeprefix("-").replace("IFC", "I+F+C").split("+")
    return np.isin(columns, named, invert=group.startswith("all"))
