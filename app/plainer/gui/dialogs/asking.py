"""The few questions that must be answered before anything else can happen."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

Button = QMessageBox.StandardButton


def about_unsaved(parent: QWidget, title: str) -> Button:
    buttons = Button.Save | Button.Discard | Button.Cancel
    return _ask(parent, f"Save your work on “{title}”?", buttons, Button.Save)


def file_to_open(parent: QWidget, folder: Path, kind: str, suffixes: Iterable[str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    name, _ = QFileDialog.getOpenFileName(parent, "Open", str(folder), f"{kind} ({patterns});;All files (*)")
    return Path(name) if name else None


def file_to_write(parent: QWidget, title: str, suggested: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps each ending to its name. A name typed without one of them gets the chosen one."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(filters))
    if not name or Path(name).suffix.lower() in kinds:
        return Path(name) if name else None
    path = Path(name + filters.get(chosen, suggested.suffix))
    # The file dialog checked the name without its ending.
    question = f"{path.name} already exists. Replace it?"
    return (
        None
        if path.exists() and _ask(parent, question, Button.Yes | Button.No, Button.No) != Button.Yes
        else path
    )


def _ask(parent: QWidget, question: str, buttons: Button, default: Button) -> Button:
    box = QMessageBox(QMessageBox.Icon.Question, "Plainer", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setDefaultButton(default)
    answer = Button(box.exec())
    box.deleteLater()
    return answer
