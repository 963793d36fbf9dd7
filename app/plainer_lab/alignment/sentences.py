"""Finds the sentences of a rewrite that carry each sentence of the original."""

from collections.abc import Sequence

from plainer.language.tokens import Sentence

LEAST_SHARED = 3
LEAST_SHARE = 0.4
MOST_PARTS = 3


def match_sentences(original: Sequence[Sentence], rewrite: Sequence[Sentence]) -> list[range]:
    """For each original sentence, a run of the rewrite's. It is empty where the sentence was cut."""
    rewritten = [telling_lemmas(sentence) for sentence in rewrite]
    return [_best_run(telling_lemmas(sentence), rewritten) for sentence in original]


def telling_lemmas(sentence: Sentence) -> set[str]:
    return {token.lemma for token in sentence.tokens if token.pos != "other" or token.tag == "CD"}


def _best_run(wanted: set[str], rewritten: Sequence[set[str]]) -> range:
    if not rewritten:
        return range(0)
    first = last = max(
        range(len(rewritten)), key=lambda at: (len(wanted & rewritten[at]), -len(rewritten[at] - wanted))
    )
    found = wanted & rewritten[first]
    for _ in range(MOST_PARTS - 1):  # A long sentence is often split.
        sides = [at for at in (last + 1, first - 1) if 0 <= at < len(rewritten)]
        side = max(sides, key=lambda at: len(wanted & rewritten[at] - found), default=first)
        if len(gained := wanted & rewritten[side] - found) < min(2, max(len(rewritten[side]) / 2, 1)):
            break
        first, last, found = min(first, side), max(last, side), found | gained
    if len(found) < max(LEAST_SHARED, LEAST_SHARE * len(wanted)):
        return range(0)
    return range(first, last + 1)
