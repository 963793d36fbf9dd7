import pytest
from PySide6.QtWidgets import QApplication

from plainer.gui import driving
from plainer.gui.state.habits import SharedHabits
from plainer.house.habit_store import habits_file, load_habits

TEXT = "She purchased a hat. He purchases a boat."
BEFORE = "you chose this before"


def stored(hands):
    driving.wait_until(lambda: not hands.parts.habits.is_busy)
    return [(habit.lemma, habit.words) for habit, _ in load_habits().choices]


def first_row(hands, word="purchases"):
    driving.choose(hands.window, word)
    return hands.panel.substitutes.list.rows[0].spoken


@pytest.fixture
def taught(hands):
    hands.paste(TEXT)
    hands.replace("purchased", "pick up")
    return hands


def test_a_choice_leads_at_the_next_use_and_in_another_window_and_says_so(taught, new_hands):
    assert first_row(taught) == f"picks up, {BEFORE}"
    assert "which you chose before" in taught.panel.accessibleDescription()
    assert stored(taught) == [("purchase", "pick up")]
    assert "hat" not in habits_file().read_text()
    other = new_hands()
    other.paste("They will purchase food.")
    assert first_row(other, "purchase") == f"pick up, {BEFORE}"
    other.run("replace")
    assert other.text == "They will pick up food."


def test_the_next_start_remembers(taught):
    stored(taught)
    later = SharedHabits()
    later.reload()
    driving.wait_until(lambda: not later.is_busy)
    assert later.now == taught.parts.habits.now


def test_undo_and_taking_back_unlearn_and_redo_learns_again(taught):
    taught.run("undo")
    assert BEFORE not in taught.panel.substitutes.list.rows[0].spoken
    assert stored(taught) == []
    taught.run("redo")
    assert BEFORE in first_row(taught)
    taught.parts.article.set_reader("b2")
    taught.click("picked")
    taught.run("revert")
    assert stored(taught) == []
    taught.run("undo")
    assert stored(taught) == [("purchase", "pick up")]


def test_typing_over_a_choice_does_not_unlearn_it(taught):
    taught.editor.select(0, taught.text.index(" a hat"))
    taught.type("We saw")
    assert (taught.done, stored(taught)) == ([], [("purchase", "pick up")])


def test_a_draft_neither_uses_nor_teaches_a_habit(taught):
    taught.run("draft")
    assert "picks up" not in taught.text
    assert stored(taught) == [("purchase", "pick up")]


def test_an_own_definition_comes_back_in_another_article(hands, new_hands):
    hands.paste("The erosion is bad.")
    hands.click("erosion")
    hands.run("explain")
    hands.type("wearing away\n", hands.panel.explain.definition)
    other = new_hands()
    other.paste("The erosion is worse.")
    other.click("erosion")
    other.run("explain")
    explain = other.panel.explain
    assert (explain.definition.text(), explain.origin.text()) == ("wearing away", "you wrote this before")


def test_habits_can_be_seen_turned_off_and_cleared(taught):
    taught.run("habits")
    dialog = QApplication.activeModalWidget()
    assert [dialog.table.item(0, column).text() for column in (0, 2)] == ["purchase", "pick up"]
    dialog.learning.click()
    dialog.close()
    assert BEFORE not in first_row(taught)
    taught.replace("purchases", "rent")
    assert (stored(taught), load_habits().is_on) == ([("purchase", "pick up")], False)
    taught.run("undo", "habits")
    dialog = QApplication.activeModalWidget()
    dialog.learning.click()
    taught.settle()
    assert BEFORE in taught.panel.substitutes.list.rows[0].spoken
    dialog.table.selectRow(0)
    dialog.forget.click()
    assert (dialog.table.rowCount(), stored(taught)) == (0, [])
    dialog.close()


def test_damage_is_reported_and_forget_all_leaves_no_word_behind(hands, home):
    habits_file().parent.mkdir(exist_ok=True)
    habits_file().write_text('{"secret')
    hands.paste(TEXT)
    hands.replace("purchased", "pick up")
    assert stored(hands) == [("purchase", "pick up")]
    assert "could not be read" in hands.messages
    hands.parts.habits.forget_all()
    assert stored(hands) == []
    assert not any(b"secret" in each.read_bytes() for each in home.glob("habits*"))
