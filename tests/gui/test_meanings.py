import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from plainer.formats.opening import open_work
from plainer.gui import driving


def test_another_meaning_changes_the_substitutes_and_is_undone_and_saved(hands, tmp_path):
    hands.paste("He has a previous conviction for theft.")
    driving.choose(hands.window, "conviction")
    box, advice = hands.panel.meaning, hands.window.word_advice

    def shown():
        return box.line.text(), [option.text for option in advice.details.proposal.options]

    first, other = shown(), box.menu.actions()[1]
    sense = other.data()
    other.trigger()
    driving.wait_until(lambda: hands.parts.article.now.senses)
    hands.settle()
    assert advice.details.proposal.meanings[0].sense == sense
    assert all(now != before for now, before in zip(shown(), first, strict=True))
    hands.window.files.save_to(tmp_path / "a.plainer")
    assert open_work(tmp_path / "a.plainer")[0].article.senses == ((18, 28, sense),)
    hands.run("undo")
    assert shown() == first


def test_wordnets_wording_is_named_and_never_offered_as_a_definition(hands):
    hands.paste("They found an astrolabe and a clepsydra.")
    driving.choose(hands.window, "clepsydra")
    assert hands.panel.meaning.line.text().startswith("In WordNet’s words")
    hands.run("explain")
    assert hands.panel.explain.definition.text() == ""


def test_an_idiom_and_the_word_in_its_gap_are_decided_apart(hands):
    idiom = "swept the fiasco under the carpet"
    hands.paste(f"The minister {idiom}.")
    assert {idiom, "fiasco"} <= set(hands.marked)
    hands.click("fiasco")
    assert hands.current == "fiasco"
    hands.run("keep")
    assert idiom in hands.marked and "fiasco" not in hands.marked
    hands.run("undo")
    hands.click("swept")
    assert hands.current == idiom
    hands.run("keep")
    assert "fiasco" in hands.marked and idiom not in hands.marked
    hands.run("undo")
    hands.replace(idiom, "hide")
    assert (hands.text, "fiasco" in hands.marked) == ("The minister hid the fiasco.", True)


@pytest.mark.parametrize("keys", [["Ctrl+Shift+J"], ["Tab", "Space"]])
def test_another_meaning_is_chosen_by_keys_alone(hands, keys):
    hands.paste("He has a previous conviction for theft.")
    driving.choose(hands.window, "conviction")
    menu = hands.panel.meaning.menu
    second = menu.actions()[1].data()
    hands.editor.setFocus()
    for key in keys:
        hands.press(key)
    QTest.keyClick(menu, Qt.Key.Key_Down)
    QTest.keyClick(menu, Qt.Key.Key_Return)
    driving.wait_until(lambda: hands.parts.article.now.senses)
    assert hands.parts.article.now.senses[0].sense == second


def test_the_panel_and_the_lists_show_no_markup(hands):
    hands.paste("The *old* firm threw in the **towel** on [Monday](https://a.example).")
    hands.click("threw")
    assert hands.panel.word.text() == "threw in the towel"
    assert "threw in the towel" in [row.text for row in hands.parts.sidebar.list.rows]
    assert re.search(r">The old firm <b>[\w ]+</b> on Monday\.<", hands.panel.preview.text())
    hands.run("replace")
    assert hands.done[0].startswith("threw in the towel to") and "*" not in hands.done[0]
