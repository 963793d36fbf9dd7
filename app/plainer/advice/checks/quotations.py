"""Quotation marks around words that the speaker did not say."""

import re
from collections.abc import Iterable, Iterator

from plainer.advice.checks.findings import Finding, Mend
from plainer.advice.checks.intent import restoring
from plainer.advice.checks.passages import Passage
from plainer.advice.checks.versions import Versions
from plainer.article.edits import Edit, Span
from plainer.language.words import find_words, key_of

_SHORTEST_SPEECH = 3
"""Words. Fewer are a term or a title, unless the original had a quotation there."""
_OPEN_CHANGE = re.compile(r"\[[^][]*\]|…|\.\s?\.\s?\.")
"""An editor's note and an ellipsis show the reader that something was changed."""
_ENDS_AS_SPEECH = re.compile(r"[,.!?][\"”’']?$")
_GRAVE = ("name", "number", "date", "negation", "opposite")
_MARKS = "\"“”‘’'«»"
_OWN_VOICE = frozenset("i me my mine we us our ours you your yours".split())


def with_quotations(versions: Versions, passage: Passage, facts: list[Finding]) -> list[Finding]:
    """A passage's items. An altered quotation speaks for its lesser changes too, to be listed once."""
    altered = next(_altered(versions, passage), None)
    if altered is None:
        return facts
    if any(caution.kind in _GRAVE for fact in facts for caution in fact.cautions):
        return [*facts, altered]
    return [altered._replace(reasons=(*altered.reasons, *(each for fact in facts for each in fact.reasons)))]


def _altered(versions: Versions, passage: Passage) -> Iterator[Finding]:
    """A quotation may be shortened at either end, or by whole sentences."""
    old, new = versions.old, versions.new
    parts = [part for at in passage.new for part in new.quoted_parts(new.sentences[at])]
    if not (parts and passage.old):
        return
    near = sorted({*passage.old, *old.around(passage.old, 2)})
    said = _run(old.words(part) for run in old.runs(near) for part in old.quoted_parts(run))
    was_quoted = any(old.is_quoted(old.sentences[at]) for at in passage.old)
    written = _run([old.wording(near)])
    altered = [part for part in parts if _misquotes(new.words(part), said, written, was_quoted)]
    if altered:
        reason = (
            "These are not the speaker’s own words. Put them back, or report the speech."
            if was_quoted
            else "The original does not give these words as a quotation."
        )
        span = next(run for run in new.runs(passage.new) if run.start <= altered[0].start < run.end)
        mends = (*restoring(versions, passage), *_unquoting(versions, altered))
        yield Finding(*span, "quotation", (reason,), mends, old.wording(passage.old))


def _misquotes(words: str, said: str, written: str, was_quoted: bool) -> bool:
    pieces = [run for piece in _OPEN_CHANGE.split(words) if (run := _run([piece])).strip()]
    if all(piece in said for piece in pieces):
        return False
    is_speech = sum(len(piece.split()) for piece in pieces) >= _SHORTEST_SPEECH
    if was_quoted:
        return is_speech or not all(piece in written for piece in pieces)
    return is_speech and bool(_ENDS_AS_SPEECH.search(words))


def _run(texts: Iterable[str]) -> str:
    """The words alone, each between spaces, so that one run can be sought in another."""
    keys = (key_of(text[start:end]) for text in texts for start, end in find_words(text))
    return f" {' '.join(key for key in keys if key[-1].isalnum() or key in '£$€%')} "


def _unquoting(versions: Versions, parts: list[Span]) -> Iterator[Mend]:
    """Only for whole quotations, and not where "I" or "you" would then mean the writer or the reader."""
    text = versions.new.text
    is_whole = all(
        text[start] in _MARKS and text[end - 1] in _MARKS and end - start > 2 for start, end in parts
    )
    if is_whole and _OWN_VOICE.isdisjoint(_run(map(versions.new.words, parts)).split()):
        edits = tuple(Edit(at, at + 1, "") for start, end in parts for at in (start, end - 1))
        yield Mend("Take the quotation marks off", edits, "")
