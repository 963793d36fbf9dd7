"""The order of the list, and what is said of each suggestion."""

from itertools import permutations

import pytest

from plainer import paths
from plainer.advice.substitutes.suggester import MOST
from plainer.article.readers import READERS

SAMPLE = paths.resource("sample.txt").read_text(encoding="utf-8")
RANKERS = ["fit", "meaning", "sense", "grammar", "simplicity", "n-grams", "bag of words", "psycholinguistic"]


def changes(engine, reader):
    marks = [mark for mark in engine.analyze(SAMPLE, reader).marks if mark.label == "change"]
    return [(mark, engine.suggest(SAMPLE, mark.start, mark.end, reader)) for mark in marks]


def test_four_in_five_change_marks_have_a_suggestion_and_weak_ones_come_last(either):
    lists = [found for _, found in changes(either, "grade-4")]
    assert sum(map(bool, lists)) >= 0.8 * len(lists) > 0
    for found in lists:
        assert len(found) <= MOST
        assert all(0 < each.fit < 1 for each in found)
        assert [each.weak for each in found] == sorted(each.weak for each in found)
        assert not any(each.confident for each in found[1:])


@pytest.mark.parametrize("name", ["grade-2", "a2"])
@pytest.mark.parametrize("word", ["big", "odd", "calm", "eager", "fierce", "modest"])
def test_a_harder_word_above_the_reader_never_leads(suggest, norms, name, word):
    reader = READERS[name]
    for first in suggest(f"It was a very [{word}] dog.", name)[:1]:
        is_harder = reader.level(norms.of(first.text)) > reader.level(norms.of(word))
        assert not (first.above_reader and is_harder)


def test_each_says_when_it_is_learned_and_whether_that_is_above_the_reader(suggest):
    marked = "The plan will [alleviate] the pain."
    young, old, learner = (suggest(marked, reader) for reader in ("grade-2", "grade-8", "a2"))
    assert all(each.level.startswith("age ") for each in young)
    assert all(each.level[1] in "ABC" for each in learner)
    assert sum(each.above_reader for each in young) > sum(each.above_reader for each in old)


def test_every_ranker_votes(suggest):
    found = suggest("They [purchased] a car.")
    for each in found:
        assert [name for name, _ in each.votes] == RANKERS
        assert all(1 <= place <= len(found) for _, place in each.votes)


def test_only_substitutes_for_a_metaphor_are_called_figurative(suggest):
    metaphors = (
        "Letters [flooded] the office.",
        "The scandal [ignited] a debate.",
        "Prices [soared] last year.",
    )
    assert {each.figurative for marked in metaphors for each in suggest(marked)} == {True, False}
    assert not any(each.figurative for each in suggest("The [physician] washed her hands."))


def test_an_everyday_swap_is_confident(suggest):
    assert suggest("They [purchased] a car last week.")[0].confident


@pytest.mark.parametrize(
    "marked",
    [
        "Plants make sugar by [photosynthesis].",
        "The lamp is filled with [argon].",
        "She was born with [haemophilia].",
        "He plays the [oboe] in a band.",
        "They waited for three [decades].",
        "It gives off [ionizing radiation].",
        "They sailed in [spite] of the storm.",
        "Rats [wiped] out the seabirds.",
        "We met [Prudence] on Monday.",
    ],
)
def test_a_term_a_name_or_part_of_a_set_phrase_has_no_safe_substitute(suggest, marked):
    assert all(each.weak for each in suggest(marked))


def test_rank_gives_the_same_strings_simplest_first_whatever_their_order(engine):
    text = "She is a bright girl."
    orders = {
        tuple(engine.rank(text, 9, 15, each)) for each in permutations(["sagacious", "Smart", "astute"])
    }
    assert len(orders) == 1
    assert orders.pop()[0] == "Smart"
    assert engine.rank(text, 9, 15, []) == []
