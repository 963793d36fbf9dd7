"""A passage without what the editor plainly meant: their cuts, removals and explanations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainer.advice.checks.findings import Mend, putting
from plainer.advice.checks.passages import Passage
from plainer.advice.checks.versions import Versions
from plainer.advice.facts.wording import facts_in
from plainer.article.decisions import REWORDING, Decision
from plainer.article.prose import Prose
from plainer.language.words import key_of

_ANY_WORDS = r"\w[\w -]{0,30}?"
_MOST_REPLACED = 4
"""Each one multiplies the time that a failed search takes."""


class Intended(NamedTuple):
    old: str
    """Less what was cut or removed."""
    new: str
    """Less the definitions that were put in line."""
    decisions: list[Decision]

    @property
    def is_only_substitutes(self) -> bool:
        """Whether the substitutes that were chosen for its words make all the difference."""
        return self._without_substitutes.split() == self.old.split()

    @property
    def is_only_offers(self) -> bool:
        """Whether they do with the rewrites that were chosen, so that nothing in it was typed."""
        new = self._without_substitutes
        for decision in (each for each in self.decisions if each.kind == "rewrite"):
            new = new.replace(decision.words[1], decision.words[0], 1)
        return new.split() == self.old.split()

    @property
    def _without_substitutes(self) -> str:
        new = self.new
        for decision in filter(swaps_a_word, self.decisions):
            original, substitute = decision.words
            new = re.sub(
                rf"(?<!\w){re.escape(substitute)}(?!\w)", original.replace("\\", r"\\"), new, count=1
            )
        return new


def intended(versions: Versions, passage: Passage) -> Intended:
    old, new = versions.old.wording(passage.old), versions.new.wording(passage.new)
    decisions = [each for run in versions.new.runs(passage.new) for each in versions.decisions_in(run)]
    for decision in decisions:
        if decision.kind == "explain" and decision.replacement:
            new = in_line(decision).sub("", new, count=1)
        elif decision.removed and not _turns_it_round(decision):
            gone = _as_it_was(Prose(decision.removed.article).text, versions)
            old = gone.sub(decision.removed.mending.replace("\\", r"\\"), old, count=1) if gone else old
    return Intended(old, new, decisions)


def swaps_a_word(decision: Decision) -> bool:
    return decision.kind in REWORDING and decision.is_about_words


def in_line(explanation: Decision) -> re.Pattern[str]:
    definition = " ".join(explanation.replacement.split()).removesuffix(".")
    return re.compile(rf" [(\[]{re.escape(definition)}[)\]]", re.IGNORECASE)


def restoring(versions: Versions, passage: Passage) -> Iterator[Mend]:
    """What was cut on purpose stays cut. There is no mend if the passage now lies in several places."""
    runs, old = versions.new.runs(passage.new), intended(versions, passage).old
    new = versions.new.words(runs[0])
    # Code is only a token in the prose, which can be put back only where it still stands.
    has_its_code = all(code in new for code in re.findall("`[^`]*`", old))
    if passage.old and len(runs) == 1 and has_its_code and old != new:
        yield putting("Put the original back", *runs[0], old)


def _turns_it_round(decision: Decision) -> bool:
    return decision.kind == "remove" and any(fact.kind == "negation" for fact in facts_in(decision.words[0]))


def _as_it_was(words: str, versions: Versions) -> re.Pattern[str] | None:
    """Finds the words that went, though some had been replaced by then."""
    parts = re.findall(r"\w+|\W", words)
    later = {at for at, part in enumerate(parts) if part.isalpha() and key_of(part) not in versions.old.keys}
    if len(later) > _MOST_REPLACED or not any(part.isalnum() for part in parts):
        return None
    return re.compile(
        "".join(_ANY_WORDS if at in later else re.escape(part) for at, part in enumerate(parts))
    )
