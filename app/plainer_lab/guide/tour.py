"""The guide's story: one editor takes the sample article from paste to export, and then a letter.

It names words of the sample, but no cut, rewrite, substitute or score, so that a retrained model does not
break it. It asks for the rewrites of one sentence, and works with or without the sentence model.
"""

import shutil
from collections.abc import Callable

from plainer import Edit, Mark, paths
from plainer.article.edits import Span
from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.errors import PlainerError
from plainer.gui import driving, screenshots
from plainer.gui.desktop import Desktop
from plainer.gui.dialogs.habits import HabitsDialog
from plainer.gui.dialogs.lists import HouseDialog
from plainer.gui.dialogs.targets import TargetsDialog
from plainer.gui.dialogs.word_export import WordExport
from plainer.gui.screenshots import Box, box_of, box_of_menu, box_of_words
from plainer.gui.widgets.check_panel import CheckPanel
from plainer.house.lists import HouseEntry
from plainer_lab.guide.camera import Camera
from plainer_lab.guide.drawing import Callout

SIZE = (1280, 780)
LAST_NAMED = "the harbour master"
"""The story names no later words of the sample, so any of those may be cut."""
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
            self._reader()
            self._shorten()
            self._sentences()
            self._marks()
            self._replace()
            self._explain()
            self._done()
            self._mistake()
            self._check()
            self._writing()
            self._draft()
            self._original()
            self._export()
            self._habits()
            self._house_lists()
            self._dark()
            self._recover()
            self._letter()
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
        driving.choose(self._window, "sparked")
        self._take(
            "window",
            Callout(box_of(parts.toolbar.steps)),
            Callout(box_of(parts.sidebar.list).grown(-2), "right"),
            Callout(box_of(parts.editor).grown(-8), "below"),
            Callout(box_of(self._word).grown(4, -2)),
            Callout(self._figures(), "right"),
        )

    def _reader(self) -> None:
        self._run("targets")
        (dialog,) = self._window.findChildren(TargetsDialog)
        self._take(
            "targets",
            Callout(box_of(self._parts.toolbar.reader), "below"),
            Callout(self._figures(), "right"),
            Callout(box_of(*dialog.boxes.values()), "below"),
            Callout(box_of(dialog.chart)),
        )
        dialog.reject()

    def _shorten(self) -> None:
        parts, face = self._parts, self._parts.panel.cut
        cuts = [each for each in parts.steps.shorten.in_order() if each.start > self._span(LAST_NAMED).end]
        if not cuts:
            raise PlainerError("Shorten lists nothing late in the sample article.")
        self._window.navigation.open_step("shorten", cuts[0].place)
        driving.settle(self._window)
        self._take(
            "shorten",
            Callout(box_of(parts.sidebar.list).grown(-2), "right"),
            Callout(box_of(face.card)),
            Callout(box_of(face.caption, face.losses).grown(0, 3)),
            Callout(box_of(face.cut, face.keep), "right"),
        )
        self._run("remove")

    def _sentences(self) -> None:
        parts, face = self._parts, self._parts.panel.sentence
        (item,) = parts.steps.sentences.touching(*self._span("fierce argument"))
        parts.editor.reveal(0, 0)
        self._window.navigation.open_step("sentences", item.place)
        driving.settle(self._window)
        self._take(
            "sentences",
            Callout(box_of(parts.sidebar.list).grown(-2), "right"),
            Callout(box_of(face.card)),
            Callout(box_of(face.rewrites if face.rewrites.count else face.status)),
            Callout(box_of(face.use, face.cut), "above"),
        )
        if face.rewrites.count:
            # The step is left at once, before the model has begun on the next sentence.
            parts.commands["replace"].trigger()
        self._run("step_words")

    def _marks(self) -> None:
        driving.choose(self._window, "mitigate")
        self._parts.editor.reveal(0, 0)
        self._take(
            "marks",
            Callout(self._mark(lambda mark: mark.is_metaphor and mark.label == "change"), "below"),
            Callout(self._mark(lambda mark: not mark.is_metaphor and mark.label == "change"), "above"),
            Callout(self._mark(lambda mark: mark.label == "preserve"), "below"),
            Callout(box_of(self._word.word, self._word.card).grown(2)),
            Callout(box_of(self._parts.sheets.legend).grown(-7, 7)),
        )

    def _replace(self) -> None:
        word = self._word
        driving.choose(self._window, "commenced")
        self._take(
            "replace",
            Callout(box_of(word.substitutes.list).grown(-2)),
            Callout(box_of(word.substitutes.own).grown(-3)),
            Callout(box_of(word.preview).grown(-1)),
            Callout(box_of(word.buttons["replace"]).grown(-1)),
            Callout(box_of(word.everywhere).grown(0, 3)),
            crop=self._page_and_panel(),
        )
        for words, substitute in (("commenced", "began"), ("substantial", "large")):
            driving.choose(self._window, words)
            word.substitutes.own.insert(substitute)
            self._run("replace")
        driving.choose(self._window, "mitigate")
        self._camera.take_cover(self._window)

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

    def _done(self) -> None:
        parts, done = self._parts, self._parts.sidebar.done
        driving.choose(self._window, "swallowed")
        self._run("keep")
        done.set_open(True)
        originals = [decision.original for decision in parts.article.work.decisions]
        done.list.chosen.emit(originals.index("commenced"))
        driving.settle(self._window)
        parts.editor.reveal(0, 0)
        self._take(
            "done",
            Callout(self._words("swallowed"), "below"),
            Callout(self._words("large")),
            Callout(box_of(done), "right"),
            Callout(box_of(parts.panel.decision.revert), "above"),
        )
        done.set_open(False)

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
            Callout(box_of(substitutes, substitutes.own).grown(0, 2)),
            Callout(box_of(self._word.buttons["explain"]), "above"),
            crop=self._page_and_panel(),
        )

    def _check(self) -> None:
        self._type_over("twelve", "twenty")
        self._type_over("nearest", "neerest")
        face = self._go_to_fact("twenty")
        self._take(
            "check",
            Callout(box_of(self._parts.sidebar.list).grown(-2), "right"),
            Callout(box_of(face.card)),
            Callout(box_of(face.now, face.original).grown(0, 3)),
            Callout(box_of(face.mend, face.keep), "right"),
        )
        self._run("step_words")
        self._type_over("twenty", "twelve")

    def _writing(self) -> None:
        parts = self._parts
        parts.editor.select(*self._span("twelve metres"))
        self._run("bold")
        parts.editor.put_caret(0)
        self._run("next_misspelling")
        self._take(
            "writing",
            Callout(box_of(parts.sheets.format_bar).grown(-7, 7), "right"),
            Callout(screenshots.layers(self._window)[-1].box),
            crop=box_of(parts.sheets)._replace(bottom=self._words("Another storm").top - 12),
        )
        driving.close_popup()
        self._type_over("neerest", "nearest")

    def _draft(self) -> None:
        parts, face = self._parts, self._parts.panel.decision
        self._window.navigation.go_to_first(parts.review.in_order())
        self._run("draft")
        if parts.current.decision is None:
            self._run("next_decision")
        self._take(
            "draft",
            Callout(box_of(parts.toolbar.draft), "below"),
            Callout(box_of(parts.notices.open["draft"]), "above"),
            Callout(box_of(face.card)),
            Callout(box_of(face.revert, face.again), "above"),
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
        )
        self._run("show_original")

    def _export(self) -> None:
        self._run("export_word")
        (dialog,) = self._window.findChildren(WordExport)
        dialog.field.box.setText("Sam Rivera")
        whole = box_of(self._window)
        self._take(
            "export",
            Callout(box_of(self._parts.toolbar.export), "below"),
            Callout(box_of(dialog.tracked, dialog.clean).grown(0, 3)),
            Callout(box_of(dialog.comments).grown(-1, 4)),
            Callout(box_of(dialog.field).grown(0, 3)),
            crop=whole._replace(right=box_of(self._parts.sheets).right, bottom=box_of(dialog).bottom + 50),
        )
        dialog.reject()

    def _habits(self) -> None:
        self._run("habits")
        (dialog,) = self._window.findChildren(HabitsDialog)
        self._take(
            "habits",
            Callout(box_of(dialog.table).grown(-4)),
            Callout(box_of(dialog.forget, dialog.forget_all)),
            Callout(box_of(dialog.learning).grown(0, 3)),
            crop=box_of(dialog).grown(24),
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

    def _dark(self) -> None:
        self._run("next", "dark")
        self._take("dark", Callout(box_of_menu(self._window, self._parts.commands.menus["view"]), "below"))
        self._run("light")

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
            Callout(box_of(parts.sidebar.done), "above"),
            Callout(box_of(parts.figures.saved).grown(-7, 10), "above"),
        )

    def _letter(self) -> None:
        """The finished letter, but for the date that the editor dropped on the way."""
        before, after = self._camera.quotations("letter.md")
        self._window.files.take(start_work(plain_source(before), "plain"))
        self._type_over(before, after.replace(" by 30 June", ""))
        self._run("show_original")
        face = self._go_to_fact("we will cancel")
        self._take("letter", Callout(box_of(face.card)), Callout(box_of(face.original)))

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

    def _type_over(self, old: str, new: str) -> None:
        self._parts.article.edit([Edit(*self._span(old), new)])
        driving.settle(self._window)

    def _go_to_fact(self, words: str) -> CheckPanel:
        items = [each for each in self._parts.steps.check.touching(*self._span(words)) if each.tag == "fact"]
        if not items:
            raise PlainerError(f"Check no longer finds the changed fact at “{words}”.")
        self._parts.editor.reveal(0, 0)
        self._window.navigation.open_step("check", items[0].place)
        driving.settle(self._window)
        (face,) = self._window.findChildren(CheckPanel)
        return face

    def _span(self, words: str) -> Span:
        start = self._parts.article.text.index(words)
        return Span(start, start + len(words))

    def _words(self, words: str) -> Box:
        return box_of_words(self._parts.editor, self._span(words))

    def _mark(self, is_wanted: Callable[[Mark], bool]) -> Box:
        marks = self._parts.review.marks
        number = next((n for n in self._parts.review.in_order() if is_wanted(marks.values[n])), None)
        if number is None:
            raise PlainerError("The sample article no longer has every kind of mark.")
        return box_of_words(self._parts.editor, marks.span(number))

    def _figures(self) -> Box:
        return box_of(self._parts.figures.length, self._parts.figures.known).grown(-7, 10)

    def _page_and_panel(self) -> Box:
        return box_of(self._parts.sheets, self._parts.panel)
