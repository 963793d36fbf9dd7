"""Substitutions found by comparing texts with their simplified rewrites."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from plainer.language.sentences import find_sentences
from plainer_lab.corpora import onestop
from plainer_lab.corpora.pairs import read_pairs
from plainer_lab.corpora.substitutions import Item

_WORD = re.compile(r"\w+(?:-\w+)*|[.,;:?!]")
_LONGEST = 3


def read_asset(corpora: Path) -> list[Item]:
    """From the validation sentences, each rewritten by ten people."""
    originals, *rewrites = (
        (corpora / f"asset/asset.valid.{name}").read_text(encoding="utf-8").splitlines()
        for name in ("orig", *(f"simp.{number}" for number in range(10)))
    )
    return [
        Item("asset", text, text, start, end, votes)
        for text, *versions in zip(originals, *rewrites, strict=True)
        for (start, end), votes in _swaps(text, versions).items()
    ]


def read_onestop(corpora: Path) -> list[Item]:
    """From the training articles, each rewritten at two levels."""
    items = []
    for article in onestop.read_articles(corpora, "train"):
        text, sentences = article.advanced, find_sentences(article.advanced)
        for (start, end), votes in _swaps(text, (article.elementary, article.intermediate)).items():
            first, last = next(span for span in sentences if span.end > start)
            items.append(Item("onestop", article.name, text[first:last], start - first, end - first, votes))
    return items


def read_own() -> list[Item]:
    """From the sentence model's model-labelled pairs."""
    return [
        Item("pairs", text, text, start, end, votes)
        for text, rewrite in ((pair.request.sentence, pair.rewrite) for pair in read_pairs())
        for (start, end), votes in _swaps(text, [rewrite]).items()
    ]


def _swaps(text: str, rewrites: Sequence[str]) -> dict[tuple[int, int], dict[str, float]]:
    words = list(_WORD.finditer(text))
    votes: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for rewrite in rewrites:
        for at, substitute in _single_swaps(
            [word[0].lower() for word in words], _WORD.findall(rewrite.lower())
        ):
            if words[at][0].islower() and words[at][0].isalpha():
                votes[words[at].span()][substitute] += 1
    return {span: {word: float(count) for word, count in found.items()} for span, found in votes.items()}


def _single_swaps(old: list[str], new: list[str]) -> Iterator[tuple[int, str]]:
    """Places where one word gave way to a word or short phrase, between words that stayed."""
    old, new = (["a" if word == "an" else word for word in side] for side in (old, new))
    for kind, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        words = new[first:last]
        is_swap = kind == "replace" and end - start == 1 and len(words) <= _LONGEST
        has_moved = old[start:end] and old[start] in new[max(0, first - 6) : last + 6]
        if is_swap and not has_moved and all(word[0].isalpha() for word in words):
            yield start, " ".join(words)
