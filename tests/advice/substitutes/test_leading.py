"""Which substitute comes first."""

import numpy as np

from plainer.advice.substitutes.leading import Lead, find_lead
from plainer.advice.substitutes.panel import behind_the_favourite
from plainer.advice.substitutes.suggestion import Suggestion


def listed(*fits):
    """Only the first is above the reader."""
    return [Suggestion("word", fit, "age 9", not at, False, False, False, ()) for at, fit in enumerate(fits)]


def test_an_easier_word_that_fits_passes_a_harder_one():
    assert find_lead(listed(0.9, 0.7), [True, False], is_for_a_metaphor=True) == Lead(1, is_weak=False)


def test_a_word_above_the_reader_leads_if_it_is_easier_than_the_original():
    assert find_lead(listed(0.9, 0.7), [False, False], is_for_a_metaphor=True) == Lead(0, is_weak=False)


def test_if_nothing_easier_fits_a_metaphor_gets_the_harder_word_as_a_weak_one():
    assert find_lead(listed(0.9, 0.3), [True, False], is_for_a_metaphor=True) == Lead(0, is_weak=True)
    assert find_lead(listed(0.9), [True], is_for_a_metaphor=True) == Lead(0, is_weak=True)


def test_a_literal_word_never_gets_a_harder_one_first():
    assert find_lead(listed(0.9, 0.3), [True, False], is_for_a_metaphor=False) == Lead(1, is_weak=True)
    assert find_lead(listed(0.9), [True], is_for_a_metaphor=False) is None


def test_only_a_clearly_better_fit_passes_the_rankers_favourite():
    score = np.array([1.0, 0.8, 0.8, 0.2])
    fits = behind_the_favourite(np.array([0.6, 0.65, 0.9, 0.3]), score)
    assert fits.argsort()[::-1].tolist() == [2, 0, 1, 3]
    assert np.allclose(fits[[0, 3]], (0.6, 0.3))


def test_a_word_that_the_reader_knows_passes_one_that_fits_a_little_better(suggest):
    first = suggest("The challenges are [immense].", "a2")[0]
    assert first.confident and not first.above_reader


def test_a_word_of_the_sure_sense_passes_one_of_another_sense(suggest):
    found = [each.text for each in suggest("A heavy oak [beam] holds up the roof.", "a2")]
    assert found[0] != "ray"


def test_the_senses_own_wording_leads_if_each_of_its_words_is_easy(suggest):
    first = suggest("The drug is [absorbed] through the skin.", "a2")[0]
    assert (first.text, first.weak) == ("taken in", False)
