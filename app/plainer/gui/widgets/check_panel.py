"""The panel's two faces for Check: an item beside its original, and the end of the work."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from plainer import Proposal
from plainer.article.diff import word_diff
from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, announce, button_for, column, holding, label, shortened
from plainer.gui.widgets.panel_parts import Card, Preview, Yielding, footer, title
from plainer.gui.widgets.rewrites import MOST_REWRITES, Rewrites

HEADINGS = {
    "fact": "Check the facts.",
    "quotation": "Altered quotation.",
    "introduction": "Not yet introduced.",
    "two words": "Two words for one thing.",
    "spelling": "Spelling.",
    "doubled": "Doubled word.",
    "a or an": "“A” or “an”.",
    "unread": "Drafted.",
}
NO_MEND = "Mend it on the page, or keep it if it is right."
FOUND_NOTHING = "Plainer found nothing more"
READ_IT = "It cannot see every change of meaning, so the article still needs a read against the original."
MOST_REASONS = 5
MOST_QUOTED = 1500


class Mends(Rewrites):
    """Chosen like rewrites, by number, arrow or click."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Mends")
        for card in self.cards:
            card.preview.setFont(theme.interface_font(13))
            card.caption.hide()

    def show_mends(self, titles: Sequence[str]) -> None:
        self.count = min(len(titles), MOST_REWRITES)
        for index, card in enumerate(self.cards):
            if index < self.count:
                card.preview.setText(escape(titles[index]))
                card.setAccessibleName(f"Mend {index + 1}: {titles[index]}")
            card.setVisible(index < self.count)
        self.pick(0)


class CheckPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._shown: tuple[Proposal, str, str, str] | None = None
        self.card, self.now, self.original, self.mends = Card(), Preview(), Preview(), Mends()
        self.hint = label(NO_MEND, "muted", wrap=True)
        self._original = holding(column(label("ORIGINAL", "caption"), self.original, spacing=6))
        self._mends = holding(column(label("MEND", "caption"), self.mends, spacing=6))
        now = column(label("NOW", "caption"), self.now, spacing=6)
        advice = Yielding(column(self.card, now, self._original, spacing=12))
        # The mends stay in view, however long the passage is.
        below = column(self._mends, self.hint, margins=(0, 4, 10, 4))
        self.mend = button_for(commands["replace"], "Mend", "primary")
        self.keep = button_for(commands["keep"], "Keep")
        self.setLayout(column(advice, below, STRETCH, footer(self.mend, self.keep)))

    def show_item(self, item: Proposal, before: str, words: str, after: str) -> None:
        """`words` are the item's own, and the rest is their sentence."""
        if self._shown == (item, before, words, after):
            return
        self._shown = item, before, words, after
        reasons = list(item.reasons[:MOST_REASONS])
        if len(item.reasons) > MOST_REASONS:
            reasons.append(f"And {len(item.reasons) - MOST_REASONS} more.")
        self.card.show_note(HEADINGS[item.kind], "", reasons, "change")
        titles = [each.changes[0] if each.changes else each.text for each in item.options[:-1]]
        self.mends.show_mends(titles)
        self._mends.setVisible(bool(titles))
        self.hint.setVisible(not titles)
        self._original.setVisible(bool(item.original))
        self._show_wordings()
        original = f"Original: {item.original}" if item.original else ""
        mend = f"Mend: {titles[0]}" if titles else NO_MEND
        announce(
            self, " ".join((HEADINGS[item.kind], *reasons, f"Now: {before}{words}{after}", original, mend))
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._show_wordings()
        super().changeEvent(event)

    def _show_wordings(self) -> None:
        if self._shown is None:
            return
        item, before, words, after = self._shown
        old, new = (shortened(each, MOST_QUOTED) for each in (item.original, words))
        lost: list[tuple[int, ...]] = []
        gained: list[tuple[int, ...]] = [(0, len(new))]
        if item.kind in ("fact", "quotation") and old:
            changes = word_diff(old, new)
            lost = _places(old, [each.old for each in item.cautions], [each[:2] for each in changes])
            gained = _places(new, [each.new for each in item.cautions], [each[2:] for each in changes])
            if not (lost or gained):
                lost, gained = [each[:2] for each in changes], [each[2:] for each in changes]
        self.now.setText(_line(escape(before), _stressed(new, gained), escape(after)))
        self.original.setText(_line(_stressed(old, lost)))


class CheckedPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.message, self.left = title(), label(READ_IT, wrap=True), Card()
        self.heading.setText(FOUND_NOTHING)
        self.export = button_for(commands["export_word"], "Export to Word", "primary")
        self.compare = button_for(commands["show_original"], "Show original")
        advice = Yielding(column(self.heading, self.message, self.left, spacing=11))
        self.setLayout(column(advice, STRETCH, footer(self.export, self.compare)))

    def show_left(self, lines: Sequence[str]) -> None:
        """What the editor has yet to do, or has chosen to leave."""
        self.left.show_lines(lines)
        self.left.setVisible(bool(lines))
        message = " ".join((f"{FOUND_NOTHING}.", READ_IT, *lines))
        if not self.isHidden() and self.accessibleDescription() != message:
            announce(self, message)

    def hideEvent(self, event: QHideEvent) -> None:
        self.setAccessibleDescription("")


def _places(text: str, phrases: Sequence[str], changed: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """Where each phrase stands, in a part that changed if there is a choice."""
    places: list[tuple[int, ...]] = []
    for phrase in filter(None, phrases):
        found = [each.span() for each in re.finditer(rf"(?<!\w){re.escape(phrase)}", text)]
        inside = [span for span in found if any(start < span[1] and span[0] < end for start, end in changed)]
        places += (inside or found)[:1]
    return sorted(places)


def _stressed(text: str, spans: Sequence[tuple[int, ...]]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        if (start := max(start, done)) < end:
            words = f"<b style='color: {theme.colours().complex}'>{escape(text[start:end])}</b>"
            pieces += [escape(text[done:start]), words]
            done = end
    return "".join([*pieces, escape(text[done:])])


def _line(*markup: str) -> str:
    return f"<div style='line-height: 112%'>{''.join(markup)}</div>"
