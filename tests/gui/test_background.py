import threading

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from plainer.gui import driving
from plainer.gui.control import files


def test_the_editor_can_type_during_a_slow_save_and_that_typing_is_still_unsaved(
    hands, tmp_path, monkeypatch
):
    hands.paste("The dog ran.")
    typed, export = threading.Event(), files.export

    def slow_export(*arguments, **options):
        assert typed.wait(60)
        return export(*arguments, **options)

    def go_on_working():
        hands.type("!")
        closed.append(hands.window.close())
        typed.set()

    closed = []
    monkeypatch.setattr(files, "export", slow_export)
    QTimer.singleShot(0, go_on_working)
    assert hands.window.files.save_to(tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_text().strip() == "The dog ran."
    assert "!" in hands.text and not hands.window.files.is_saved
    assert closed == [False]


def test_the_window_answers_while_a_file_is_read_and_asks_before_dropping_what_was_typed(
    hands, tmp_path, monkeypatch
):
    (tmp_path / "a.txt").write_text("From the file.")
    typed, open_work = threading.Event(), files.open_work

    def slow_open(*arguments, **options):
        assert typed.wait(60)
        return open_work(*arguments, **options)

    def go_on_working():
        driving.wait_until(lambda: "Opening a.txt" in hands.messages)
        hands.type("Mine.")
        typed.set()

    monkeypatch.setattr(files, "open_work", slow_open)
    monkeypatch.setattr(files.asking, "about_unsaved", lambda *_: QMessageBox.StandardButton.Cancel)
    QTimer.singleShot(0, go_on_working)
    hands.window.files.open(tmp_path / "a.txt")
    assert (hands.text, hands.messages) == ("Mine.", "")
