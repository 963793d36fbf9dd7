import errno
import os

import docx
import pytest
from PySide6.QtCore import QMimeData, QTimer, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from plainer.gui import driving
from plainer.gui.dialogs.lists import GlossaryDialog, HouseDialog
from plainer.gui.dialogs.word_export import WordExport
from plainer.house.lists import HouseEntry

Button = QMessageBox.StandardButton


def answer_the_question(button):
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().button(button).click())


@pytest.fixture
def name_file(monkeypatch):
    """Stands in for the editor at the system's file dialog."""

    def name(path):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return name


def test_keep_outlasts_a_new_paragraph_saving_and_reopening(hands, new_hands, tmp_path, name_file):
    hands.paste("The habitat is shrinking.")
    driving.choose(hands.window, "habitat")
    hands.run("keep")
    hands.caret(0)
    hands.type("A new start.\n")
    name_file(tmp_path / "work")
    hands.press("Ctrl+S")
    assert hands.parts.figures.saved.text() == "Offline · Saved"
    again = new_hands()
    name_file(tmp_path / "work.plainer")
    again.run("open")
    assert again.done == ["habitat, kept"]
    assert "habitat" not in again.marked
    assert again.parts.settings.recent_files == [tmp_path / "work.plainer"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_dropped_file_is_read_rightly_and_left_alone(hands, tmp_path, encoding):
    path = tmp_path / "menu.txt"
    path.write_bytes(data := "The café is open.\r\n".encode(encoding))
    drop = QMimeData()
    drop.setUrls([QUrl.fromLocalFile(path)])
    hands.editor.insertFromMimeData(drop)
    driving.wait_until(lambda: hands.text)
    hands.type("Hi. ")
    assert hands.text.strip() == "Hi. The café is open."
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("name", "data"), [("gone.txt", None), ("x.txt", b"\x89PNG\0\0\1\2"), ("x.pdf", b"%PDF-1.7")]
)
def test_a_file_that_cannot_be_read_is_named_and_the_article_stays(hands, tmp_path, name, data):
    hands.type("Mine.")
    if data:
        (tmp_path / name).write_bytes(data)
    hands.window.files.open(tmp_path / name)
    assert name in hands.messages
    assert hands.text == "Mine."


def test_closing_asks_about_unsaved_work(hands, tmp_path, name_file):
    hands.type("Mine.")
    answer_the_question(Button.Cancel)
    assert not hands.window.close()
    name_file("")
    answer_the_question(Button.Save)
    assert not hands.window.close()
    name_file(tmp_path / "mine.txt")
    answer_the_question(Button.Save)
    assert hands.window.close()
    assert (tmp_path / "mine.txt").read_text().strip() == "Mine."


def test_plain_text_does_not_count_as_saving_the_decisions(hands, tmp_path):
    hands.paste("The habitat is shrinking.")
    driving.choose(hands.window, "habitat")
    hands.run("keep")
    assert not hands.window.files.save_to(tmp_path / "words.txt")
    assert "decisions" in hands.messages
    assert hands.window.isWindowModified()


def test_a_full_disk_is_explained_with_the_work_still_open(hands, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands.type("Mine.")
    monkeypatch.setattr(os, "fsync", fail)
    assert not hands.window.files.save_to(tmp_path / "mine.plainer")
    assert "disk is full" in hands.messages
    assert (hands.text, hands.window.isWindowModified()) == ("Mine.", True)


def test_two_windows_on_one_file_do_not_overwrite_each_other_unasked(hands, new_hands, tmp_path):
    path = tmp_path / "shared.plainer"
    hands.type("One.")
    hands.window.files.save_to(path)
    other = new_hands()
    other.window.files.open(path)
    other.type("Theirs. ")
    other.run("save")
    theirs = path.read_bytes()
    hands.type(" Mine.")
    hands.run("save")
    assert "changed by another" in hands.messages
    assert path.read_bytes() == theirs
    hands.answer("problem", "Save anyway")
    assert path.read_bytes() != theirs


def test_export_to_word_tracks_typing_and_cells_cannot_be_joined(hands, tmp_path, name_file):
    document = docx.Document()
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Left side", "Right side"
    document.save(tmp_path / "table.docx")
    hands.window.files.open(tmp_path / "table.docx")
    text = hands.text
    hands.caret(text.index("Right"))
    hands.press("Backspace")
    assert hands.text == text
    assert "cannot be joined" in hands.messages
    hands.editor.select(text.index("side"), text.index("Right") + len("Right "))
    hands.type("hand")
    assert hands.text == "hand\n"  # A selection that leaves its cell takes whole cells.
    name_file(tmp_path / "out.docx")
    hands.run("export_word")
    hands.window.findChild(WordExport).accept()
    left = docx.Document(tmp_path / "out.docx").tables[0].cell(0, 0)._tc
    assert "".join(left.xpath(".//w:ins//w:t/text()")) == "hand"


def test_the_report_has_the_figures(hands, tmp_path, name_file):
    hands.paste("They will purchase a boat.")
    hands.replace("purchase", "buy")
    name_file(tmp_path / "report.html")
    hands.run("export_report")
    assert "Reading grade" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_an_easier_version_keeps_the_decisions_and_not_the_file(hands, tmp_path):
    hands.paste("They will purchase a boat.")
    hands.replace("purchase", "buy")
    hands.window.files.save_to(tmp_path / "boat.plainer")
    hands.run("easier")
    assert hands.parts.toolbar.reader.currentData() == "grade-3"
    assert hands.done == ["purchase to buy, replaced"]
    assert hands.window.files.path is None
    assert hands.window.isWindowModified()


def test_the_glossary_can_be_edited(hands):
    hands.type("Clay is soft.")
    hands.run("glossary")
    dialog = hands.window.findChild(GlossaryDialog)
    dialog.table.fill([("clay", "")])
    dialog.accept()
    assert "no definition" in dialog.message.text()
    dialog.table.item(0, 1).setText("sticky earth")
    dialog.accept()
    assert [each.meaning for each in hands.parts.article.work.glossary] == ["sticky earth"]


def test_editing_house_lists_keeps_what_another_window_added(hands, desktop):
    desktop.house.change(add=[HouseEntry("known", "old")])
    hands.run("house_lists")
    dialog = hands.window.findChild(HouseDialog)
    desktop.house.change(add=[HouseEntry("keep", "theirs")])
    dialog.tables["known"].fill([("new", "")])
    dialog.accept()
    assert {entry.word for entry in desktop.house.lists.entries} == {"new", "theirs"}
