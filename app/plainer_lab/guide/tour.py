"""The guide's story: one editor takes the sample article from paste to export.

It names words of the sample, but no substitute or score, so that a retrained model does not break it.
"""

import shutil
from collections.abc import Callable

from plainer import paths
from plainer.advice.marks.results import Mark
from plainer.article.edits import Span
from plainer.errors import PlainerError
from plainer.gui import driving
from plainer.gui.desktop import Desktop
from plainer.gui.dialogs.lists import HouseDialog
from plainer.gui.dialogs.shortcuts import Shortcuts
from plainer.gui.dialogs.word_export import WordExport
from plainer.gui.screenshots import Box, box_of, box_of_menu, box_of_words
from plainer.house.lists import HouseEntry
from plainer_lab.guide.camera import Camera
from plainer_lab.guide.drawing import Callout

SIZE = (1280, 780)
HOUSE_STYLE = {
    "approximately": "about",
    "in the vicinity of": "near",
    "purchase": "buy",
    "reluctant": "unwilling",
}


class Tour:
    def __init__(self, desktop: Desktop, camera: Camera) -> None:
        self._desktop, self._camera = desktop, camera
        self._open_window()

    def go(self) -> None:
        try:
            self._paste()
            self._marks()
            self._reader()
            self._replace()
            self._keep()
            self._explain()
            self._sentence()
            self._dark()
            self._mistake()
            self._draft()
            self._original()
            self._export()
            self._house_lists()
            self._recover()
            self._shortcuts()
        finally:
            self._window.close_without_asking()
        self._camera.finish()

    def _paste(self) -> None:
        parts, invitation = self._parts, self._parts.sheets.invitation
        self._take(
            "paste",
            Callout(box_of(invitation.paste), "below"),
            Callout(box_of(parts.toolbar.open), "below"),
            Callout(box_of(invitation.sample), "below"),
        )
        self._run("sample")
        self._take(
            "window",
            Callout(box_of(parts.sidebar.words), "right"),
            Callout(box_of(parts.editor), "above"),
            Callout(box_of(self._word.advice, self._word.votes).grown(3), "below"),
            Callout(box_of(parts.figures.length, parts.figures.known).grown(-7, 10), "right"),
        )

    def _marks(self) -> None:
        driving.choose(self._window, "mitigate")
        self._take(
            "marks",
            Callout(self._mark(lambda mark: mark.is_metaphor and mark.label == "change"), "above"),
            Callout(self._mark(lambda mark: not mark.is_metaphor and mark.label == "change"), "above"),
            Callout(self._mark(lambda mark: mark.label == "preserve"), "below"),
            Callout(box_of(self._word.card)),
            Callout(box_of(*self._parts.toolbar.chips.values())),
            crop=box_of(self._window)._replace(bottom=box_of(self._word.substitutes.own).bottom + 8),
        )

    def _reader(self) -> None:
        parts = self._parts
        self._run("reader")
        self._take(
            "reader",
            Callout(box_of(parts.toolbar.reader.view()), "right"),
            Callout(box_of(parts.sidebar.chart_title, parts.sidebar.chart).grown(1, -2), "right"),
            Callout(box_of(parts.figures.grade, parts.figures.known).grown(-7, 10), "right"),
        )
        parts.toolbar.reader.hidePopup()

    def _replace(self) -> None:
        word = self._word
        driving.choose(self._window, "commenced")
        self._take(
            "replace",
            Callout(box_of(word.substitutes.list).grown(-2)),
            Callout(box_of(word.substitutes.own).grown(-2), "right"),
            Callout(box_of(word.preview).grown(-1)),
            Callout(box_of(word.buttons["replace"])),
            Callout(box_of(word.everywhere), "below"),
            crop=self._page_and_panel(),
        )
        for words, substitute in (("commenced", "began"), ("residents", "local people")):
            driving.choose(self._window, words)
            word.substitutes.own.insert(substitute)
            self._run("replace")
        driving.choose(self._window, "grappling with")
        self._camera.take_cover(self._window)

    def _keep(self) -> None:
        driving.choose(self._window, "swallowed")
        self._run("keep", "next_decision")
        while (decision := self._parts.current.decision) and decision.original != "commenced":
            self._run("next_decision")
        self._take(
            "keep",
            Callout(self._words("swallowed"), "above"),
            Callout(self._words("local people"), "below"),
            Callout(box_of(self._parts.sidebar.done), "right"),
            Callout(box_of(self._parts.panel.decision.revert), "below"),
        )

    def _explain(self) -> None:
        box = self._word.explain
        driving.choose(self._window, "Erosion")
        self._run("everywhere", "explain")
        box.definition.setPlainText("when the sea wears the land away")
        self._take(
            "explain",
            Callout(box_of(self._word.buttons["explain"]), "above"),
            Callout(box_of(box.definition)),
            Callout(box_of(box.in_glossary)),
            Callout(box_of(box.in_line), "right"),
            crop=self._page_and_panel(),
        )
        box.in_glossary.click()
        driving.settle(self._window)
        self._parts.notices.dismiss("done")

    def _sentence(self) -> None:
        parts, face = self._parts, self._parts.panel.sentence
        notes = parts.review.notes.values
        number = next((n for n, note in enumerate(notes) if note.kind == "long" and note.options), None)
        if number is None:
            raise PlainerError("No sentence of the sample article can be split.")
        self._window.navigation.go_to_note(number)
        self._take(
            "sentence",
            Callout(box_of(parts.sidebar.sentences), "right"),
            Callout(box_of(face.rewrites.cards[0])),
            Callout(box_of(face.mend), "below"),
            Callout(box_of(parts.figures.length).grown(-7, 10), "above"),
        )
        self._run("mend_sentence")

    def _dark(self) -> None:
        driving.choose(self._window, "substantial")
        self._run("dark", "votes")
        self._take(
            "dark",
            Callout(box_of_menu(self._window, self._parts.commands.menus["view"]), "below"),
            Callout(box_of(self._word.votes).grown(0, 2)),
        )
        self._run("light", "votes")

    def _mistake(self) -> None:
        """Shows the first mark for which Plainer has only weak substitutes, or else the last mark."""
        substitutes = self._word.substitutes
        for number in self._parts.review.in_order():
            self._window.navigation.go_to_mark(number)
            driving.settle(self._window)
            if not substitutes.safe and substitutes.more.isEnabled():
                break
        self._take(
            "unsure",
            Callout(box_of(self._word.word, self._word.meaning).grown(0, 2)),
            Callout(box_of(substitutes)),
            Callout(box_of(self._word.buttons["explain"]), "below"),
            crop=self._page_and_panel(),
        )

    def _draft(self) -> None:
        parts = self._parts
        self._window.navigation.go_to_first(parts.review.in_order())
        parts.editor.reveal(0, 0)
        self._run("draft")
        if parts.current.decision is None:
            self._run("next_decision")
        self._take(
            "draft",
            Callout(box_of(parts.toolbar.draft)),
            Callout(box_of(parts.notices.open["draft"]), "above"),
            Callout(box_of(parts.panel.decision.card)),
            Callout(box_of(parts.panel.decision.revert), "below"),
        )
        parts.notices.dismiss("draft")

    def _original(self) -> None:
        parts = self._parts
        self._run("show_original")
        parts.editor.reveal(0, 0)
        self._take(
            "original",
            Callout(box_of(parts.toolbar.original), "below"),
            Callout(box_of(parts.sheets.original).grown(-2)),
            Callout(box_of(parts.figures.length, parts.figures.known).grown(-7, 10), "right"),
        )
        self._run("show_original")

    def _export(self) -> None:
        self._run("export_word")
        (dialog,) = self._window.findChildren(WordExport)
        whole = box_of(self._window)
        self._take(
            "export",
            Callout(box_of(self._parts.toolbar.export), "below"),
            Callout(box_of(dialog.tracked, dialog.clean)),
            Callout(box_of(dialog.comments)),
            crop=whole._replace(right=box_of(self._parts.sheets).right, bottom=box_of(dialog).bottom + 50),
        )
        dialog.reject()

    def _house_lists(self) -> None:
        self._desktop.house.change(add=[HouseEntry("replace", *rule) for rule in HOUSE_STYLE.items()])
        self._run("house_lists")
        (dialog,) = self._window.findChildren(HouseDialog)
        table = dialog.tables["replace"]
        dialog.tabs.setCurrentWidget(table)
        self._take(
            "house-lists",
            Callout(box_of(dialog.tabs.tabBar())),
            Callout(box_of(table).grown(-4)),
            Callout(box_of(*dialog.sharing)),
            crop=box_of(dialog).grown(24),
        )
        dialog.reject()

    def _recover(self) -> None:
        """A copy that no window holds is what a crash leaves behind."""
        folder = paths.home() / "recovery"
        self._window.recovery.write_now().result()
        shutil.copy(next(folder.glob("*.plainer")), folder / "lost.plainer")
        self._window.close_without_asking()
        self._open_window()
        self._window.recovery.look_for_lost_work()
        driving.settle(self._window)
        parts = self._parts
        self._take(
            "recover",
            Callout(box_of(parts.notices.open["recovered"]), "above"),
            Callout(box_of(parts.sidebar.done), "right"),
            Callout(box_of(parts.figures.saved).grown(-7, 10), "above"),
        )
        parts.notices.dismiss("recovered")

    def _shortcuts(self) -> None:
        self._run("shortcuts")
        (dialog,) = self._window.findChildren(Shortcuts)
        self._take("shortcuts", Callout(box_of(dialog.sheet)))
        dialog.reject()

    def _open_window(self) -> None:
        self._window = self._desktop.new_window()
        self._window.resize(*SIZE)
        self._window.activateWindow()
        self._parts, self._word = self._window.parts, self._window.parts.panel.word

    def _run(self, *commands: str) -> None:
        for command in commands:
            driving.run(self._window, command)

    def _take(self, name: str, *callouts: Callout, crop: Box | None = None) -> None:
        self._camera.take(self._window, name, *callouts, crop=crop)

    def _words(self, words: str) -> Box:
        start = self._parts.article.text.index(words)
        return box_of_words(self._parts.editor, Span(start, start + len(words)))

    def _mark(self, is_wanted: Callable[[Mark], bool]) -> Box:
        marks = self._parts.review.marks
        number = next((n for n in self._parts.review.in_order() if is_wanted(marks.values[n])), None)
        if number is None:
            raise PlainerError("The sample article no longer has every kind of mark.")
        return box_of_words(self._parts.editor, marks.span(number))

    def _page_and_panel(
        self,
    ) -> Box:
        return box_of(self._parts.sheets, self._parts.panel)
