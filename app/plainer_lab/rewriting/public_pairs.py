"""The most faithful rewrites in OneStopEnglish's training set, ASSET's validation set and WikiSplit."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path

from wordfreq import zipf_frequency

from plainer import Engine
from plainer.language.sentences import find_sentences
from plainer.networks.sentence_prompt import Request
from plainer_lab.corpora import onestop
from plainer_lab.corpora.pairs import Pair

FROM_ONESTOP, FROM_ASSET, FROM_WIKISPLIT = 170, 300, 40
_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_SPACED = re.compile(r" (?=[.,;:?!%)]|'s\b)|(?<=[($]) ")
_UNTIDY = re.compile(r"  | [.,]|[a-z]\.[A-Z]|\. [a-z]|\(,|[“”/]")
_EMPTY = 5.9
"""The Zipf frequency over which a word carries no fact of its own."""
_COMMON = 4.6
"""The Zipf frequency under which a word starts to be hard."""


def choose_pairs(corpora: Path) -> list[Pair]:
    engine = Engine.load(language_model=False)
    sources = (
        (_onestop(corpora), FROM_ONESTOP),
        (_asset(corpora), FROM_ASSET),
        (_wikisplit(corpora), FROM_WIKISPLIT),
    )
    return [pair for pairs, count in sources for pair in islice(_faithful(engine, pairs), count)]


def _faithful(engine: Engine, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Those with no caution, the most simplified first, and one for each sentence."""
    taken = set()
    for pair in sorted(filter(_says_as_much, pairs), key=_gain, reverse=True):
        sentence = pair.request.sentence
        if sentence not in taken and _gain(pair) > 0 and not engine.compare(sentence, pair.rewrite):
            taken.add(sentence)
            yield pair


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _says_as_much(pair: Pair) -> bool:
    old, new = _words(pair.request.sentence), _words(pair.rewrite)
    is_whole = pair.rewrite[:1].isupper() and pair.rewrite.endswith(".")
    is_alike = len(set(old) & set(new)) >= 0.6 * len(set(old))
    lost, gained = (
        sum(zipf_frequency(word, "en") < _EMPTY for word in set(one) - set(other))
        for one, other in ((old, new), (new, old))
    )
    is_replaced = lost - 1 <= gained <= lost + 2 and not _UNTIDY.search(
        pair.request.sentence + " " + pair.rewrite
    )
    return (
        is_whole and is_alike and is_replaced and 12 <= len(old) <= 50 and 0.88 <= len(new) / len(old) <= 1.25
    )


def _gain(pair: Pair) -> float:
    return _burden(pair.request.sentence) - _burden(pair.rewrite)


def _burden(text: str) -> float:
    longest = max(len(_words(text[start:end])) for start, end in find_sentences(text))
    rarity = sum(min(max(_COMMON - zipf_frequency(word, "en"), 0), 1.5) for word in _words(text))
    return float(rarity + min(max(longest - 14, 0), 20) / 6)


def _onestop(corpora: Path) -> Iterator[Pair]:
    for article in onestop.read_articles(corpora, "train"):
        hard, easy = (
            [text[start:end] for start, end in find_sentences(text)]
            for text in (article.advanced, article.elementary)
        )
        for before, sentence in zip(["", *hard], hard, strict=False):
            words = _words(sentence)
            at = max(range(len(easy)), key=lambda at: len(set(words) & set(_words(easy[at]))))
            runs = (" ".join(easy[max(at - back, 0) : at + on]) for back in (0, 1, 2) for on in (1, 2, 3))
            run = max(runs, key=lambda run: SequenceMatcher(None, words, _words(run)).ratio())
            if "\n" not in sentence + run:
                yield Pair(Request(sentence, "a2", before), run)


def _asset(corpora: Path) -> Iterator[Pair]:
    originals, *rewrites = (
        (corpora / f"asset/asset.valid.{name}").read_text(encoding="utf-8").splitlines()
        for name in ("orig", *(f"simp.{number}" for number in range(10)))
    )
    for sentence, *versions in zip(originals, *rewrites, strict=True):
        yield from (Pair(Request(sentence, "a2"), version) for version in versions)


def _wikisplit(corpora: Path) -> Iterator[Pair]:
    """Its editors split and no more, which is all that a good reader needs."""
    for line in (corpora / "wikisplit/tune.tsv").read_text(encoding="utf-8").splitlines():
        sentence, split = (_SPACED.sub("", each) for each in line.replace(" <::::>", "").split("\t"))
        changed = set(_words(sentence)) ^ set(_words(split))
        if all(zipf_frequency(word, "en") > 5.5 for word in changed) and not re.search(
            r"''| [-'/] |`|--", line
        ):
            yield Pair(Request(sentence, "b2"), split)
