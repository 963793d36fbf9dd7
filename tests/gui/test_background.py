import threading

from PySide6.QtCore import QTimer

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
