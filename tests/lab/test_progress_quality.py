"""The progress figures and the draft still agree with teachers."""

import random
from collections import Counter

import pytest

from plainer_lab.corpora.clear import read_excerpts
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.evaluate import draft, readability

pytestmark = pytest.mark.quality


def test_easier_excerpts_get_a_lower_grade_and_more_words_known(workbench, corpora):
    excerpts = random.Random(0).sample(read_excerpts(corpora), 80)
    ranks = {name: spearman for name, _, spearman in readability.agreement(workbench, excerpts)}
    assert min(ranks["Reading grade"], ranks["Words known, grade-4"], ranks["Words known, a2"]) >= 0.51


@pytest.mark.parametrize("reader", readability.REWRITES)
def test_a_typical_teacher_meets_the_learners_targets_and_not_every_one_does(workbench, corpora, reader):
    articles = random.Random(0).sample(read_articles(corpora, "train"), readability.ARTICLES)
    rows = readability.reached(workbench, articles, reader)
    met = {figure: share for figure, _, _, share in rows}
    assert 0.7 <= met.pop("Words in a sentence") <= 0.9
    assert all(0.6 <= share <= 0.85 for share in met.values()), met


def test_a_draft_changes_what_teachers_change_and_adds_to_the_words_known(workbench, corpora):
    counts = sum((draft.tally(workbench, each) for each in read_articles(corpora, "test")), Counter())
    assert counts["labelled"] >= 120
    assert counts["changed"] / counts["labelled"] >= 0.775
    assert counts["known after"] / counts["words after"] > counts["known before"] / counts["words before"]
