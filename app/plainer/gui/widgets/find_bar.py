"""The strip for find and replace."""

from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from plainer.gui.widgets.basics import button, label, named, row


class FindBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("findBar")
        self.wanted = named(QLineEdit(placeholderText="Find"), "Find")
        self.instead = named(QLineEdit(placeholderText="Replace with"), "Replace with")
        self.match_case = QCheckBox("Match case")
        self.whole_words = QCheckBox("Whole words")
        self.count = label(role="muted")
        self.count.setMinimumWidth(90)
        self.previous, self.next = button("‹ Previous", role="link"), button("Next ›", role="link")
        self.replace, self.replace_all = button("Replace"), button("Replace all")
        self.close_button = button("✕", role="link")
        self.close_button.setAccessibleName("Close find and replace")
        finding = (self.wanted, self.previous, self.next, self.count, self.match_case, self.whole_words)
        replacing = (self.instead, self.replace, self.replace_all, self.close_button)
        self.setLayout(row(*finding, *replacing, spacing=10, margins=(14, 6, 14, 6)))
        self.setTabOrder(self.wanted, self.instead)
        self.hide()
