"""How well `analysis.sentences` foresees the sentences that teachers drop."""

from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from plainer import Engine
from plainer_lab.corpora.cuts import at_middle, read_cuts
from plainer_lab.report import print_table

LIKELIEST = 0.15


def run(corpora: Path) -> None:
    columns = ("AUC", "Cut, of the likeliest 15%", "Cut, of all")
    print_table("Cuts, OneStopEnglish test", columns, [scores(Engine.load(language_model=False), corpora)])


def scores(engine: Engine, corpora: Path) -> tuple[float, float, float]:
    chances, labels = [], []
    for text, judged in read_cuts(corpora, "test"):
        sentences = engine.analyze(text, "a2").sentences
        ends = [sentence.end for sentence in sentences]
        chances += [sentences[at_middle(each, ends)].cut for each in judged]
        labels += [each.cut for each in judged]
    likeliest = np.array(labels)[np.argsort(chances)[-round(LIKELIEST * len(labels)) :]]
    return float(roc_auc_score(labels, chances)), float(likeliest.mean()), float(np.mean(labels))
