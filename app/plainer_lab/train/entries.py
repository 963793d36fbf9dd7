"""Weighs the evidence for the dictionary's senses, on modern text's marks and SemCor's everyday words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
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
from plainer_lab.corpora.sense_tagged import read_semcor
from plainer_lab.report import print_table
from plainer_lab.weights import save_json

HELD_OUT_SENTENCES = 500
LEAST_USES = 25
"""WordNet's counts come from SemCor, so those of a rarer word would give its answer away."""
Choice = tuple[FloatArray, int]
"""A row of evidence for each sense, and which is right."""


def run(corpora: Path) -> None:
    bench, dictionary = Workbench(language_model=False), Dictionary.load()
    choices: list[Choice] = []
    usable = defaultdict(list)
    for mark in read_judged_marks(corpora):
        slot = bench.parser.slot(mark.text, mark.start, mark.end)
        senses = bench.senses.of(slot)
        if slot.phrase and senses and (entry := senses[0].entry):
            for rank, substitute in enumerate(entry.substitutes):
                if substitute.lemma in mark.verdicts:
                    usable[grade_of(substitute, rank)].append(
                        (mark.verdicts[substitute.lemma], senses[0].chance)
                    )
        right = next((sense for sense in senses if sense.id == mark.sense), None)
        if right and right.entry and len(dictionary.senses(right.lemma, right.pos)) > 1:
            place = slot.sentence, slot.sentence.tokens.index(slot.head)
            choices.append((bench.senses.evidence(right.lemma, right.pos, *place)[1], right.entry.number - 1))
    everyday = list(_in_semcor(corpora, bench))
    first, second = choices[::2], choices[1::2]
    right_when_held_out = _held_out(first + everyday, second) + _held_out(second + everyday, first)
    row = len(choices), float(np.mean([at == 0 for _, at in choices])), float(np.mean(right_when_held_out))
    print_table("Marks with several senses", ("Marks", "The dictionary's first", "Plainer, held out"), [row])
    save_json(WEIGHTS_FILE, evidence=dict(zip(EVIDENCE, _fit(choices + everyday).tolist(), strict=True)))
    # A phrase's fit is this share times its sense's chance.
    shares = {grade: float(np.divide(*np.sum(usable[grade], axis=0))) for grade in GRADES}
    save_json("substitutes/phrases.json", usable=shares)


def _in_semcor(corpora: Path, bench: Workbench) -> Iterator[Choice]:
    """From its opening sentences, which the sense model never read."""
    for sentence in read_semcor(corpora)[:HELD_OUT_SENTENCES]:
        for span, keys in sentence.values.items():
            slot = bench.parser.slot(sentence.text, *span)
            for lemma, pos, _ in bench.senses.headwords.of_slot(slot)[:1]:
                right = {each.id for each in bench.wordnet.listings(lemma, pos) if each.key in keys}
                entries = Dictionary.load().senses(lemma, pos)
                places = [at for at, entry in enumerate(entries) if right.intersection(entry.synsets)]
                uses = sum(each.uses for each in bench.wordnet.listings(lemma, pos))
                if len(entries) > 1 and len(places) == 1 and uses >= LEAST_USES:
                    place = slot.sentence, slot.sentence.tokens.index(slot.head)
                    yield bench.senses.evidence(lemma, pos, *place)[1], places[0]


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
