"""Shows what Plainer has learned from the editor's choices, to forget it or to turn learning off."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QTableWidget, QTableWidgetItem, QWidget

from plainer.article.readers import READERS
from plainer.gui.dialogs.base import Dialog
from plainer.gui.state.habits import SharedHabits
from plainer.gui.widgets.basics import STRETCH, button, label, row
from plainer.house.habits import Habit

HEADINGS = ("Word", "Reader", "You chose")
ABOUT = (
    "A substitute that you chose leads the next time the word has the same meaning, for the same reader. "
    "Your own definitions come back in Explain. All of this stays on this computer, and no draft uses it."
)


class HabitsDialog(Dialog):
    def __init__(self, parent: QWidget, habits: SharedHabits) -> None:
        super().__init__(parent, "Your habits")
        self._habits = habits
        self._listed: list[Habit] = []
        self.learning = QCheckBox("Learn from my choices, and offer them again")
        self.learning.clicked.connect(habits.turn)
        self.table = QTableWidget(0, len(HEADINGS))
        self.table.setAccessibleName("Your habits")
        self.table.setHorizontalHeaderLabels(HEADINGS)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        for column in (0, 1):
            self.table.setColumnWidth(column, 170)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.verticalHeader().hide()
        self.forget = button("Forget", self._forget_selected)
        self.forget_all = button("Forget all", habits.forget_all)
        self.table.itemSelectionChanged.connect(self._enable)
        habits.changed.connect(self._fill)
        self.hold(
            label(ABOUT, "muted", wrap=True),
            self.learning,
            self.table,
            row(self.forget, self.forget_all, STRETCH),
        )
        self.fit(700, 500)
        self._fill()

    def _fill(self) -> None:
        now = self._habits.now
        self.learning.setChecked(now.is_on)
        listed = sorted({habit for habit, _ in now.choices}, key=lambda habit: (habit.lemma, habit))
        if listed != self._listed:
            self._listed = listed
            self.table.clearContents()
            self.table.setRowCount(len(listed))
            for number, habit in enumerate(listed):
                reader = READERS[habit.reader].title if habit.reader in READERS else habit.reader
                words = habit.words if habit.kind == "substitute" else f"Definition: {habit.words}"
                for column, text in enumerate((habit.form or habit.lemma, reader, words)):
                    self.table.setItem(number, column, QTableWidgetItem(text))
        self._enable()

    def _enable(self) -> None:
        self.forget.setEnabled(self.table.selectionModel().hasSelection())

    def _forget_selected(self) -> None:
        self._habits.forget(self._listed[index.row()] for index in self.table.selectionModel().selectedRows())
