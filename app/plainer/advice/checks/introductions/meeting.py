"""Where a reader first meets a name."""

import re

from plainer.advice.checks.findings import Finding, putting
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Span
from plainer.language.tokens import Token

_LONGEST_HEADING = 14


def in_heading(version: Version, token: Token) -> bool:
    """A headline may be short with names, and does not count."""
    sentence = version.words(version.sentence_at(token.start))
    return len(sentence.split()) <= _LONGEST_HEADING and not re.search(r"[.!?:][\"”’)]*$", sentence)


def met_cold(versions: Versions, token: Token, full: Span, mended: str) -> Finding:
    """`full` is where the original gives the name in full."""
    old = versions.old
    reason = f"“{token.text}” is used before it is introduced. The original first has “{old.words(full)}”."
    mend = putting("Give the full name", token.start, token.end, mended)
    mends = () if versions.new.is_quoted(token) else (mend,)
    passage = old.words(old.sentence_at(full.start))
    return Finding(token.start, token.end, "introduction", (reason,), mends, passage, token.key)
