"""Turns the right-hand panel to whatever is current, and fills its two simplest faces."""

from plainer.article.decisions import REWORDING, Decision
from plainer.article.quoting import Quoting
from plainer.gui.parts import Parts
from plainer.gui.widgets.basics import announce, shortened

HEADINGS = {
    "replace": "Replaced",
    "drafted": "Drafted",
    "keep": "Kept",
    "explain": "Explained",
    "remove": "Removed",
    "cut": "Cut",
    "rewrite": "Rewritten",
}


def _can_be_taken_back(decision: Decision) -> bool:
    """Release 0.1 did not keep what a cut took out."""
    return decision.start < decision.end or decision.removed is not None


def _has_substitutes(decision: Decision) -> bool:
    return decision.start < decision.end and decision.is_about_words


class PanelSwitch:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._panel = parts, parts.panel
        parts.current.changed.connect(self._turn)
        parts.review.changed.connect(self._explain_idleness)
        self._turn()

    def _turn(self) -> None:
        panel, place, decision = self._panel, self._parts.current.place, self._parts.current.decision
        faces = {"word": panel.word, "sentence": panel.sentence, "decision": panel.decision}
        face = faces[place.kind] if place else panel.idle
        focus = self._parts.window.focusWidget()
        if focus and panel.isAncestorOf(focus) and face.isHidden():
            self._parts.editor.setFocus()
        panel.turn_to(face)
        self._parts.commands.enable(bool(decision and _can_be_taken_back(decision)), "revert")
        self._parts.commands.enable(bool(decision and _has_substitutes(decision)), "reconsider")
        self._explain_idleness()
        if decision:
            self._show_decision(decision)

    def _show_decision(self, decision: Decision) -> None:
        face = self._panel.decision
        words = Quoting(self._parts.article.now).between(decision.start, decision.end)
        face.heading.setText(shortened(words) or HEADINGS[decision.kind])
        way_back = (
            ()
            if _can_be_taken_back(decision)
            else ("Undo brings it back, and Show original shows it in its place.",)
        )
        face.card.show_lines((decision.summary, *decision.reasons, *way_back))
        is_swap = decision.kind in REWORDING
        face.revert.setText("Change back" if is_swap else "Take back")
        face.again.setText("Choose another" if is_swap else "See substitutes")
        face.revert.setVisible(_can_be_taken_back(decision))
        face.again.setVisible(_has_substitutes(decision))
        announce(face, decision.summary)

    def _explain_idleness(self) -> None:
        review, idle = self._parts.review, self._panel.idle
        if not self._parts.article.text:
            heading, message = (
                "Welcome",
                "Plainer marks the words that your readers may find hard, and offers others.",
            )
        elif review.shown.any():
            heading, message = "Choose a word", "Click any word, select a phrase, or go to the next mark."
        else:
            heading = "No marks yet" if review.notice else "No marks left"
            message = review.notice or "You can still click any word for its substitutes."
        idle.heading.setText(heading)
        idle.message.setText(message)
        idle.steps.setVisible(bool(review.shown.any()))
