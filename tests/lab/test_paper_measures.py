import numpy as np
import pytest

from plainer.errors import InputError
from plainer.language.tokens import Scores, Token
from plainer.lexicon.ngrams import BIGRAM_CUTOFF
from plainer_lab.alignment.words import Aligned
from plainer_lab.build.ngrams import merge
from plainer_lab.kappa import kappa, randomisation_test
from plainer_lab.pairwise import fit_pairwise
from plainer_lab.study import tables
from plainer_lab.study.experiments import columns_of, cross_validate
from plainer_lab.study.sample import Sample

COLUMNS = ("AoA", "I", "F", "C", "Freq", "IC", "CC", "WN", "POS", "w2v")


def test_kappa_pools_pairs_and_allows_for_ties():
    gold = [np.array([0, 1, 2]), np.array([0, 0])]
    assert kappa(gold, gold) == 1
    chance = (1 / 8) ** 2 + (7 / 8) ** 2 / 2
    system = [np.array([0, 2, 1]), np.array([0, 1])]
    assert kappa(system, gold) == pytest.approx((2 / 4 - chance) / (1 - chance))


def test_only_a_real_difference_is_significant():
    right, wrong = [np.array([0, 1, 2])], [np.array([2, 1, 0])]
    gold, one_half, other_half = right * 60, right * 31 + wrong * 29, wrong * 31 + right * 29
    assert randomisation_test(gold, one_half, gold) < 0.01
    assert randomisation_test(one_half, other_half, gold) > 0.5


def test_the_pairwise_svm_finds_the_feature_that_gives_the_order():
    features = list(np.random.default_rng(0).random((50, 4, 2)))
    telling, noise = fit_pairwise(features, [-rows[:, 0] for rows in features])
    assert telling > 5 * abs(noise)


def test_plain_text_adds_repeated_n_grams_but_never_outbids_web_1t():
    web = {"a": 1e9, "big": 1e8, "dog": 1e7, "a big": 5e6}
    counts = merge(web, [("a", "big", "dog"), ("a", "big", "dog"), ("big", "a")])
    assert counts["a big"] == 5e6
    assert counts["big dog"] == counts["a big dog"] == BIGRAM_CUTOFF
    assert "big a" not in counts


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ("all", set(COLUMNS)),
        ("all-IFC", set(COLUMNS) - {"I", "F", "C"}),
        ("all-I", set(COLUMNS) - {"I"}),
        ("WN+CC+IC", {"WN", "CC", "IC"}),
        ("w2v+IFC", {"w2v", "I", "F", "C"}),
    ],
)
def test_a_feature_groups_name_picks_its_columns(group, expected):
    assert set(np.array(COLUMNS)[columns_of(group, COLUMNS)]) == expected


def sample_in_which_age_decides(articles):
    features = np.random.default_rng(0).normal(size=(200, len(COLUMNS)))
    token = Token(0, 3, "run", "run", "VB", "verb", "run", Scores(1, 0, 0, 0, 0, 0))
    words = tuple(Aligned(token, None, "removed" if age > 0.5 else "same", ()) for age in features[:, 0])
    return Sample(words, np.arange(200) % articles, features, COLUMNS)


def test_the_study_finds_the_feature_that_decides():
    sample = sample_in_which_age_decides(articles=20)
    predictions = cross_validate(sample)
    f1 = tables.f1_of(sample)
    assert f1(predictions["AoA"]) > 0.9 > 0.6 > f1(predictions["IFC"])
    assert "| majority | .00 (.00) | .00 (.00) | .00 (.00) | .8" in tables.metaphor_table(
        sample, [predictions]
    )


def test_too_few_pairs_for_ten_folds_is_explained():
    with pytest.raises(InputError, match="at least 10 pairs"):
        cross_validate(sample_in_which_age_decides(articles=3))


def test_without_class_weights_a_feature_that_says_nothing_finds_few_changes():
    sample = sample_in_which_age_decides(articles=20)
    weighted, unweighted = (cross_validate(sample, ["WN"], balanced)["WN"] for balanced in (True, False))
    assert unweighted.mean() < 0.05 < 0.3 < weighted.mean()
