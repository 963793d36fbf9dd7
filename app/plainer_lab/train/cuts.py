"""Learns which sentences teachers drop from an elementary rewrite."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

from plainer.advice.cuts import FEATURES, cut_features
from plainer.language.sentences import find_sentences
from plainer.lexicon.norms import Norms
from plainer.proposing.entry import prose_of
from plainer_lab.corpora.cuts import at_middle, read_cuts
from plainer_lab.weights import save_json


def run(corpora: Path) -> None:
    norms = Norms.load()
    rows, labels, groups = [], [], []
    for number, (text, judged) in enumerate(read_cuts(corpora, "train")):
        prose = prose_of(text)
        sentences = find_sentences(prose.text)
        features = cut_features(prose.text, sentences, norms)
        ends = [prose.to_article(sentence).end for sentence in sentences]
        rows += [features[at_middle(each, ends)] for each in judged]
        labels += [each.cut for each in judged]
        groups += [number] * len(judged)
    table, model = np.array(rows, dtype=np.float64), LogisticRegression(max_iter=1000)
    scores = cross_val_score(model, table, labels, groups=groups, cv=GroupKFold(5), scoring="roc_auc")
    print(f"Cuts: AUC {scores.mean():.3f} on held-out training articles")
    model.fit(table, labels)
    weights = dict(zip(FEATURES, model.coef_[0].round(4).tolist(), strict=True))
    save_json("cuts/cuts.json", weights=weights, bias=round(float(model.intercept_[0]), 4))
