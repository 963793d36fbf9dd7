"""The comparison of facts and the chances of cuts still reach their figures."""

import pytest

from plainer import Engine
from plainer.networks.sentence_files import sentence_status
from plainer_lab.evaluate import cuts, facts

pytestmark = pytest.mark.quality


def test_the_bundled_models_catch_serious_errors_and_pass_most_clean_rewrites(engine, corpora):
    flagged = facts.flagged(engine, corpora)
    assert flagged[facts.SERIOUS] >= 0.855
    assert flagged[facts.CLEAN] <= 0.2


def test_the_entailment_model_catches_more(corpora):
    assert sentence_status().installed, "Run `plainer model download sentences` first."
    flagged = facts.flagged(Engine.load(), corpora)
    assert flagged[facts.SERIOUS] >= 0.89
    assert flagged[facts.CLEAN] <= 0.21


def test_most_free_but_faithful_rewrites_pass(workbench):
    shares = {kind: share for kind, _, share in facts.on_own_pairs(workbench)}
    assert shares.pop("Faithful") <= 0.325
    assert sum(shares.values()) / len(shares) >= 0.69


def test_the_teachers_cuts_are_foreseen(engine, corpora):
    assert cuts.scores(engine, corpora)[0] >= 0.77
