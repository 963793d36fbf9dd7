"""Tabulates what follows each verb, in WordNet's sentence frames and in running text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from plainer import paths
from plainer.editing.agreement import BE, HAVE
from plainer.language import forms
from plainer.lexicon.arrays import FloatArray, pack_words
from plainer.lexicon.valency import COMPLEMENTS, FRAMES, PREPOSITIONS
from plainer.lexicon.wordnet import WordNet
from plainer_lab.corpora import onestop, vua
from plainer_lab.sources import read_source
from plainer_lab.wordnet_index import wordnet_lemmas

_PRONOUNS = frozenset("him them me us it you her".split())
_OPENS_A_NOUN = _PRONOUNS | frozenset(
    "a an the his its their our my your this these those some any no".split()
)
_BEFORE_A_VERB = frozenset("to i we they he she you who which will would can could should must not".split())
_SUBJECTS = frozenset("i we they he she there".split())


def run(corpora: Path) -> None:
    wordnet = WordNet.load()
    verbs = [verb for verb in wordnet_lemmas()["verb"] if re.fullmatch("[a-z -]+", verb)]
    rows = {verb: row for row, verb in enumerate(verbs)}
    counts = np.zeros((len(verbs), len(COMPLEMENTS)), dtype=np.uint16)
    for text in _texts(corpora):
        words = re.findall(r"[a-z]+|[.,;]", text.lower())
        for at in range(2, len(words) - 3):
            verb = _active_verb(words[at], words[at - 2 : at])
            if (
                verb in rows
                and verb not in ("be", "have")
                and (complement := _complement(words[at + 1 : at + 4]))
            ):
                counts[rows[verb], COMPLEMENTS.index(complement)] += 1
    frames = np.array([_frames(verb, wordnet) for verb in verbs], dtype=np.float16)
    np.savez_compressed(paths.resource("valency.npz"), verbs=pack_words(verbs), frames=frames, counts=counts)


def _frames(verb: str, wordnet: WordNet) -> FloatArray:
    senses = wordnet.senses(verb, "verb")
    weights = np.array([sense.count + 1 / sense.number for sense in senses])
    allows = [[not set(numbers).isdisjoint(sense.frames) for numbers in FRAMES.values()] for sense in senses]
    return np.asarray(weights @ np.array(allows) / weights.sum())


def _active_verb(word: str, before: Sequence[str]) -> str:
    parts = forms.readings(word)
    if "VERB" not in parts or before[-1] in _OPENS_A_NOUN - _PRONOUNS:
        return ""
    if "VBN" in forms.possible_tags(word) and word not in parts["VERB"]:
        if BE.intersection(before) or before[-1] == ",":
            return ""
        return parts["VERB"][0] if "ADJ" not in parts or before[-1] in _BEFORE_A_VERB | HAVE else ""
    is_verb = len(parts) == 1 or before[-1] in _BEFORE_A_VERB or (word.endswith("ing") and before[-1] in BE)
    return parts["VERB"][0] if is_verb else ""


def _complement(after: Sequence[str]) -> str:
    first = after[0]
    if first == "to" and _is_bare_verb(after[1]):
        return "infinitive"
    if first in PREPOSITIONS:
        return first
    if first in _PRONOUNS and after[1] == "to" and _is_bare_verb(after[2]):
        return "object and infinitive"
    if first in ("that", "whether") or first in _SUBJECTS:
        return "clause"
    if first.endswith("ing") and "VBG" in forms.possible_tags(first):
        return "gerund"
    if first in _OPENS_A_NOUN or forms.readings(first).keys() in ({"NOUN"}, {"ADJ"}):
        return "object"
    return "nothing" if first in ".,;" else ""


@cache
def _is_bare_verb(word: str) -> bool:
    return word in forms.readings(word).get("VERB", ())


def _texts(corpora: Path) -> Iterator[str]:
    for part in ("noun", "verb", "adj", "adv"):
        lines = read_source("wn", f"wordnet-3.0/data.{part}").splitlines()
        yield " . ".join(line.partition("|")[2] for line in lines)
    yield from (article.advanced for article in onestop.read_articles(corpora, "train"))
    yield " ".join(sentence.text for sentence in vua.read_training(corpora)[0])
    for name in ("d_wikipedia/valid.src", "d_wikipedia/valid.tgt", "clear/CLEAR_corpus_final.csv"):
        yield (corpora / name).read_text(encoding="utf-8")
