"""The process that test_crashes.py kills. It edits in every way and saves, and prints how far it is."""

import sys
import time
from pathlib import Path

ARTICLE = "The council allocated a substantial sum to mitigate the damage. The cakes were eaten by the dog.\n"


def work_until_killed(path):
    from PySide6.QtTest import QTest

    from plainer.gui import driving
    from plainer.gui.launch import running_desktop

    with running_desktop() as desktop:
        window = desktop.new_window()
        editor = window.parts.editor
        editor.insertPlainText(ARTICLE)
        for word in ("allocated", "substantial", "mitigate"):
            start = ARTICLE.index(word)
            editor.select(start, start + len(word))
            editor.clicked.emit()
            window.parts.commands["keep"].trigger()
        driving.settle(window)
        driving.run(window, "step_sentences")
        while "cakes" not in editor.text[slice(*window.parts.current.place.span)]:
            driving.run(window, "next")
        driving.run(window, "replace")
        editor.select(ARTICLE.index("council"), ARTICLE.index(" allocated"))
        for command in ("bold", "heading_2"):
            driving.run(window, command)
        editor.select(len(editor.text), len(editor.text))
        for command in ("bullets", "italic"):
            driving.run(window, command)
        print(desktop.worker.pid, flush=True)
        for number in range(1_000_000):
            QTest.keyClicks(editor, f"{number} ")
            print(number, time.time(), flush=True)
            if path:
                window.files.save_to(path)
            rested = time.monotonic() + (0 if path else 0.05)
            driving.wait_until(lambda rested=rested: time.monotonic() >= rested)


if __name__ == "__main__":
    work_until_killed(Path(sys.argv[1]) if sys.argv[1:] else None)
