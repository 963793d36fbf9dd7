"""A term whose explanation is gone, or comes after its first use."""

import re
from collections.abc import Iterator

from plainer.advice.checks.findings import Finding, Mend
from plainer.advice.checks.intent import in_line
from plainer.advice.checks.introductions.meeting import in_heading
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Edit
from plainer.language.tokens import Token

_CALLED = re.compile(r"\b(?:called|known as|termed) (?:an? |the )?[\"“‘]?([a-z][a-z-]+(?: [a-z][a-z-]+)?)")
_SHARED = 3
"""A sentence with so many of the explaining sentence's words is taken to be its rewrite."""


def unexplained_terms(versions: Versions) -> Iterator[Finding]:
    """Those that the original brought in with "called" or "known as"."""
    old, new = versions.old, versions.new
    for called in _CALLED.finditer(old.text):
        sentence = old.sentence_at(called.start())
        words = [each for each in sentence.tokens if called.start(1) <= each.start < called.end()]
        head = next((each for each in reversed(words) if each.pos == "noun"), None)
        if not head or not words[0].is_content or old.uses[head.lemma][0] != head:
            continue
        if first := _first_use(new, head.lemma):
            explaining = {each.lemma for each in sentence.tokens if each.is_content}
            there = {each.lemma for each in new.sentence_at(first.start).tokens}
            is_explained = any(each.kind == "explain" for each in versions.decisions_in(first))
            if len(explaining & there) < min(_SHARED, len(explaining)) and not is_explained:
                reasons = (f"“{first.text}” is used before it is explained. The original explains it first.",)
                yield Finding(
                    first.start, first.end, "introduction", reasons, (), old.words(sentence), head.lemma
                )


def terms_explained_late(versions: Versions) -> Iterator[Finding]:
    """Those that the editor explained in line, but not at their first use."""
    new, seen = versions.new, set[str]()
    for decision in versions.decisions:
        is_first = decision.kind == "explain" and decision.replacement and decision.lemma not in seen
        if not is_first or not (given := in_line(decision).match(new.text, decision.end)):
            continue
        seen.add(decision.lemma)
        first = _first_use(new, decision.lemma)
        if first and first.end <= decision.start:
            edits = Edit(first.end, first.end, given[0]), Edit(*given.span(), "")
            mend = Mend("Explain it here instead", edits, decision.replacement, "explain")
            reasons = (f"“{first.text}” is used here, but not explained until later.",)
            mends = () if new.is_quoted(first) else (mend,)
            yield Finding(first.start, first.end, "introduction", reasons, mends, "", decision.lemma)


def _first_use(version: Version, lemma: str) -> Token | None:
    return next((token for token in version.uses.get(lemma, ()) if not in_heading(version, token)), None)
