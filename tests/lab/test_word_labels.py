import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from plainer.networks.trees import Trees
from plainer_lab.change_labels import label_rewrite
from plainer_lab.trees import save_trees


def test_a_word_is_changed_if_no_form_of_it_is_left():
    original = "The old farmers purchased fresh seeds at the market. Storms frightened every sailor."
    labels = label_rewrite(original, "An old farmer bought a fresh seed at the market.")
    assert [original[start:end] for start, end, changed in labels if changed] == ["purchased"]
    assert max(label.end for label in labels) < original.index("Storms")


def test_saved_trees_score_as_they_did_in_training(tmp_path):
    features = np.random.default_rng(0).normal(size=(300, 3)).astype(np.float32)
    labels = features[:, 0] > features[:, 1]
    features[::7, 0] = np.nan
    model = HistGradientBoostingClassifier(max_iter=10).fit(features, labels)
    save_trees(model, tmp_path / "trees.onnx")
    scores = Trees(tmp_path / "trees.onnx").predict(features)
    np.testing.assert_allclose(scores, model.decision_function(features), atol=1e-4)
