"""The Shorten step, and cutting an aside, a sentence or a paragraph in any step."""

from plainer import Article, Engine, Proposal
from plainer.article.decisions import Decision
from plainer.article.recording import Choice
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.steps import Item
from plainer.gui.widgets.basics import announce, counted
from plainer.gui.worker import word_jobs
from plainer.gui.worker.runner import Urgency

NOT_LISTED = "It is not among the sentences that editors would cut first. You can still cut it."
NO_LOSS = "Each name, figure and subject in it comes elsewhere too."
MARGIN = 2
"""Characters on each side of a cut, which say how its gap is closed."""


def keep_current(parts: Parts, navigation: Navigation) -> None:
    """Keep the current sentence. That answers only the question of the open step."""
    place, listed = parts.current.place, parts.steps.listed
    if place is None or listed is None:
        return
    item = listed.current
    parts.article.decide([Choice(Decision("keep", *place.span, original="", about=place.kind), ())])
    if item:
        listed.drop(item)
    navigation.move_on(place.span.end)


class Cutting:
    def __init__(self, parts: Parts, navigation: Navigation, cautions: Cautions) -> None:
        self._parts, self._navigation, self._cautions = parts, navigation, cautions
        self._listed, self._face = parts.steps.shorten, parts.panel.cut
        self._channel = parts.channel(Urgency.NOW)
        self._is_waiting = False
        parts.current.changed.connect(self._stop_waiting)
        self._listed.changed.connect(self._follow_list)
        parts.standing.changed.connect(self._show)
        commands = parts.commands
        commands.on(
            cut_aside=lambda: self._ask("aside", "sentence", "paragraph"),
            cut_sentence=self._cut_sentence,
            cut_paragraph=lambda: self._ask("paragraph"),
        )
        commands.on_item("sentence", remove=self._cut_sentence)
        commands.on_item(
            "cut", remove=self._cut, replace=self._cut, keep=lambda: keep_current(parts, navigation)
        )
        commands.enable_for("cut", True, "remove", "replace", "keep")

    def _stop_waiting(self) -> None:
        self._is_waiting = False
        self._show()

    def _follow_list(self) -> None:
        was_waiting, self._is_waiting = self._is_waiting, False
        self._show()
        if was_waiting:
            self._parts.commands.run(self._cut)

    def _show(self) -> None:
        place, item, face = self._parts.current.place, self._listed.current, self._face
        if place is None or place.kind != "cut":
            return
        losses: list[str] = []
        if item:
            _, cut, words = item.value
            heading, reasons = f"Saves {counted(words, 'word')}.", cut.reasons
            losses = [caution.message for caution in cut.options[0].cautions] or [NO_LOSS]
        else:
            heading, reasons = "Plainer would keep this.", (NOT_LISTED,)
        face.card.show_note(heading, "", reasons, "change" if item else "")
        face.losses.show_lines([f"• {each}" for each in losses] if len(losses) > 1 else losses)
        face.losses.setVisible(bool(losses))
        face.caption.setVisible(bool(losses))
        face.length.setText(self._distance())
        lost = f"Lost: {'. '.join(losses)}" if item and losses != [NO_LOSS] else "".join(losses)
        if face.accessibleDescription() != (message := " ".join((heading, *reasons, lost))):
            announce(face, message)

    def _distance(self) -> str:
        now, target = self._parts.standing.now, self._parts.standing.target_length
        if now is None or now.length <= target:
            return ""
        return f"{counted(now.length - target, 'word')} still to cut, to reach {target:,}."

    def _cut(self) -> None:
        item = self._listed.current
        if item is None:
            self._cut_sentence()
        elif cut := self._still_good(item):
            self._carry_out(cut)
        else:
            # The text beside it has changed, and a new list is on its way.
            self._is_waiting = True

    def _still_good(self, item: Item) -> Proposal | None:
        then: Article = item.value[0]
        cut: Proposal = item.value[1]
        edits, by = cut.options[0].edits, item.start - cut.start
        start, end = max(edits[0].start - MARGIN, 0), edits[-1].end + MARGIN
        is_same = start + by >= 0 and self._parts.article.text[start + by : end + by] == then.text[start:end]
        return cut.moved(by) if is_same else None

    def _cut_sentence(self) -> None:
        self._ask("sentence", "paragraph")

    def _ask(self, *kinds: str) -> None:
        self._navigation.catch_up()
        article, place = self._parts.article.now, self._parts.current.place
        caret = self._parts.editor.selection().start
        start, end = place.span if place else (caret, caret)
        is_sentence = place is not None and place.kind in ("sentence", "cut")
        if is_sentence and start <= caret < end:
            start = caret
        # Between words, the caret belongs to the word that it has just passed.
        span = Engine.words_at(article, start, start) or Engine.words_at(
            article, max(start - 3, place.span.start if place and is_sentence else 0), min(end, start + 9) + 1
        )

        def cut(found: list[Proposal]) -> None:
            smallest = next((each for each in found if each.kind in kinds), None)
            if smallest and self._parts.article.text == article.text:
                self._carry_out(smallest)

        if span is None:
            self._parts.notices.tell("done", "Put the caret in the sentence to cut.", passing=True)
        else:
            self._channel.ask(word_jobs.cuts_at, article, span, then=cut)

    def _carry_out(self, cut: Proposal) -> None:
        before, listed, place = self._parts.article.now, self._parts.steps.listed, self._parts.current.place
        was_listed = listed is not None and listed.current is not None
        edits = self._parts.article.decide([cut.choose(cut.options[0])]).edits
        self._parts.editor.reveal(edits[0].start, edits[0].start)
        self._cautions.check(before, edits)
        if was_listed:
            self._navigation.move_on(edits[0].start + len(edits[0].text))
        elif place and place.kind in ("sentence", "cut"):
            self._navigation.follow_caret()
