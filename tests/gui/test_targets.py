import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plainer.article.work import Targets
from plainer.formats.work_file import pack_work, unpack_work
from plainer.gui import driving


def figures(hands):
    bar = hands.parts.figures
    return [
        QTextDocumentFragment.fromHtml(each.text()).toPlainText()
        for each in (bar.length, bar.grade, bar.known)
    ]


def set_targets(hands, **values):
    hands.run("targets")
    dialog = QApplication.activeModalWidget()
    for name, value in values.items():
        dialog.boxes[name].setValue(value)
    dialog.accept()
    hands.settle()


def follow(hands, figure):
    getattr(hands.parts.figures, figure).linkActivated.emit("items")
    hands.settle()


def test_figures_show_before_and_now_against_their_targets(hands):
    hands.paste("They will purchase an enormous boat.")
    set_targets(hands, length=4)
    driving.choose(hands.window, "enormous")
    hands.run("remove")
    length, grade, known = figures(hands)
    assert length == "Length 6 → 5 target 4"
    assert grade.endswith("target 4 ✓")
    assert "target 95%" in known
    assert hands.parts.figures.length.accessibleName() == "Length 5, at first 6. Target 4: not reached."
    hands.run("targets")
    dialog = QApplication.activeModalWidget()
    assert sum(band.count for band in dialog.chart.bands) == 5
    dialog.reject()


def test_each_target_can_be_changed_is_saved_and_the_steps_follow_it(sample):
    steps, standing = sample.parts.steps, sample.parts.standing
    cuts, sentences, needed = len(steps.shorten), len(steps.sentences), standing.now.changes_needed
    set_targets(sample, length=standing.now.length, grade=2.5, known=100, sentence=6)
    assert len(steps.shorten) == 0 < cuts
    assert len(steps.sentences) > sentences
    assert standing.now.changes_needed > needed
    assert figures(sample)[1].endswith("target 2.5")
    reopened = unpack_work(pack_work(sample.parts.article.work), "work")
    assert (reopened.targets, reopened.target_length) == (Targets(2.5, 1.0, 6), standing.now.length)
    sample.run("targets")
    dialog = QApplication.activeModalWidget()
    dialog.usual.click()
    dialog.accept()
    assert (sample.parts.article.work.targets, sample.parts.article.work.target_length) == (Targets(), None)


@pytest.mark.parametrize(
    ("figure", "step"), [("length", "shorten"), ("grade", "sentences"), ("known", "check")]
)
def test_each_figure_leads_to_what_would_improve_it(sample, figure, step):
    follow(sample, figure)
    assert sample.parts.steps.name == step
    assert sample.parts.steps.listed.current


def test_a_figure_and_its_target_are_reached_by_keyboard(sample):
    grade = sample.parts.figures.grade
    sample.parts.figures.length.setFocus()
    for _ in range(6):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        if grade.selectedText().startswith("target"):
            break
    QTest.keyClick(grade, Qt.Key.Key_Return)
    dialog = QApplication.activeModalWidget()
    assert dialog.focusWidget() is dialog.boxes["grade"]
    dialog.reject()


def test_with_every_mark_cleared_the_chart_and_the_figure_lead_on_to_the_target(hands):
    hands.paste("The council allocated a substantial sum to mitigate the damage. Its budget was modest.")
    set_targets(hands, known=100)
    while hands.marked:
        driving.choose(hands.window, hands.marked[0])
        hands.run("keep")
    needed = hands.parts.standing.now.changes_needed
    assert f"{needed} more" in figures(hands)[2]
    hands.run("targets")
    QTest.mouseClick(QApplication.activeModalWidget().chart, Qt.MouseButton.LeftButton)
    hands.settle()
    assert hands.parts.steps.name == "check"
    for _ in range(needed):
        follow(hands, "known")
        hands.run("explain")
        hands.type("a word\n", hands.panel.explain.definition)
        hands.settle()
    assert figures(hands)[2].endswith("100% target 100% ✓")
    follow(hands, "known")
    assert "is reached" in hands.messages


def test_a_grade_out_of_reach_leads_to_listing_shorter_sentences(hands):
    hands.paste("The little boy and his sister went to the park to play football after school.")
    set_targets(hands, grade=1)
    follow(hands, "grade")
    hands.answer("done", "Targets")
    dialog = QApplication.activeModalWidget()
    dialog.focusWidget().setValue(10)
    dialog.accept()
    hands.settle()
    assert len(hands.parts.steps.sentences) == 1


def test_a_target_out_of_range_is_refused():
    with pytest.raises(ValueError, match="known_share"):
        Targets(known_share=float("nan"))
