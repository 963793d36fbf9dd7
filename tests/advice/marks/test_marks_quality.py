"""The shipped weights keep to the documented figures."""

import pytest

from plainer_lab.corpora.complexity import read_lcp
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.vua import read_test
from plainer_lab.evaluate import change, complexity, metaphor

pytestmark = pytest.mark.quality


def test_change_or_preserve(engine, corpora):
    articles = read_articles(corpora, "test")
    outcome = change.outcome(engine, articles, "a2")
    assert outcome.auc >= 0.83
    assert outcome.f1_changed >= 0.627
    assert outcome.f1_preserved >= 0.855
    assert outcome.mark_precision >= 0.69
    assert change.marks_per_hundred(engine, articles, "a2") <= 15


@pytest.mark.parametrize(("track", "least"), [("all", 0.70), ("verbs", 0.73)])
def test_metaphor(engine, corpora, track, least):
    *_, f1 = metaphor.score(engine, read_test(corpora, track))
    assert f1 >= least


def test_complexity(engine, corpora):
    assert complexity.pearson(engine, read_lcp(corpora, "test")) >= 0.76
