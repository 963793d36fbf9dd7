"""WordNet's phrases, the thesaurus's set phrases, and the verbs that nearly always take one preposition."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import lemminflect

from plainer import paths
from plainer.lexicon.thesaurus import Thesaurus
from plainer_lab.corpora import onestop, vua
from plainer_lab.sources import read_source
from plainer_lab.wordnet_index import wordnet_lemmas

PREPOSITIONS = frozenset(
    ("with", "on", "upon", "from", "for", "of", "into", "against", "at", "about", "over")
)
LEAST_SHARE = 0.45
_PASSIVE = frozenset(("is", "are", "was", "were", "be", "been", "being"))


def run(corpora: Path) -> None:
    kinds = defaultdict(list)
    for pos, lemmas in wordnet_lemmas().items():
        for lemma in lemmas:
            if re.fullmatch("[a-z-]+( [a-z-]+){1,4}", lemma):
                kinds[lemma].append(pos)
    for phrase in _prepositional_verbs(corpora):
        kinds[phrase].append("prepositional")
    # WordNet has no prepositions or conjunctions, such as "in spite of".
    for phrase in Thesaurus.load().heads("other"):
        if " " in phrase:
            kinds[phrase].append("other")
    lines = "".join(f"{phrase}\t{' '.join(kinds[phrase])}\n" for phrase in sorted(kinds))
    paths.resource("phrases.txt.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def _prepositional_verbs(corpora: Path) -> list[str]:
    uses: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    for text in _texts(corpora):
        words = re.findall(r"[a-z]+|[.,;]", text.lower())
        for before, (word, after) in zip(["", *words], pairwise(words), strict=False):
            if (verb := _verb(word, before)) and after.isalpha():
                uses[verb] += 1
                pairs[verb, after] += 1
    return [
        f"{verb} {after}"
        for (verb, after), count in pairs.items()
        if after in PREPOSITIONS and count >= 2 and count >= LEAST_SHARE * uses[verb]
    ]


def _verb(word: str, before: str) -> str:
    """The lemma, if this looks like an active verb."""
    lemmas = _lemmas(word)
    if "VERB" not in lemmas or (word.endswith("ed") and before in _PASSIVE):
        return ""
    is_verb = len(lemmas) == 1 or word.endswith(("ed", "ing")) or before in ("to", "they", "he", "she")
    return lemmas["VERB"][0] if is_verb else ""


@cache
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    return dict(lemminflect.getAllLemmas(word))


def _texts(corpora: Path) -> Iterator[str]:
    for part in ("noun", "verb", "adj", "adv"):
        yield from (
            line.partition("|")[2] for line in read_source("wn", f"wordnet-3.0/data.{part}").splitlines()
        )
    yield from (article.advanced for article in onestop.read_articles(corpora, "train"))
    yield from (sentence.text for sentence in vua.read_training(corpora)[0])
    yield (corpora / "d_wikipedia" / "valid.src").read_text(encoding="utf-8")
    yield (corpora / "clear" / "CLEAR_corpus_final.csv").read_text(encoding="utf-8")
