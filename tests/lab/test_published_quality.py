import numpy as np
import pytest
from sklearn.metrics import f1_score

from plainer import Engine
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.semeval import read_contexts, read_rankings
from plainer_lab.evaluate.ranking import engine_kappa
from plainer_lab.kappa import kappa

pytestmark = pytest.mark.quality


@pytest.fixture(scope="module")
def published():
    return Engine.load(method="published", language_model=False)


def test_our_kappa_gives_the_shared_tasks_baseline_its_published_score(corpora):
    contexts = read_contexts(corpora, "trial")
    baseline = read_rankings(corpora / "semeval2012" / "baselines-trial" / "SF-out-trial")
    system = [
        np.array([ranks[word] for word in c.candidates]) for ranks, c in zip(baseline, contexts, strict=True)
    ]
    assert kappa(system, [context.ranks for context in contexts]) == pytest.approx(0.398, abs=0.001)


def test_simplex_agrees_with_semeval(published, corpora):
    score = engine_kappa(published, read_contexts(corpora, "test"))
    print(f"kappa {score:.3f}")
    assert score >= 0.51


def test_the_classifier_finds_the_words_that_teachers_changed(published, corpora):
    gold, predicted = [], []
    for article in read_articles(corpora, "test"):
        words = published.analyze(article.advanced, reader="a2").words
        changed = {word.start for word in words if word.label == "change"}
        gold += [label.changed for label in article.labels]
        predicted += [label.start in changed for label in article.labels]
    print(f"F1 {f1_score(gold, predicted):.3f}")
    assert f1_score(gold, predicted) >= 0.53
