"""Learns how each word is usually used, and how far to trust that beside the tagger."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from plainer import paths
from plainer.language.metaphor import FOLDER, WEIGHTS_FILE, blend_inputs, usage_clues
from plainer.language.parser import Parser
from plainer.language.tokens import Token
from plainer.lexicon.arrays import FloatArray, pack_words
from plainer.workbench import Workbench
from plainer_lab.blending import smooth_best
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.contrasts import read_contrasts
from plainer_lab.corpora.vua import read_training

COST = 2.0
LEAST_USES = 2


class Use(NamedTuple):
    word: Token
    clues: list[str]
    is_metaphor: bool


def run(corpora: Path) -> None:
    parser = Workbench(language_model=False).parser
    train, held_out = (_uses(parser, sentences) for sentences in read_training(corpora))
    train += _uses(parser, read_contrasts()[0])
    blend = _fit_blend(_fit_usage(train), held_out)
    # Once the held-out texts have set the blend, their words can be learned from too.
    usage = _fit_usage(train + held_out)
    path = paths.model(FOLDER) / WEIGHTS_FILE
    path.parent.mkdir(exist_ok=True)
    weights = np.array(list(usage.values()), dtype=np.float16)
    np.savez_compressed(path, clues=pack_words(usage), weights=weights, blend=blend)


def _uses(parser: Parser, sentences: Sequence[Annotated[bool]]) -> list[Use]:
    uses = []
    for labelled, sentence in zip(sentences, parser.read([item.text for item in sentences]), strict=True):
        labels = {span.start: is_metaphor for span, is_metaphor in labelled.values.items()}
        uses += [
            Use(token, usage_clues(sentence.tokens, at), labels[token.start])
            for at, token in enumerate(sentence.tokens)
            if token.is_content and token.start in labels
        ]
    return uses


def _fit_usage(uses: Sequence[Use]) -> dict[str, float]:
    counter = CountVectorizer(analyzer=list, min_df=LEAST_USES)
    counts = counter.fit_transform([use.clues for use in uses])
    model = LogisticRegression(C=COST, max_iter=500).fit(counts, [use.is_metaphor for use in uses])
    return dict(zip(counter.get_feature_names_out(), model.coef_[0].tolist(), strict=True))


def _fit_blend(usage: dict[str, float], held_out: Sequence[Use]) -> FloatArray:
    """Weights for `blend_inputs`, whose sum is 0 at the best F1."""
    usual = np.array([sum(usage.get(clue, 0.0) for clue in use.clues) for use in held_out])
    inputs = blend_inputs([use.word for use in held_out], usual)
    truth = [use.is_metaphor for use in held_out]
    model = LogisticRegression().fit(inputs[:, :-1], truth)
    log_odds = model.decision_function(inputs[:, :-1])
    thresholds = np.linspace(-1.5, 0.5, 21)
    best = smooth_best(thresholds, [f1_score(truth, log_odds >= threshold) for threshold in thresholds])
    alone, blended = f1_score(truth, inputs[:, 0] >= 0), f1_score(truth, log_odds >= best)
    print(f"Held-out metaphor F1 {blended:.3f}; the tagger alone {alone:.3f}")
    return np.append(model.coef_[0], model.intercept_[0] - best)
