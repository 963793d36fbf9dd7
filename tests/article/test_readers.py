from itertools import pairwise

import pytest

from plainer.article.readers import READERS

FAMILIES = [[f"grade-{grade}" for grade in range(2, 9)], ["a1", "a2", "b1", "b2"], ["easy-read", "plain"]]
ARTICLE = """\
The committee endeavoured to ameliorate a precarious situation, but prices soared. Residents who had purchased
modest cottages near the harbour were reluctant to abandon them. An engineer examined the fragile barrier and
concluded that erosion was inevitable. Her verdict sparked a fierce debate, and the mayor
finally threw in the towel.
"""


def test_every_reader_is_in_a_family_and_listed_from_the_weakest():
    assert list(READERS) == [name for family in FAMILIES for name in family]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_weaker_reader_is_below_a_stronger_one_in_every_field(family):
    for weaker, stronger in pairwise(READERS[name] for name in family):
        for field in ("knows", "grade", "longest_sentence", "ease"):
            assert getattr(weaker, field) < getattr(stronger, field)
        assert weaker.length_share <= stronger.length_share
        assert weaker.known_share <= stronger.known_share


@pytest.mark.parametrize("family", FAMILIES)
def test_a_weaker_reader_never_gets_fewer_marks(engine, family):
    found = [{(mark.start, mark.end) for mark in engine.analyze(ARTICLE, name).marks} for name in family]
    assert all(weaker >= stronger for weaker, stronger in pairwise(found))
    assert found[0] > found[-1]
