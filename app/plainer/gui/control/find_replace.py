"""Find and replace."""

import re
from bisect import bisect_left

from plainer.article.edits import Edit, Span
from plainer.gui.parts import Parts
from plainer.gui.widgets.basics import counted
from plainer.gui.widgets.find_bar import FindBar

# A keyboard has only the plain one of each of these.
ALIKE = {"'": "['’‘]", '"': '["“”]', " ": "[ \u00a0]"}


def find_all(text: str, wanted: str, *, match_case: bool, whole_words: bool) -> list[Span]:
    pattern = "".join(ALIKE.get(character) or re.escape(character) for character in wanted)
    pattern = rf"(?<!\w){pattern}(?!\w)" if whole_words else pattern
    matches = re.finditer(pattern, text, 0 if match_case else re.IGNORECASE) if wanted else ()
    return [Span(*match.span()) for match in matches]


class FindReplace:
    def __init__(self, parts: Parts, bar: FindBar) -> None:
        self._parts, self.bar = parts, bar
        run = parts.commands.run
        parts.commands.on(
            find=self._open, find_next=lambda: self._step(1), find_previous=lambda: self._step(-1)
        )
        for signal in (bar.wanted.textEdited, bar.match_case.toggled, bar.whole_words.toggled):
            signal.connect(lambda *_: self._step(0))
        for signal in (bar.wanted.returnPressed, bar.next.clicked):
            signal.connect(lambda *_: self._step(1))
        for signal in (bar.instead.returnPressed, bar.replace.clicked):
            signal.connect(lambda *_: run(self._replace))
        bar.previous.clicked.connect(lambda: self._step(-1))
        bar.replace_all.clicked.connect(lambda: run(self._replace_all))
        bar.close_button.clicked.connect(self.close)

    def close(self) -> None:
        self.bar.hide()
        self._parts.editor.setFocus()

    def _open(self) -> None:
        selected = self._parts.article.text[slice(*self._parts.editor.selection())]
        if 0 < len(selected) < 100 and "\n" not in selected:
            self.bar.wanted.setText(selected)
        self.bar.show()
        self.bar.wanted.selectAll()
        self.bar.wanted.setFocus()

    def _found(self) -> list[Span]:
        bar = self.bar
        options = {"match_case": bar.match_case.isChecked(), "whole_words": bar.whole_words.isChecked()}
        return find_all(self._parts.article.text, bar.wanted.text(), **options)

    def _step(self, step: int) -> None:
        """A step of 0 stays on the selection if it still matches."""
        found, editor = self._found(), self._parts.editor
        if not found:
            self.bar.count.setText("Not found" if self.bar.wanted.text() else "")
            return
        selection = editor.selection()
        at = bisect_left(found, selection.start, key=lambda span: span.start)
        at = (at + (step if step < 0 or found[at : at + 1] == [selection] else 0)) % len(found)
        editor.reveal(*found[at])
        editor.select(*found[at])
        editor.clicked.emit()
        self.bar.count.setText(f"{at + 1:,} of {len(found):,}")

    def _replace(self) -> None:
        selection = self._parts.editor.selection()
        if selection in self._found():
            edit = self._edit(selection)
            self._parts.article.edit([edit])
            self._parts.editor.select(edit.start + len(edit.text), edit.start + len(edit.text))
        self._step(0)

    def _replace_all(self) -> None:
        found = self._found()
        self._parts.article.edit([self._edit(span) for span in found])
        self.bar.count.setText(f"Replaced in {counted(len(found), 'place')}")

    def _edit(self, span: Span) -> Edit:
        """What is found by a small letter keeps its capital."""
        words = self.bar.instead.text()
        if self._parts.article.text[span.start].isupper() and self.bar.wanted.text()[0].islower():
            words = words[:1].upper() + words[1:]
        return Edit(*span, words)
