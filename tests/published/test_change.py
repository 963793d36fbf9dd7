import numpy as np
import pytest

from plainer import paths
from plainer.errors import ModelError
from plainer.published.change import PublishedChange
from plainer.published.features import RATED, PaperFeatures, rated_features


@pytest.fixture(scope="module")
def classifier(workbench):
    return PublishedChange.load(workbench.norms, workbench.wordnet, workbench.vectors)


@pytest.fixture
def chances(classifier, parser):
    def of(text):
        sentences = parser.parse(text)
        words = [token.text for sentence in sentences for token in sentence.tokens if token.is_content]
        return dict(zip(words, classifier.predict(sentences), strict=True))

    return of


def test_hard_words_are_changed_and_easy_ones_preserved(chances):
    found = chances("The children relinquished their food to ameliorate the predicament.")
    assert {word for word, chance in found.items() if chance >= 0.5} == {
        "relinquished",
        "ameliorate",
        "predicament",
    }


def test_a_sentence_scores_the_same_wherever_it_stands(chances):
    assert (
        chances("It rained. Prices diminished.")["diminished"] == chances("Prices diminished.")["diminished"]
    )


@pytest.mark.parametrize("text", ["", "?!", "Of the.", "Florbish zwicks grommled."])
def test_text_with_no_known_words_is_scored_without_fuss(chances, text):
    assert all(0 <= chance <= 1 for chance in chances(text).values())


class Concreteness:
    def rating(self, name, key):
        return {"dogs": 5, "old": 2, "chased": 3, "cats": 4.5}.get(key) if name == "concreteness" else None


def test_context_is_the_words_rating_less_its_three_neighbours_on_each_side(parser):
    (sentence,) = parser.parse("Old dogs, we hear, chased cats.")
    features = rated_features(sentence, Concreteness())
    old, dogs, hear, chased, cats = features[:, RATED.index("CC")]
    assert (old, dogs, chased, cats) == (2 - 5, 5 - 2 - 3, 3 - 5 - 4.5, 4.5 - 3)
    assert np.isnan(hear)
    assert np.isnan(features[:, RATED.index("IC")]).all()


def test_the_perceptron_tells_a_noun_from_a_verb(workbench):
    features = PaperFeatures(workbench.wordnet, workbench.vectors)
    (sentence,) = workbench.parser.parse("They will report the report.")
    parts = features.of(sentence, workbench.norms)[:, np.equal(features.names, "POS")]
    assert parts.tolist() == [[0, 1, 0, 0], [1, 0, 0, 0]]


def test_a_missing_model_is_explained(workbench, tmp_path, monkeypatch):
    parts = workbench.norms, workbench.wordnet, workbench.vectors
    monkeypatch.setattr(paths, "model", lambda name: tmp_path / name)
    with pytest.raises(ModelError, match="missing or damaged"):
        PublishedChange.load(*parts)
