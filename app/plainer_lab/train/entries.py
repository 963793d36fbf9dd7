"""Weighs the evidence for the dictionary's senses on marks in modern text, which SemCor is not."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from plainer.advice.substitutes.phrasings import GRADES, grade_of
from plainer.language.senses import EVIDENCE, WEIGHTS_FILE
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Dictionary
from plainer.networks.odds import log_softmax
from plainer.workbench import Workbench
from plainer_lab.corpora.judged_marks import read_judged_marks
from plainer_lab.report import print_table
from plainer_lab.weights import save_json

Choice = tuple[FloatArray, int]
"""A row of evidence for each sense, and which is right."""


def run(corpora: Path) -> None:
    bench, dictionary = Workbench(language_model=False), Dictionary.load()
    choices: list[Choice] = []
    usable = defaultdict(list)
    for mark in read_judged_marks(corpora):
        slot = bench.parser.slot(mark.text, mark.start, mark.end)
        right = next((sense for sense in bench.senses.of(slot) if sense.id == mark.sense), None)
        if right is None or right.entry is None:
            continue
        if slot.phrase:
            for place, substitute in enumerate(right.entry.substitutes):
                usable[grade_of(substitute, place)].append(substitute.lemma in mark.usable)
        if len(dictionary.senses(right.lemma, right.pos)) > 1:
            query = slot.sentence.queries[slot.sentence.tokens.index(slot.head)]
            choices.append(
                (bench.senses.evidence(right.lemma, right.pos, query, slot.head)[1], right.entry.number - 1)
            )
    halves = choices[::2], choices[1::2]
    right_when_held_out = _held_out(*halves) + _held_out(*halves[::-1])
    row = len(choices), float(np.mean([at == 0 for _, at in choices])), float(np.mean(right_when_held_out))
    print_table("Marks with several senses", ("Marks", "The dictionary's first", "Plainer, held out"), [row])
    save_json(WEIGHTS_FILE, evidence=dict(zip(EVIDENCE, _fit(choices).tolist(), strict=True)))
    save_json("substitutes/phrases.json", usable={grade: float(np.mean(usable[grade])) for grade in GRADES})


def _held_out(train: Sequence[Choice], held: Sequence[Choice]) -> list[bool]:
    weights = _fit(train)
    return [bool((rows @ weights).argmax() == at) for rows, at in held]


def _fit(choices: Sequence[Choice]) -> FloatArray:
    def loss(weights: FloatArray) -> tuple[float, FloatArray]:
        total, slope = float(weights @ weights), 2 * weights
        for rows, at in choices:
            chances = log_softmax(rows @ weights)
            total, slope = total - chances[at], slope + np.exp(chances) @ rows - rows[at]
        return total, slope

    return np.asarray(minimize(loss, np.zeros(len(EVIDENCE)), jac=True).x)
