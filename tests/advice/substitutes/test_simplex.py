from itertools import permutations

import pytest

from plainer.advice.substitutes.bag_of_words import BagOfWordsRanker
from plainer.advice.substitutes.ngram_queries import UNLISTED_SHARE, Queries
from plainer.advice.substitutes.ngram_ranker import NgramRanker
from plainer.advice.substitutes.psycholinguistic import PsycholinguisticRanker
from plainer.advice.substitutes.simplex import SimpLex, reciprocal_ranks
from plainer.lexicon.ngrams import Ngrams


@pytest.fixture(scope="module")
def simplex(norms):
    return SimpLex.load(norms)


@pytest.fixture
def slot(parser):
    def of(marked):
        return parser.slot(marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1)

    return of


def favourite(ranker, slot, candidates):
    scores = ranker.score(slot, candidates)
    return candidates[scores.argmax()] if scores.max() > scores.min() else None


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("They [purchased] a car.", ["buy", "purchase", "procure"]),
        ("It was an [enormous] house.", ["big", "enormous", "gargantuan"]),
        ("[Commence]", ["start", "commence"]),
    ],
)
def test_the_simplest_comes_first_whatever_the_order_given(simplex, slot, text, candidates):
    for order in permutations(candidates):
        assert simplex.rank(slot(text), order) == candidates


def test_odd_candidates_come_back_as_they_were_given(simplex, slot):
    candidates = ["", " ", "Big", "big", "big", "well-lit", "one two three four five six", "🐝"]
    assert sorted(simplex.rank(slot("A [large] room."), candidates)) == sorted(candidates)
    assert simplex.rank(slot("A [large] room."), []) == []


def test_n_grams_are_sought_with_the_candidate_inflected(slot):
    ranker = NgramRanker(Ngrams.from_counts({"she began": 1e6, "she start": 1e9}))
    assert favourite(ranker, slot("Then she [commenced] work."), ["start", "begin"]) == "begin"


def test_a_neighbour_that_does_not_fit_is_popped(slot):
    ranker = NgramRanker(Ngrams.from_counts({"was leaving today": 1e6}))
    assert favourite(ranker, slot("She was [going] away today."), ["go", "leave"]) == "leave"


def test_only_the_bag_of_words_counts_other_orders(slot):
    ngrams, place = Ngrams.from_counts({"tea is hot": 1e6}), slot("This is [scalding] tea.")
    assert favourite(BagOfWordsRanker(ngrams), place, ["warm", "hot"]) == "hot"
    assert favourite(NgramRanker(ngrams), place, ["warm", "hot"]) is None


def test_hits_are_weighted_by_length_and_a_phrase_counts_each_of_its_words(slot):
    ngrams = Ngrams.from_counts({"put up with": 64, "we put up with": 2**10, "we put up with noise": 2**20})
    queries = Queries(ngrams, [(-1, 0), (-1, 0, 1), (-1, 0, 1, 2), (-3, 0)])
    hits = queries.hits(slot("We [tolerate] noise."), ["put up with"])
    assert hits.total == pytest.approx([4 * 2**10 + 5 * 2**20 + UNLISTED_SHARE * 64])
    assert hits.queries == [2]


class FewRatings:
    def rating(self, name, key):
        return {("familiarity", "dog"): 7, ("concreteness", "dog"): 3}.get((name, key))


def test_ratings_are_averaged_over_those_that_a_word_has(slot):
    ngrams = Ngrams.from_counts({"dog": 1e5, "hound": 1e5})
    ranker = PsycholinguisticRanker(FewRatings(), ngrams, [0.5, 1, 1, 1, 0.25])
    scores = ranker.score(slot("A [cur] barked."), ["dog", "hound"])
    assert scores == pytest.approx([(0.5 * 400 + 700 + 0.25 * 400) / 3, 0.25 * 400], rel=0.01)


def test_each_ranker_votes_with_a_reciprocal_rank(simplex, slot):
    votes = reciprocal_ranks(simplex.rankers, slot("A [large] room."), ["capacious", "big"])
    assert votes.tolist() == [[0.5] * 3, [1] * 3]
