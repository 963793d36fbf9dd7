"""Trains what `Engine.rank` uses, on the SemEval-2012 trial set alone."""

from pathlib import Path

import numpy as np

from plainer.advice.substitutes import simplicity
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.panel import ask, inputs
from plainer.advice.substitutes.simplex import Ranker, SimpLex
from plainer.language.parser import Parser
from plainer_lab.corpora.semeval import read_contexts
from plainer_lab.pairwise import fit_pairwise
from plainer_lab.weights import save_json

SOFTNESS = 0.003


def train_simplicity(corpora: Path, parser: Parser, lexicons: Lexicons, paper: SimpLex) -> tuple[Ranker, ...]:
    """Saves the weights, and gives the simplicity ranker with the paper's three."""
    trial = read_contexts(corpora, "trial")
    ranks = [context.ranks for context in trial]
    features = [simplicity.features(context.candidates, lexicons) for context in trial]
    spread = np.concatenate(features).std(axis=0)
    learned = fit_pairwise([rows / spread for rows in features], ranks, SOFTNESS) / spread
    weights = dict(zip(simplicity.FEATURES, learned.tolist(), strict=True))
    rankers = (simplicity.SimplicityRanker(lexicons, weights), *paper.rankers)
    polls = [ask(rankers, parser.slot(each.text, each.start, each.end), each.candidates) for each in trial]
    combined = fit_pairwise([inputs(scores) for scores in polls], ranks)
    save_json(
        "substitutes/simplicity.json",
        features=weights,
        rankers=dict(zip(polls[0], combined.tolist(), strict=True)),
    )
    return rankers
