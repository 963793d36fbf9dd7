"""The format bar and its keys, spelling, quotation marks and the editor's name."""

from zipfile import ZipFile

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from plainer.article.source import markdown_source
from plainer.article.work import start_work
from plainer.formats.markdown_export import as_markdown
from plainer.gui import theme
from plainer.gui.dialogs import asking
from plainer.gui.dialogs.editor_name import EditorName
from plainer.gui.dialogs.word_export import WordExport


def written(hands):
    return as_markdown(hands.parts.article.work).strip()


def select(hands, words):
    start = hands.text.index(words)
    hands.editor.select(start, start + len(words))


def font_at(hands, words):
    cursor = QTextCursor(hands.editor.document())
    cursor.setPosition(hands.text.index(words) + 1)
    return cursor.charFormat().font()


@pytest.fixture(params=["plain", "markdown"])
def writer(request, hands):
    if request.param == "markdown":
        hands.window.files.take(start_work(markdown_source("The dog ran home.", "a.md")))
    else:
        hands.paste("The dog ran home.")
    return hands


def test_bold_and_italics_show_and_are_one_step_each(writer):
    select(writer, "dog ran")
    writer.press("Ctrl+B")
    writer.caret(writer.text.index("ome"))
    writer.press("Ctrl+I")
    assert written(writer) == "The **dog ran** *home*."
    assert (font_at(writer, "dog").bold(), font_at(writer, "home").italic()) == (True, True)
    assert writer.editor.selection().start == writer.text.index("ome")
    toggles = writer.parts.sheets.format_bar.toggles
    assert (toggles["bold"].isChecked(), toggles["italic"].isChecked()) == (False, True)
    writer.press("Ctrl+Z")
    assert (written(writer), font_at(writer, "home").italic()) == ("The **dog ran** home.", False)


def test_with_no_selection_bold_is_for_what_is_typed_next(writer):
    writer.caret(len(writer.text))
    writer.type(" It was ")
    for keys in ("very late ", "by then."):
        writer.press("Ctrl+B")
        writer.type(keys)
    assert written(writer) == "The dog ran home. It was **very late** by then."
    assert (font_at(writer, "late").bold(), font_at(writer, "then").bold()) == (True, False)


def test_bold_that_was_never_typed_in_is_forgotten(writer):
    writer.caret(0)
    writer.press("Ctrl+B")
    writer.caret(len(writer.text))
    writer.settle()
    writer.caret(0)
    writer.type("So ")
    assert written(writer) == "So The dog ran home."


def test_a_heading_and_a_list_by_keys_and_by_the_bar(writer):
    bar = writer.parts.sheets.format_bar
    writer.caret(len(writer.text))
    writer.press("Ctrl+Alt+2")
    assert (bar.styles.text(), font_at(writer, "dog").bold()) == ("Heading 2 ▾", True)
    writer.type("\n")
    QTest.mouseClick(bar.toggles["numbers"], Qt.MouseButton.LeftButton)
    assert bar.toggles["numbers"].isChecked()
    writer.type("Sit\nStay\n\nGood dog.")
    lines = [line for line in written(writer).split("\n") if line]
    assert lines == ["## The dog ran home.", "1. Sit", "2. Stay", "Good dog."]
    select(writer, "dog ran")
    writer.press("Ctrl+Shift+N")
    writer.press("Ctrl+Shift+L")
    assert written(writer).startswith("- The dog ran home.\n")


def test_pasting_the_next_part_keeps_the_formatting_of_the_first(hands):
    hands.paste("The dog ran home.\n")
    select(hands, "dog")
    hands.press("Ctrl+B")
    hands.caret(len(hands.text))
    hands.paste("It slept.")
    assert written(hands) == "The **dog** ran home.\n\nIt slept."


def test_what_cannot_be_a_list_says_so(hands):
    hands.window.files.take(start_work(markdown_source("```\ncode\n```", "a.md")))
    hands.caret(6)
    bullets = hands.parts.sheets.format_bar.toggles["bullets"]
    bullets.click()
    hands.settle()
    assert ("cannot become" in hands.messages, bullets.isChecked()) == (True, False)


def test_alt_gr_types_its_sign_and_makes_no_heading(hands):
    both = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    for text, is_typing in (("@", True), ("2", False)):
        event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_2, both, text)
        event.ignore()
        hands.editor.event(event)
        assert event.isAccepted() == is_typing


def test_typed_quotation_marks_curl_and_one_undo_straightens(hands):
    hands.paste("“Go,” he said.")
    hands.type(' "It\'s late."')
    assert hands.text == "“Go,” he said. “It’s late.”"
    hands.press("Ctrl+Z")
    assert hands.text == '“Go,” he said. “It’s late."'


def underlined(hands):
    hands.settle()
    return [hands.text[slice(*span)] for span in hands.window.writing.spelling.underlined(0, len(hands.text))]


def open_menu(hands):
    hands.settle()
    (menu,) = (each for each in hands.editor.findChildren(QMenu) if each.isVisible())
    return menu, {action.iconText(): action for action in menu.actions() if not action.isSeparator()}


def test_a_misspelling_is_underlined_once_its_word_is_finished(hands):
    hands.type("They will recieve")
    assert underlined(hands) == []
    hands.type(" it")
    assert underlined(hands) == ["recieve"]
    image = hands.editor.viewport().grab().toImage()
    colours = {image.pixelColor(x, y).name() for x in range(200) for y in range(80)}
    assert theme.LIGHT.misspelt in colours


def test_a_misspelling_is_corrected_by_keyboard_alone(hands):
    hands.paste("They will recieve it tomorow.")
    for corrected in ("They will receive it tomorow.", "They will receive it tomorrow."):
        hands.press("Ctrl+;")
        menu, _ = open_menu(hands)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        hands.settle()
        assert hands.text == corrected
        hands.window.activateWindow()
        QTest.qWaitForWindowActive(hands.window)
    hands.run("next_misspelling")
    assert hands.messages == "No misspellings found."


@pytest.mark.parametrize("choice", ["Keep This Spelling", "Always Keep This Spelling"])
def test_a_kept_spelling_is_no_longer_underlined(hands, choice):
    hands.paste("We saw a rabit.")
    assert underlined(hands) == ["rabit"]
    hands.caret(hands.text.index("rabit") + 1)
    QApplication.sendEvent(
        hands.editor, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    )
    menu, actions = open_menu(hands)
    menu.close()
    actions[choice].trigger()
    assert underlined(hands) == []
    assert bool(hands.parts.house.lists.entries) == choice.startswith("Always")


def test_export_asks_once_for_the_name_that_changes_carry(hands, tmp_path, monkeypatch):
    def exported(name=None):
        hands.run("export_word")
        (dialog,) = (each for each in hands.window.findChildren(WordExport) if each.isVisible())
        assert dialog.field.isVisible() == (name is not None)
        hands.type(name or "", dialog.field.box)
        dialog.accept()
        with ZipFile(tmp_path / "a.docx") as file:
            return file.read("word/document.xml").decode()

    monkeypatch.setattr(asking, "file_to_write", lambda *_: tmp_path / "a.docx")
    hands.paste("The dog ran home.")
    hands.type(" Soon.")
    assert 'w:author="Ann &lt;Lee&gt;"' in exported("Ann <Lee>")
    assert 'w:author="Ann &lt;Lee&gt;"' in exported()
    assert hands.parts.article.work.editor == "Ann <Lee>"
    hands.run("editor_name")
    dialog = hands.window.findChild(EditorName)
    dialog.field.box.clear()
    dialog.accept()
    assert 'w:author="Editor"' in exported()


def test_a_file_for_an_installer_leaves_the_article_alone(hands, tmp_path):
    given = []
    hands.window.files.installers[".pack"] = given.append
    hands.type("Mine.")
    hands.window.files.open(tmp_path / "A.PACK")
    assert (given, hands.text) == ([tmp_path / "A.PACK"], "Mine.")
