"""A word that was typed twice."""

from collections.abc import Iterator
from itertools import pairwise

from plainer.advice.checks.findings import Finding, Mend
from plainer.advice.checks.versions import Version
from plainer.article.edits import Edit
from plainer.language.tokens import Token

_RIGHTLY_DOUBLED = frozenset("had that her so no very really many much far long big blah ha bye".split())


def doubled_words(version: Version) -> Iterator[Finding]:
    for sentence in version.sentences:
        for first, second in pairwise(sentence.tokens):
            is_again = first.key == second.key and version.text[first.end : second.start].isspace()
            if is_again and first.is_word and not _is_meant(first, second, sentence.tokens[0].key):
                mend = Mend("Take one out", (Edit(first.end, second.end, ""),), first.text)
                yield Finding(
                    first.start, second.end, "doubled", (f"“{first.text}” is there twice.",), (mend,)
                )


def _is_meant(first: Token, second: Token, opening: str) -> bool:
    """As in "Bora Bora", "she had had it", "log in in the morning" and "what it is is a tax"."""
    return (
        (second.text[0].isupper() and second.key != "i")
        or first.key in _RIGHTLY_DOUBLED
        or first.tag in ("RP", "UH", "FW")
        or (first.key in ("is", "was", "do") and opening in ("what", "all"))
    )  # fmt: skip
