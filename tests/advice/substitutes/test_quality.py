"""The shipped weights still reach the figures that Plainer promises."""

from functools import cache

import pytest

from plainer_lab.corpora.semeval import read_contexts
from plainer_lab.corpora.substitutions import read_munch, read_tsar
from plainer_lab.evaluate.ranking import engine_kappa
from plainer_lab.evaluate.substitutes import answer, score

pytestmark = pytest.mark.quality


@pytest.fixture(scope="module")
def scores(request, corpora):
    """Each engine answers each test once, however many figures are asked of it."""

    @cache
    def measure(test, engine):
        items = read_tsar(corpora) if test == "TSAR" else read_munch(corpora, "test")
        return score(items, answer(request.getfixturevalue(engine), items))

    return measure


@pytest.mark.parametrize(
    ("test", "name", "least"),
    [
        ("TSAR", "engine", 0.81),
        ("TSAR", "masked_engine", 0.805),
        ("MUNCH", "engine", 0.44),
        ("MUNCH", "masked_engine", 0.485),
    ],
)
def test_first_substitutes_keep_to_the_documented_figures(scores, test, name, least):
    assert scores(test, name).first >= least


@pytest.mark.xfail(strict=True, raises=AssertionError, reason="Not reached: see docs/substitutes.md.")
@pytest.mark.parametrize(("test", "least"), [("TSAR", 0.84), ("MUNCH", 0.54)])
def test_first_substitutes_reach_their_targets_with_the_masked_model(scores, test, least):
    assert scores(test, "masked_engine").first >= least


@pytest.mark.parametrize("name", ["engine", "masked_engine"])
def test_confident_substitutes_are_right(scores, name):
    assert scores("TSAR", name).confident_right >= 0.955


def test_semeval(engine, corpora):
    assert engine_kappa(engine, read_contexts(corpora, "test")) >= 0.554
