"""Turns people's substitutes into scored candidates to learn from. No test set comes in here."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainer.advice.substitutes.candidates import Gatherer, Pool, likeliest
from plainer.advice.substitutes.evidence import Columns, Evidence
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.phrasings import is_phrase
from plainer.advice.substitutes.surroundings import around
from plainer.advice.substitutes.target import Target, find_target
from plainer.language.parser import Parser
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.lexicon.precedents import PURPOSES, Pair, Precedents
from plainer.networks.masked import MaskedModel
from plainer_lab.corpora import rewrites, substitutions
from plainer_lab.corpora.judged_marks import read_judged_items
from plainer_lab.corpora.substitutions import Item

FOLDS = 5
PURPOSE = {
    "lexmturk": "simplifying",
    "asset": "simplifying",
    "onestop": "simplifying",
    "pairs": "simplifying",
    "judged": "simplifying",
    "munch": "metaphor",
    "coinco": "paraphrase",
    "swords": "paraphrase",
}
_LEAST_COSINE = 0.25
"""A swap that one rewriter made is believed only between words as near as this."""


class Case(NamedTuple):
    item: Item
    target: Target
    lemmas: Mapping[str, float]
    """The votes for each substitute's dictionary form."""
    fold: int


@dataclass(frozen=True, slots=True)
class Example:
    case: Case
    pool: Pool
    columns: Columns
    votes: FloatArray
    """For each candidate."""
    is_guess: BoolArray


def read_cases(corpora: Path, parser: Parser, lexicons: Lexicons) -> list[Case]:
    items = [
        *substitutions.read_lexmturk(corpora),
        *substitutions.read_munch(corpora, "train"),
        *substitutions.read_coinco(corpora),
        *rewrites.read_asset(corpora),
        *rewrites.read_onestop(corpora),
        *rewrites.read_own(),
        *read_judged_items(corpora),
    ]
    cases = []
    for item in items:
        target = find_target(parser.slot(item.text, item.start, item.end), lexicons, parser.senses)
        if target is None or is_phrase(target):
            continue
        if (lemmas := _lemmas(item, target, lexicons)) or item.corpus == "judged":
            cases.append(Case(item, target, lemmas, zlib.crc32(item.group.encode()) % FOLDS))
    return cases


def count_precedents(cases: Iterable[Case]) -> Precedents:
    weights: dict[Pair, FloatArray] = defaultdict(lambda: np.zeros(len(PURPOSES), dtype=np.float32))
    for item, target, lemmas, _ in cases:
        most = max([2.0, *lemmas.values()])
        for lemma, votes in lemmas.items():
            weights[target.pos, target.lemma, lemma][PURPOSES.index(PURPOSE[item.corpus])] += votes / most
    return Precedents.of({pair: row for pair, row in weights.items() if row.sum() >= 0.04})


def is_worth_learning(case: Case, lexicons: Lexicons) -> bool:
    """CoInCo's everyday words would swamp the rest, and a lone rewriter's swap says little."""
    if case.item.corpus == "coinco":
        return lexicons.norms.of(case.target.lemma).family_zipf < 4.3
    return case.item.corpus != "asset" or sum(case.lemmas.values()) >= 2


def is_guessed(case: Case) -> bool:
    """Whether the masked model is run on it, which takes most of the training's time."""
    return case.item.corpus in ("lexmturk", "munch", "swords", "judged") or (
        case.item.corpus == "asset" and sum(case.lemmas.values()) >= 3
    )


def make_examples(
    cases: Sequence[Case], chosen: Sequence[Case], lexicons: Lexicons, model: MaskedModel | None
) -> Iterator[Example]:
    """Each sees only the precedents of the other folds, as a new article would."""
    for fold in range(FOLDS):
        known = replace(lexicons, precedents=count_precedents(case for case in cases if case.fold != fold))
        gatherer, evidence = Gatherer(known), Evidence(known)
        for case in sorted(
            (case for case in chosen if case.fold == fold), key=lambda case: case.target.lemma
        ):
            guesses = model.guess(*around(case.target.slot)) if model and is_guessed(case) else None
            pool = gatherer.gather(case.target, likeliest(guesses, model.words) if model and guesses else ())
            if pool.candidates:
                columns = evidence.of_meaning(pool) | evidence.of_context(pool)
                columns |= evidence.of_guesses(pool, guesses, model) if model and guesses else {}
                votes = [
                    max(case.item.votes.get(each.form, 0), case.lemmas.get(each.lemma, 0))
                    for each in pool.candidates
                ]
                is_guess = np.array([each.is_guess for each in pool.candidates])
                yield Example(case, pool, columns, np.array(votes), is_guess)


def _lemmas(item: Item, target: Target, lexicons: Lexicons) -> dict[str, float]:
    if item.corpus == "judged":
        return dict(item.votes)
    lemmas: dict[str, float] = defaultdict(float)
    for word, votes in item.votes.items():
        first, space, rest = word.partition(" ") if target.pos == "verb" else (word, "", "")
        bases = lexicons.wordnet.base_forms(first, target.pos)
        if bases:
            keeps_form = item.corpus in ("coinco", "swords") or target.key == target.lemma
            lemmas[bases[0 if keeps_form else -1] + space + rest] += votes
    lemmas.pop(target.lemma, None)
    if item.corpus in ("asset", "onestop", "pairs"):
        vectors = lexicons.space.meaning.of([target.lemma, *lemmas])
        near = vectors[1:] @ vectors[0] >= _LEAST_COSINE
        return {
            word: votes for (word, votes), ok in zip(lemmas.items(), near, strict=True) if ok or votes > 1
        }
    return dict(lemmas)
