"""An "a" before a vowel sound, or an "an" before any other."""

import re
from collections.abc import Iterator
from itertools import pairwise

from plainer.advice.checks.findings import Finding, putting
from plainer.advice.checks.versions import Versions
from plainer.editing.indefinite import article_before, mended_article

_EITHER = re.compile("herb|histor|hotel|homage|habitual|heroic|horrific")
_NEXT_WORD = re.compile(r"\s[\"“‘(]?([^\W_][\w,]*)")
_AFTER_A_LETTER = frozenset("and or is are as in of on at".split())


def wrong_articles(versions: Versions) -> Iterator[Finding]:
    text = versions.new.text
    given = {(a.key, b.text) for a, b in pairwise(versions.old.tokens) if a.key in ("a", "an")}
    for token in versions.new.tokens:
        following = _NEXT_WORD.match(text, token.end) if token.key in ("a", "an") else None
        if not following or article_before(text, following.start(1)) != (token.start, token.end):
            continue
        word = following[1].rstrip(",")
        if word in _AFTER_A_LETTER or _EITHER.match(word.lower()):
            continue
        # The writer knew how a name or an acronym is said.
        if not word.islower() and not word[0].isdigit() and (token.key, word) in given:
            continue
        right = mended_article(token.text, text[following.start(1) : following.end() + 20], in_capitals=False)
        if right.lower() != token.key:
            reason = f"“{word}” takes “{right.lower()}”, by the sound that it begins with."
            mend = putting(f"Change to “{right}”", token.start, token.end, right)
            yield Finding(token.start, following.start(1) + len(word), "a or an", (reason,), (mend,))
