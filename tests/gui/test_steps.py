"""What the four steps share: their tabs, lists, keys, and the way from one to the next."""

import pytest
from PySide6.QtWidgets import QApplication

from plainer.article.work import Targets
from plainer.gui.state.steps import Item
from plainer.gui.widgets.ink import Ink

PASSIVES = "The cakes were eaten by the children. It was late. The songs were sung by the men."


def tabs(hands):
    return {name: tab.count for name, tab in hands.parts.toolbar.steps.tabs.items()}


def inked(hands, ink):
    strokes = hands.editor.strokes(0, len(hands.text))
    return [hands.text[each.start : each.end] for each in strokes if ink in each.ink]


def test_a_new_article_opens_on_words_with_every_step_counted(sample):
    assert sample.parts.steps.name == "words"
    assert sample.current == sample.marked[0]
    assert sample.parts.sheets.legend.isVisible()
    counts = tabs(sample)
    for name in ("shorten", "sentences", "words"):
        sample.run(f"step_{name}")
        assert len(sample.parts.sidebar.list.rows) == counts[name] > 0
        assert sample.parts.toolbar.steps.tabs[name].isChecked()
    sample.run("step_shorten")
    sample.parts.article.open(sample.parts.article.work)
    assert sample.parts.steps.name == "words"


def test_each_step_shades_only_its_own_items(hands):
    hands.paste(f"{PASSIVES} They will mitigate it.")
    assert "mitigate" in inked(hands, Ink.CHANGE) and not inked(hands, Ink.ITEM)
    hands.press("Alt+2")
    assert inked(hands, Ink.ITEM) == [
        "The cakes were eaten by the children.",
        "The songs were sung by the men.",
    ]
    assert "mitigate" in inked(hands, Ink.COMPLEX) and not inked(hands, Ink.CHANGE)
    assert not hands.parts.sheets.legend.isVisible()


def test_the_same_keys_go_round_and_keep_in_every_step(sample):
    for name in ("shorten", "sentences", "words"):
        sample.run(f"step_{name}")
        first, text = sample.parts.current.place, sample.text
        sample.press("F8")
        assert sample.parts.sidebar.list.current_row == 1
        sample.press("Shift+F8")
        assert sample.parts.current.place == first
        sample.press("Ctrl+K")
        assert sample.parts.current.place not in (first, None)
        assert sample.text == text
    assert len(sample.done) == 3


def test_check_shades_its_items_and_has_the_same_keys(hands):
    hands.paste("It took a hour to mitigate it. We met in the the park. It was realy late.")
    hands.parts.article.set_targets(None, Targets(known_share=0.1))
    hands.press("Alt+4")
    items = [hands.text[each.start : each.end] for each in hands.parts.steps.check.in_order()]
    assert inked(hands, Ink.ITEM) == items and len(items) == tabs(hands)["check"] == 3
    assert not inked(hands, Ink.CHANGE) and not inked(hands, Ink.COMPLEX)
    first, text = hands.parts.current.place, hands.text
    hands.press("F8")
    assert hands.parts.sidebar.list.current_row == 1
    hands.press("Shift+F8")
    assert hands.parts.current.place == first
    hands.press("Ctrl+K")
    assert (hands.text, hands.current, inked(hands, Ink.ITEM)) == (text, items[1], items[1:])
    hands.press("Ctrl+Return")
    hands.press("Ctrl+1")
    hands.press("Ctrl+Return")
    assert hands.text == "It took a hour to mitigate it. We met in the park. It was really late."
    assert (len(hands.done), inked(hands, Ink.ITEM)) == (3, [])


def test_the_panel_follows_the_caret_in_the_terms_of_the_open_step(hands):
    hands.paste(PASSIVES)
    panel = hands.parts.panel
    for step, face, current in (
        ("sentences", panel.sentence, "It was late."),
        ("shorten", panel.cut, "It was late."),
        ("words", panel.word, "late"),
    ):
        hands.run(f"step_{step}")
        hands.click("late")
        assert (face.isVisible(), hands.current) == (True, current)


def test_a_selected_word_has_its_substitutes_in_any_step(hands):
    hands.paste("The boat was purchased by the children.")
    hands.run("step_sentences")
    hands.editor.select(13, 22)
    hands.editor.clicked.emit()
    hands.settle()
    assert hands.current == "purchased" and hands.panel.isVisible()


def test_an_emptied_step_says_what_comes_next_and_leads_there(hands):
    hands.paste(f"{PASSIVES} They will mitigate it.")
    idle = hands.parts.panel.idle
    hands.run("step_shorten")
    assert "within its target" in idle.message.text()
    for name in ("Sentences", "Words", "Check"):
        assert idle.next_step.isVisible() and idle.next_step.text() == f"Go to {name}"
        assert idle.accessibleDescription().startswith(idle.heading.text())
        idle.next_step.click()
        hands.settle()
        assert hands.parts.steps.name == name.lower()
        while name != "Check" and hands.parts.current.place:
            hands.run("keep")
    assert [tabs(hands)[name] for name in ("shorten", "sentences", "words")] == [0, 0, 0]


def test_a_step_that_was_skipped_is_named(hands):
    hands.paste(f"{PASSIVES} They will mitigate it.")
    while hands.marked:
        hands.run("keep")
    assert "Sentences still has 2 items." in hands.parts.panel.idle.key.text()


def test_a_step_opened_before_it_is_read_goes_to_its_first_item(hands):
    hands.paste(PASSIVES, wait=False)
    hands.run("step_sentences")
    assert hands.current == "The cakes were eaten by the children."


def test_the_buttons_stand_in_one_place_in_every_step(sample):
    panel, places = sample.parts.panel, set()
    for step, first in (("shorten", panel.cut.cut), ("sentences", panel.sentence.use), ("words", None)):
        sample.run(f"step_{step}")
        for _ in range(3):
            QApplication.processEvents()
            button = first or sample.panel.buttons["replace"]
            places.add(button.mapTo(sample.window, button.rect().topLeft()).toTuple())
            sample.run("next")
    assert len(places) == 1


def test_done_is_folded_until_asked_for_and_takes_one_decision_back(hands):
    hands.paste(PASSIVES)
    done = hands.parts.sidebar.done
    assert not done.isVisible()
    hands.run("step_sentences", "replace", "replace")
    assert (done.heading.text(), done.list.isVisible()) == ("DONE · 2", False)
    done.toggle.click()
    done.list.chosen.emit(0)
    assert "were eaten by" in hands.parts.panel.decision.old.text()
    hands.run("revert")
    assert hands.text == "The cakes were eaten by the children. It was late. The men sang the songs."
    assert tabs(hands)["sentences"] == 1


def test_the_menu_above_the_list_puts_the_worst_first(sample):
    sample.run("step_sentences")
    sidebar, listed = sample.parts.sidebar, sample.parts.steps.sentences
    sidebar.order.menu().actions()[1].trigger()
    worst = max(listed.in_order(), key=lambda item: item.weight)
    sidebar.list.chosen.emit(0)
    assert sample.parts.current.place == worst.place
    assert sidebar.order.text() == "worst first ▾"


@pytest.mark.parametrize(("name", "left"), [("sentences", ["Dogs often bark."]), ("check", [])])
def test_items_follow_typing_and_only_a_sentence_outlasts_a_change_in_it(hands, name, left):
    hands.paste("Cats nap. Dogs bark.")
    listed = hands.parts.steps.lists[name]
    listed.set_items([Item(10, 20, "", "note")])
    hands.caret(0)
    hands.type("Old ")
    assert [hands.text[item.start : item.end] for item in listed.in_order()] == ["Dogs bark."]
    hands.caret(hands.text.index("bark"))
    hands.type("often ")
    assert [hands.text[item.start : item.end] for item in listed.in_order()] == left


def test_the_steps_fit_the_smallest_window(sample):
    sample.window.resize(900, 470)
    sample.run("step_sentences")
    QApplication.processEvents()
    toolbar, face = sample.parts.toolbar, sample.parts.panel.sentence
    assert sample.window.size().toTuple() == (900, 470)
    for part in (*toolbar.steps.tabs.values(), toolbar.export, toolbar.draft, face.use_and_edit, face.cut):
        assert part.visibleRegion().boundingRect().width() >= part.sizeHint().width()
