"""Running text with WordNet 3.0's senses: SemCor, the Senseval sets, and WordNet's own examples."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from plainer.article.edits import Span
from plainer.language.words import find_words, key_of
from plainer.lexicon.wordnet import LETTERS, WordNet
from plainer_lab.corpora.annotated import Annotated

Keys = tuple[str, ...]
_MARKS = {"``": "“", "''": "”", "`": "‘", "-LRB-": "(", "-RRB-": ")"}
_CLOSES_UP = re.compile(r"[,.;:!?)”%]|n't$|'(s|re|ve|ll|d|m)?$")


def read_semcor(corpora: Path) -> list[Annotated[Keys]]:
    """Names, which it tags as "person" or "group", are left out."""
    sentences = []
    with gzip.open(corpora / "semcor" / "semcor3.0.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            text, spans = _running_text(row["tokens"])
            senses = {spans[at]: tuple(keys) for at, tag, keys in row["senses"] if tag != "NNP"}
            if senses:
                sentences.append(Annotated(row["doc"], text, senses))
    return sentences


def read_senseval(corpora: Path, sets: Sequence[str]) -> list[Annotated[Keys]]:
    """`sets` names any of "senseval2", "senseval3" and "semeval2007"."""
    answers = (corpora / "senseval" / "gold.key.txt").read_text(encoding="utf-8").splitlines()
    gold = {name: tuple(keys) for name, *keys in map(str.split, answers)}
    sentences = []
    for sentence in ElementTree.parse(corpora / "senseval" / "data.xml").iter("sentence"):
        if (source := sentence.attrib["id"].partition(".")[0]) in sets:
            text, spans = _running_text(word.text or "" for word in sentence)
            names = (word.get("id") for word in sentence)
            senses = {span: gold[name] for span, name in zip(spans, names, strict=True) if name}
            sentences.append(Annotated(source, text, senses))
    return sentences


def wordnet_examples(wordnet: WordNet) -> Iterator[Annotated[Keys]]:
    """Those that use one of their synset's words, if that word has other senses too."""
    for pos in LETTERS:
        for synset in wordnet.synsets(pos):
            members = {each.lemma: each.key for each in wordnet.members(synset)} if synset.examples else {}
            for example in synset.examples:
                senses: dict[Span, Keys] = {
                    span: (members[lemma],)
                    for span in find_words(example)
                    for lemma in wordnet.base_forms(key_of(example[slice(*span)]), pos)
                    if lemma in members and len(wordnet.listings(lemma, pos)) > 1
                }
                if senses:
                    yield Annotated("wordnet", f"{example.rstrip('.')}.", senses)


def _running_text(tokens: Iterable[str]) -> tuple[str, list[Span]]:
    text, spans = "", []
    for token in tokens:
        word = _MARKS.get(token, token).replace("_", " ")
        if text and not _CLOSES_UP.match(word) and text[-1] not in "(“‘$":
            text += " "
        spans.append(Span(len(text), len(text) + len(word)))
        text += word
    return text, spans
