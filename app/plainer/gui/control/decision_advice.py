"""Shows a decision that has been made, and notes when the editor has read a drafted rewrite."""

from html import escape
from time import monotonic

from plainer import Engine
from plainer.article.decisions import REWORDING, Decision
from plainer.article.quoting import Quoting
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.widgets.basics import announce, shortened
from plainer.gui.widgets.rewrites import new_words_shown

HEADINGS = {
    "replace": "Replaced",
    "drafted": "Drafted",
    "keep": "Kept",
    "explain": "Explained",
    "remove": "Removed",
    "cut": "Cut",
    "rewrite": "Rewritten",
}
MOST_QUOTED = 1500
READING_SECONDS = 2.0
"""A drafted rewrite that was on show for less has only been passed on the way to another."""


def _can_be_taken_back(decision: Decision) -> bool:
    """Release 0.1 did not keep what a cut took out."""
    return decision.kind not in ("cut", "remove") or decision.removed is not None


def _has_substitutes(decision: Decision) -> bool:
    return decision.start < decision.end and decision.is_about_words


class DecisionAdvice:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation, self._face = parts, navigation, parts.panel.decision
        self._unread: Decision | None = None
        self._since = 0.0
        self._read: list[Decision] = []
        # The work must not change while others are still hearing of the last change.
        self._pause = parts.delay(0, self._mark_read)
        parts.current.changed.connect(self._turn)
        parts.article.changed.connect(self._follow)
        parts.commands.on_item("decision", keep=self._accept, replace=self._accept)
        self._show()

    def _turn(self) -> None:
        if self._unread and monotonic() - self._since >= READING_SECONDS:
            self._read.append(self._unread)
            self._pause.start()
        self._since = monotonic()
        self._show()

    def _mark_read(self) -> None:
        read, self._read = self._read, []
        for decision in read:
            self._parts.article.mark_read(decision)

    def _follow(self, change: Change) -> None:
        if not change.is_typing or self._unread:
            self._show()

    def _show(self) -> None:
        commands, face, decision = self._parts.commands, self._face, self._parts.current.decision
        commands.enable(bool(decision and _can_be_taken_back(decision)), "revert")
        commands.enable(bool(decision and _has_substitutes(decision)), "reconsider")
        commands.enable_for("decision", bool(decision and decision.unread), "keep", "replace")
        self._unread = decision if decision and decision.unread else None
        if decision is None:
            return
        is_swap = decision.kind in REWORDING
        is_passage = not decision.is_about_words and (is_swap or decision.kind == "cut")
        words = Quoting(self._parts.article.now).between(decision.start, decision.end)
        face.heading.setText((shortened(words) if decision.is_about_words else "") or HEADINGS[decision.kind])
        lines = [*[decision.summary] * (not is_passage), *decision.reasons]
        if decision.unread:
            lines.append("Plainer wrote this. Read it against the old wording.")
        if not _can_be_taken_back(decision):
            lines.append("Undo brings it back, and Show original shows it in its place.")
        face.card.show_lines(lines, "change" if decision.unread else "")
        face.card.setVisible(bool(lines))
        face.wordings.setVisible(is_passage)
        said = self._show_wordings(decision, words) if is_passage else decision.summary
        face.revert.setText("Change back" if is_swap else "Take back")
        face.again.setText("Choose another" if is_swap else "See substitutes")
        face.revert.setVisible(_can_be_taken_back(decision))
        face.again.setVisible(_has_substitutes(decision))
        face.keep.setVisible(decision.unread)
        if face.accessibleDescription() != said:
            announce(face, said)

    def _show_wordings(self, decision: Decision, words: str) -> str:
        """A rewrite records only the part that changed, so the rest of its sentence is put around that."""
        article, old, new = self._parts.article.now, shortened(decision.words[0], MOST_QUOTED), words
        if decision.kind != "cut" and (around := Engine.sentences_at(article, decision.start, decision.end)):
            quoting = Quoting(article)
            before = quoting.between(min(around[0].start, decision.start), decision.start)
            after = quoting.between(decision.end, max(around[-1].end, decision.end))
            old, new = before + decision.words[0] + after, before + new + after
        self._face.old.setText(f"<div style='line-height: 112%'>{escape(old)}</div>")
        self._face.new.setText(new_words_shown(old, new))
        for part in (self._face.new, self._face.new_caption):
            part.setVisible(bool(new))
        return f"{HEADINGS[decision.kind]}. {f'Now: {new} ' if new else ''}Was: {old}"

    def _accept(self) -> None:
        article, decision = self._parts.article, self._parts.current.decision
        if decision is None or not decision.unread:
            return
        item = self._parts.steps.check.current if self._parts.steps.name == "check" else None
        article.mark_read(decision)
        if item:
            self._parts.steps.check.drop(item)
            self._navigation.move_on(decision.end)
        else:
            self._navigation.step_decisions(1)
