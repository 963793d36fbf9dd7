"""`plainer self-test`: works the real window from the sample article to its exports."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from plainer.errors import PlainerError
from plainer.gui.launch import running_desktop
from plainer.gui.requirements import has_display

if TYPE_CHECKING:
    from plainer.gui.window import Window


def run_self_test() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    steps = {"analysing": _analyse, "replacing": _replace, "rewriting": _rewrite, "exporting": _export}
    stage = "opening the window"
    surprises: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda _, error, __: surprises.append(error)
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, running_desktop() as desktop:
            from plainer.gui.driving import wait_until
            from plainer.gui.state.habits import SharedHabits
            from plainer.gui.state.settings import Settings

            # The test must not use up the one offer of the language model, or leave recent files or habits.
            desktop.settings = Settings(Path(folder))
            desktop.habits = SharedHabits(Path(folder) / "habits.json")
            window = desktop.new_window()
            try:
                for name, step in steps.items():
                    stage = name
                    print(step(window, Path(folder)))
                    _raise_any_problem(window)
                    if surprises:
                        raise surprises[0]
            finally:
                window.close_without_asking()
                # Windows cannot delete the folder while a habit is being written in it.
                wait_until(lambda: not desktop.habits.is_busy)
    except Exception as error:
        cause = error if isinstance(error, PlainerError) else repr(error)
        print(f"plainer: the self-test failed at {stage}: {cause}", file=sys.stderr)
        return 1
    finally:
        sys.excepthook = usual_hook
    print("Plainer passed its self-test.")
    return 0


def _analyse(window: "Window", folder: Path) -> str:
    from plainer.gui.driving import run

    run(window, "sample")
    _require(window, window.parts.review.shown.any(), "The sample article got no marks.")
    return f"Analysed the sample article: {window.parts.review.shown.sum()} marks."


def _replace(window: "Window", folder: Path) -> str:
    from plainer.gui.driving import run

    article = window.parts.article
    for _ in window.parts.review.in_order():
        if window.word_advice.choice:
            break
        run(window, "next")
    _require(window, window.word_advice.choice, "No mark has a substitute.")
    uses_model = window.word_advice.details and window.word_advice.details.uses_model
    run(window, "replace")
    is_replaced = article.text != article.work.original and window.parts.editor.text == article.text
    _require(window, is_replaced, "Replace did not change the article.")
    return f"{article.work.decisions[0].summary} The language model is {'on' if uses_model else 'off'}."


def _rewrite(window: "Window", folder: Path) -> str:
    from plainer.gui.driving import run, wait_until

    parts, advice = window.parts, window.sentence_advice
    _require(window, parts.steps.shorten, "No sentence was offered for cutting.")
    before, count = parts.article.text, len(parts.steps.sentences)
    parts.commands["step_sentences"].trigger()
    for _ in range(count):
        # A rule's rewrite will do, so the sentence model is not waited for.
        wait_until(lambda: advice.offers or parts.is_settled)
        if advice.offers:
            break
        parts.commands["next"].trigger()
    _require(window, advice.offers, "No sentence has a rewrite.")
    parts.commands["replace"].trigger()
    _require(window, parts.article.text != before, "Use did not change the article.")
    run(window, "step_check")
    return f"Rewrote one of {count} hard sentences, and checked the article."


def _export(window: "Window", folder: Path) -> str:
    from plainer.formats.opening import open_document

    window.exports.write(folder / "report.html")
    _require(window, window.files.save_to(folder / "sample.plainer"), "The work was not saved.")
    for name in ("sample.docx", "sample.txt"):
        window.exports.write(folder / name)
    for name in ("sample.docx", "sample.txt", "sample.plainer"):
        is_same = open_document(folder / name).text.split() == window.parts.article.text.split()
        _require(window, is_same, f"{name} did not read back as it was written.")
    _print(window, folder / "sample.pdf")
    return "Exported to Word, text, PDF and a report, and saved the work."


def _print(window: "Window", path: Path) -> None:
    from plainer.formats.opening import open_document

    # Loading it is enough. Making a printer would look for the system's own, some of them on the network.
    import_module("PySide6.QtPrintSupport")
    window.exports.write(path)
    is_there = window.parts.article.text.split()[-1] in open_document(path).text
    _require(window, is_there, "The PDF did not read back.")


def _require(window: "Window", condition: object, failure: str) -> None:
    _raise_any_problem(window)
    if not condition:
        raise PlainerError(failure)


def _raise_any_problem(window: "Window") -> None:
    if notice := window.parts.notices.open.get("problem"):
        raise PlainerError(notice.message.text())
