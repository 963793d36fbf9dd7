"""Tells a version of a text from another text."""

import re
from collections.abc import Hashable, Iterable
from itertools import pairwise

_TELLING = 4
"""Letters. Any two texts share their shorter words."""
_PAIRS = 0.3
"""A long article holds most of any other's words, but few of them side by side."""


def is_version_of(text: str, other: str) -> bool:
    """Whether most of the words of `text` come from `other`."""
    words, others = (re.findall(r"\w+", each.lower()) for each in (text, other))
    telling = [word for word in words if len(word) >= _TELLING] or words
    return _share(telling, others) >= 0.5 and _share(pairwise(words), pairwise(others)) >= _PAIRS


def _share(own: Iterable[Hashable], others: Iterable[Hashable]) -> float:
    distinct = set(own)
    return len(distinct.intersection(others)) / (len(distinct) or 1)
