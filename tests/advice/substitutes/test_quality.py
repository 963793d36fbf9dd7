"""The shipped weights still reach the figures that Plainer promises."""

import pytest

from plainer_lab.corpora.semeval import read_contexts
from plainer_lab.corpora.substitutions import read_munch, read_tsar
from plainer_lab.evaluate.ranking import engine_kappa
from plainer_lab.evaluate.substitutes import answer, score

pytestmark = pytest.mark.quality


@pytest.mark.parametrize(("name", "least"), [("engine", 0.81), ("masked_engine", 0.835)])
def test_tsar(request, corpora, name, least):
    items = read_tsar(corpora)
    scores = score(items, answer(request.getfixturevalue(name), items))
    assert scores.first >= least
    assert scores.confident_right >= 0.925


@pytest.mark.parametrize(("name", "least"), [("engine", 0.40), ("masked_engine", 0.495)])
def test_munch(request, corpora, name, least):
    items = read_munch(corpora, "test")
    assert score(items, answer(request.getfixturevalue(name), items)).first >= least


def test_semeval(engine, corpora):
    assert engine_kappa(engine, read_contexts(corpora, "test")) >= 0.554
