"""Which words a rewrite changed, judged by lemma overlap and so with no need of the tagger."""

from functools import cache
from itertools import groupby
from pathlib import Path

import lemminflect
import wordfreq

from plainer.article.edits import Span
from plainer.language.sentences import find_sentences
from plainer.language.words import find_words, key_of
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.onestop import Labelled

DROPPED_CLAUSE = 5
"""This many changed words in a row are a cut, not a choice of words (Clausen & Nastase 2019, note 8)."""
ASSET_REWRITES = 10


def label_rewrite(original: str, rewrite: str) -> list[Labelled]:
    """Labels for the content words of the sentences that the rewrite kept, by the fixed labels' recipe."""
    rewritten = [_lemmas_in(rewrite[start:end]) for start, end in find_sentences(rewrite)]
    labels = []
    for start, end in find_sentences(original):
        words = _content_words(original[start:end])
        shared = [{span for span, lemmas in words.items() if lemmas & other} for other in rewritten]
        best = sorted(range(len(shared)), key=lambda index: -len(shared[index]))[:2]
        best = [index for index in best if len(shared[index]) >= 2]
        if len(set().union(*(shared[index] for index in best))) < max(3, 0.4 * len(words)):
            continue
        kept = set().union(*(spans for index in best for spans in shared[max(0, index - 1) : index + 2]))
        for changed, run in groupby(words, key=lambda span: span not in kept):
            spans = list(run)
            if not changed or len(spans) < DROPPED_CLAUSE:
                labels += [Labelled(start + span.start, start + span.end, changed) for span in spans]
    return [label for label in labels if original[label.start].islower()]


def label_asset(corpora: Path) -> list[Annotated[float]]:
    """ASSET's validation sentences, with the share of their ten rewrites that changed each content word."""
    originals, *rewrites = (
        (corpora / "asset" / f"asset.valid.{name}").read_text(encoding="utf-8").splitlines()
        for name in ("orig", *(f"simp.{number}" for number in range(ASSET_REWRITES)))
    )
    sentences = []
    for text, *versions in zip(originals, *rewrites, strict=True):
        kept = [_lemmas_in(version) for version in versions]
        shares = {
            span: sum(not lemmas & version for version in kept) / ASSET_REWRITES
            for span, lemmas in _content_words(text).items()
        }
        sentences.append(Annotated("asset", text, shares))
    return sentences


def _content_words(sentence: str) -> dict[Span, frozenset[str]]:
    keys = {span: key_of(sentence[span.start : span.end]) for span in find_words(sentence)}
    return {span: _lemmas(key) for span, key in keys.items() if _is_content(key)}


def _lemmas_in(sentence: str) -> frozenset[str]:
    return frozenset().union(*_content_words(sentence).values())


@cache
def _is_content(key: str) -> bool:
    return (
        key[0].isalpha() and len(key) > 2 and wordfreq.zipf_frequency(key, "en") < 6.3 - 0.5 * _is_closed(key)
    )


def _is_closed(key: str) -> bool:
    parts = lemminflect.getAllLemmas(key)
    return not parts or "AUX" in parts


@cache
def _lemmas(key: str) -> frozenset[str]:
    # The intermediate files lost their apostrophes, so "worlds" may be "world’s".
    found = (lemma for lemmas in lemminflect.getAllLemmas(key).values() for lemma in lemmas)
    return frozenset((key, key.removesuffix("s"), *found))
