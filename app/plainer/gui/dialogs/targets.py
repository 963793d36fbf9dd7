"""Where the editor sets the targets, beside the chart of the article's words."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QWidget

from plainer.article.figures import chart_title
from plainer.article.readers import READERS
from plainer.article.work import TARGET_RANGES, Targets
from plainer.gui.dialogs.base import Button, Dialog
from plainer.gui.state.open_article import OpenArticle
from plainer.gui.state.standing import Standing
from plainer.gui.widgets.basics import STRETCH, button, label, row
from plainer.gui.widgets.chart import Chart
from plainer.gui.widgets.figures import percent

MOST_WORDS = 1_000_000


class TargetsDialog(Dialog):
    words_wanted = Signal()
    """The editor asked for the words above the reader."""

    def __init__(self, parent: QWidget, article: OpenArticle, standing: Standing, first: str) -> None:
        super().__init__(parent, "Targets", Button.Save | Button.Cancel)
        self._article, self._grid = article, QGridLayout()
        reader, usual, now = article.reader, READERS[article.work.reader], standing.now
        self._usual = {
            "length": standing.usual_length,
            "grade": usual.grade,
            "known": round(100 * usual.known_share),
            "sentence": usual.longest_sentence,
        }
        self.boxes: dict[str, QDoubleSpinBox] = {}
        # Until the article is measured its usual length is 0, which stands for "as usual".
        least = min(1, standing.usual_length)
        length, grade, known = (
            (f"{now.length:,}", f"{now.grade:.1f}", percent(now.known_share)) if now else ("", "", "")
        )
        self._add("length", "&Length, at most", " words", (least, MOST_WORDS), 10, length)
        self._add("grade", "Reading &grade, at most", "", TARGET_RANGES["grade"], 0.5, grade)
        self._add("known", "Words &known, at least", "%", (0, 100), 1, known)
        self._add("sentence", "Longest &sentence", " words", TARGET_RANGES["longest_sentence"], 1, "")
        self.boxes["length"].setSpecialValueText("" if least else "As usual")
        values = standing.target_length, reader.grade, 100 * reader.known_share, reader.longest_sentence
        self._fill(dict(zip(self.boxes, values, strict=True)))
        self._grid.setHorizontalSpacing(14)
        self._grid.setColumnStretch(2, 1)
        self.usual = button("Use the usual targets", lambda: self._fill(self._usual))
        self.chart = Chart()
        self.chart.show_bands(chart_title(reader), now.bands if now else ())
        self.chart.followed.connect(self._go_to_words)
        self.words = button("Go to the words above your readers", self._go_to_words)
        caption = label(chart_title(reader).upper(), "caption")
        caption.setContentsMargins(0, 10, 0, 0)
        about = label(
            f"For this article. The usual targets are those for “{usual.title}”.", "muted", wrap=True
        )
        self.hold(about, self._grid, row(self.usual, STRETCH), caption, self.chart, row(self.words, STRETCH))
        for part in (caption, self.chart, self.words):
            part.setVisible(now is not None)
        self.setMinimumWidth(460)
        self.boxes[first].setFocus()
        self.boxes[first].selectAll()

    def accept(self) -> None:
        """A usual target is not stored, so that it follows a change of reader."""
        for box in self.boxes.values():
            box.interpretText()
        own = {name: box.value() for name, box in self.boxes.items() if box.value() != self._usual[name]}
        targets = Targets(
            own.get("grade"),
            own["known"] / 100 if "known" in own else None,
            int(own["sentence"]) if "sentence" in own else None,
        )
        self._article.set_targets(int(own.get("length", 0)) or None, targets)
        super().accept()

    def _add(self, name: str, title: str, unit: str, limits: tuple[int, int], step: float, now: str) -> None:
        box = self.boxes[name] = QDoubleSpinBox(suffix=unit, singleStep=step, decimals=int(step < 1))
        box.setRange(*limits)
        box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        box.setAccessibleName(title.replace("&", ""))
        heading = label(title)
        heading.setBuddy(box)
        usual = self._usual[name] and f"usually {self._usual[name]:,g}{unit if unit == '%' else ''}"
        notes = label(" · ".join(filter(None, (now and f"now {now}", usual or ""))), "muted")
        for column, part in enumerate((heading, box, notes)):
            self._grid.addWidget(part, len(self.boxes), column)

    def _fill(self, values: dict[str, float]) -> None:
        for name, value in values.items():
            self.boxes[name].setValue(value)

    def _go_to_words(self) -> None:
        self.accept()
        self.words_wanted.emit()
