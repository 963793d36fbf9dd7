"""The process that test_crashes.py kills. It decides, types and saves, and prints how far it is."""

import sys
import time
from pathlib import Path

ARTICLE = "The council allocated a substantial sum to mitigate the damage.\n"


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
        editor.select(len(ARTICLE), len(ARTICLE))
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
