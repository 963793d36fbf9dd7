"""The strip along the bottom: progress toward each target, and the state of the work."""

from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel

from plainer.article.figures import Progress
from plainer.article.readers import DEFAULT_READER, READERS, Reader
from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button_for, label, rich_label, row

NAMES = ("Reading grade", "Words known", "Language model")
SHORT_NAMES = ("Grade", "Known", "Model")
ROOMY = 1200


class Figures(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("figures")
        self._shown: tuple[Progress | None, Progress | None, int, Reader]
        self._shown = None, None, 0, READERS[DEFAULT_READER]
        self._uses_model = False
        self.length, self.grade, self.known = (rich_label(wrap=False) for _ in range(3))
        self.length.setToolTip("Words before and now. Click the target to change it.")
        self.grade.setToolTip("The school grade at which this could be read, before and now.")
        self.known.setToolTip("The share of the words that your readers know, and the changes still needed.")
        self.length.linkActivated.connect(commands["target_length"].trigger)
        self.activity = label(role="muted")
        self.model = button_for(commands["language_model"], "", "link")
        self.model.setProperty("muted", True)
        self.model.hide()
        self.saved = label(role="muted")
        left = row(self.length, self.grade, self.known, spacing=20)
        right = row(self.activity, self.model, self.saved, spacing=14)
        self.setLayout(row(left, STRETCH, right, margins=(16, 0, 16, 0)))
        self.setMinimumWidth(1)
        self.setFixedHeight(35)
        self._write()

    def show_progress(
        self, before: Progress | None, now: Progress | None, length: int, reader: Reader
    ) -> None:
        self._shown = before, now, length, reader
        self._write()

    def show_model(self, is_used: bool) -> None:
        self._uses_model = is_used
        self.model.show()
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._write()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._write()
        super().changeEvent(event)

    def _write(self) -> None:
        before, now, length, reader = self._shown
        grade_name, known_name, model_name = NAMES if self.width() >= ROOMY else SHORT_NAMES
        self.model.setText(f"{model_name} {'on' if self._uses_model else 'off'}")
        if now is None:
            for part, name in ((self.length, "Length"), (self.grade, grade_name), (self.known, known_name)):
                part.setText(f"{name} –")
            return
        before = before or now
        link = f"<a href='target' style='color: {theme.colours().muted}'>target {length:,}</a>"
        _figure(self.length, "Length", f"{before.length:,}", f"{now.length:,}", link)
        _figure(self.grade, grade_name, f"{before.grade:.1f}", f"{now.grade:.1f}", f"target {reader.grade}")
        needed = f"{now.changes_needed:,} more" if now.changes_needed else "reached"
        target = f"target {reader.known_share:.0%}: {needed}"
        _figure(self.known, known_name, _percent(before.known_share), _percent(now.known_share), target)


def _percent(share: float) -> str:
    # Rounded down, so that the target is never shown before it is reached.
    return f"{int(share * 100 + 1e-9)}%"


def _figure(part: QLabel, name: str, before: str, now: str, target: str) -> None:
    values = escape(now if before == now else f"{before} → {now}")
    part.setText(f"{name} <b>{values}</b> <span style='color: {theme.colours().muted}'>({target})</span>")
