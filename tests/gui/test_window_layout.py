from collections import Counter

import pytest
from PySide6.QtGui import QAction, QColor, QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTextEdit,
)

from plainer import Edit
from plainer.gui import driving, theme
from plainer.gui.dialogs.about import About
from plainer.gui.dialogs.shortcuts import Shortcuts
from plainer.gui.state.steps import STEPS

CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QTextEdit)


def contrast(first, second):
    def luminance(colour):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_words_stand_out_from_whatever_is_behind_them(scheme):
    panels = ("surface", "side", "desk", "selected", "hover", "quiet", "change_card", "preserve_card")
    pairs = [(ink, ground) for ink in ("text", "muted", "accent", "complex") for ground in panels]
    pairs += [("text", fill) for fill in ("change", "preserve", "removed", "item")]
    pairs += [("good", ground) for ground in ("surface", "quiet", "selected")] + [("accent", "item")]
    pairs += [("on_accent", "accent"), ("metaphor", "surface")]
    assert [pair for pair in pairs if contrast(*(getattr(scheme, name) for name in pair)) < 4.5] == []


def test_switching_to_dark_repaints_the_marks(sample):
    def colours_on_the_page():
        image = sample.editor.viewport().grab().toImage()
        return {image.pixelColor(x, y).name() for x in range(0, image.width(), 3) for y in range(0, 300, 3)}

    assert theme.LIGHT.change in colours_on_the_page()
    sample.run("dark")
    assert {theme.DARK.change, theme.DARK.surface} <= colours_on_the_page()
    assert sample.editor.document().defaultFont().pixelSize() == sample.editor.pixels


def test_no_two_commands_share_a_key(hands):
    keys = Counter(
        key.toString() for action in hands.window.findChildren(QAction) for key in action.shortcuts()
    )
    assert [key for key, uses in keys.items() if uses > 1] == []


def open_on_an_item(hands, step):
    """In Check it is a changed fact, since a hard word has the panel of Words."""
    start = hands.text.index("twelve")
    hands.parts.article.edit([Edit(start, start + len("twelve"), "twenty")])
    hands.settle()
    hands.run(f"step_{step}")
    if step == "check":
        hands.parts.current.go(next(e for e in hands.parts.steps.check.in_order() if e.note == "fact").place)
        hands.settle()
    # Each layout inside another takes one more turn of the event loop.
    QTest.qWait(100)
    face = hands.parts.panel.faces[hands.parts.current.place.kind]
    assert face.isVisible()
    return face


def shown(parent, *kinds):
    return [widget for kind in kinds for widget in parent.findChildren(kind) if widget.isVisible()]


@pytest.mark.parametrize("step", STEPS)
def test_every_control_has_a_name_for_a_screen_reader(sample, step):
    open_on_an_item(sample, step)
    controls = [each for each in shown(sample.window.centralWidget(), *CONTROLS) if each.isEnabled()]
    names = [
        each.accessibleName() or (isinstance(each, QAbstractButton) and each.text()) for each in controls
    ]
    assert len(names) >= (21 if step == "words" else 20)
    assert all(names)


@pytest.mark.parametrize("step", STEPS)
def test_nothing_is_cut_off_at_1280_by_720(sample, step):
    sample.window.resize(1280, 720)
    face = open_on_an_item(sample, step)
    assert sample.window.size().toTuple() == (1280, 720)
    parts = [*shown(sample.window.centralWidget(), QAbstractButton), *shown(face, QLabel)]
    reader = sample.parts.toolbar.reader
    assert reader.visibleRegion().boundingRect() == reader.rect()
    assert len(parts) > 20
    for part in parts:
        seen, needed = part.visibleRegion().boundingRect(), part.minimumSizeHint()
        height = part.heightForWidth(part.width()) if part.hasHeightForWidth() else needed.height()
        assert seen == part.rect(), part.accessibleName() or part.text()
        assert seen.width() >= needed.width() and seen.height() >= height, (
            part.accessibleName() or part.text()
        )


def test_the_window_fits_a_small_screen_with_the_original_beside_it(sample):
    sample.run("show_original", "find")
    sample.window.resize(1280, 680)
    QApplication.processEvents()
    assert sample.window.size().toTuple() == (1280, 680)
    assert sample.editor.viewport().width() > 250


def test_the_decisions_stay_in_view_however_long_the_advice_is(sample):
    sample.window.resize(1280, 600)
    driving.choose(sample.window, "substantial")
    sample.run("more", "votes", "own")
    assert sample.window.height() == 600
    for part in (sample.panel.preview, sample.panel.buttons["keep"], sample.panel.substitutes.own):
        assert part.visibleRegion().boundingRect() == part.rect()


def test_nothing_is_cut_off_on_a_full_hd_screen_at_double_scale(sample):
    sample.window.resize(960, 490)
    sample.replace("purchase", "buy")
    driving.choose(sample.window, "substantial")
    toolbar, figures, offers = sample.parts.toolbar, sample.parts.figures, sample.panel.substitutes.list
    assert sample.window.size().toTuple() == (960, 490)
    for part in (toolbar.export, toolbar.draft, figures.grade, figures.known, sample.panel.buttons["remove"]):
        assert part.visibleRegion().boundingRect().width() >= part.sizeHint().width()
    assert offers.viewport().visibleRegion().boundingRect().height() >= offers.row_height


def test_text_size_and_order_are_remembered(hands, new_hands):
    hands.run("larger", "larger", "worst_first")
    pixels = hands.editor.pixels
    hands.window.close()
    again = new_hands()
    assert again.editor.document().defaultFont().pixelSize() == pixels == 19
    assert again.parts.review.order == "worst"


def test_one_key_goes_round_the_parts_of_the_window(sample):
    driving.choose(sample.window, "purchase")
    sample.press("F6")
    assert sample.panel.substitutes.list.hasFocus()
    sample.press("F6")
    assert sample.parts.sidebar.list.hasFocus()
    sample.press("Home")
    assert sample.current == sample.marked[0]
    sample.press("Esc")
    assert sample.editor.hasFocus()


def test_shortcuts_and_about(hands):
    hands.run("shortcuts", "about")
    assert "Next Item\nF8" in hands.window.findChild(Shortcuts).sheet.toPlainText()
    assert "Kuperman" in hands.window.findChild(About).sources.toPlainText()
    terms = hands.window.findChild(About).terms.text()
    assert ("non-commercial use only" in terms, "ASSET" in terms, "WordNet" in terms) == (True, True, False)


def test_a_document_handed_over_by_the_system_opens_without_displacing_work(qapp, hands, desktop, tmp_path):
    (tmp_path / "news.txt").write_text("From Finder.")
    hands.type("Mine.")
    qapp.file_given.connect(desktop.open_file)
    qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "news.txt")))
    assert [window.parts.article.text for window in desktop.windows] == ["Mine.", "From Finder."]


def test_the_clipboard_commands_reach_the_panels_of_macos(hands):
    roles = {hands.parts.commands[name].menuRole().name for name in ("cut", "copy", "paste", "select_all")}
    assert roles == {"TextHeuristicRole"}


def test_the_decisions_stay_in_one_place_from_word_to_word(sample):
    places = set()
    for command in ("next", "next", "more", "next", "explain", "next"):
        sample.parts.commands[command].trigger()
        sample.settle()
        QApplication.processEvents()
        keep = sample.panel.buttons["keep"]
        places.add(keep.mapTo(sample.window, keep.rect().center()).y())
    assert len(places) == 1
