import re
from html import escape

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from plainer.article.readers import READERS
from plainer.gui import driving
from plainer.gui.widgets.substitutes import NO_SAFE_SUBSTITUTE
from plainer.house.lists import HouseEntry

HARD = "The council allocated a substantial sum to mitigate the damage."


@pytest.fixture
def house_style(desktop):
    """Two changes that any draft of the sample makes, however sure the models are."""
    rules = (("commence", "begin"), ("purchase", "buy"))
    desktop.house.change(add=[HouseEntry("replace", *rule) for rule in rules])


def choose_reader(hands, name):
    menu = hands.parts.toolbar.reader
    menu.setCurrentIndex(menu.findData(name))
    menu.activated.emit(menu.currentIndex())
    hands.settle()


def test_next_and_previous_go_round_the_marks(hands):
    hands.paste(HARD)
    visited = []
    for _ in hands.marked:
        visited.append(hands.current)
        hands.press("F8")
    assert visited == hands.marked
    assert hands.current == visited[0]
    hands.press("Shift+F8")
    assert hands.current == visited[-1]


def test_ten_marks_by_keyboard_alone_each_announced(sample):
    before = len(sample.marked)
    for number in range(10):
        said, safe = sample.panel.accessibleDescription(), sample.panel.substitutes.safe
        assert said.startswith(sample.current)
        assert sample.window.word_advice.mark.label in said
        assert (safe[0].text if safe else "No safe substitute") in said
        sample.press("Ctrl+Return" if safe and number % 2 else "Ctrl+K")
    assert len(sample.done) == 10
    assert len(sample.marked) < before


def test_the_advice_has_its_odds_and_its_reasons(hands):
    hands.paste(HARD)
    hands.click("mitigate")
    mark, card = hands.window.word_advice.mark, hands.panel.card.text()
    label, odds = re.search(r"<b>(\w+)\.</b>.*Editors change (\d+)% of words like it", card).groups()
    assert (label.lower(), int(odds) / 100) == (mark.label, pytest.approx(mark.change, abs=0.011))
    assert escape(mark.reasons[-1]) in card


def test_the_preview_is_the_sentence_that_replace_makes(hands):
    hands.paste("They will purchase a boat.")
    hands.click("purchase")
    words = hands.panel.substitutes.offer.text
    assert f"They will <b>{words}</b> a boat." in hands.panel.preview.text()
    QTest.mouseClick(hands.panel.buttons["replace"], Qt.MouseButton.LeftButton)
    assert hands.text == f"They will {words} a boat."
    assert hands.done == [f"purchase to {words}, replaced"]


def test_own_substitute_mends_the_article_in_one_undo_step(hands):
    hands.paste("It was a candid reply.")
    hands.click("candid")
    hands.press("Ctrl+T")
    hands.type("honest", hands.panel.substitutes.own)
    hands.settle()
    assert "an honest" in hands.panel.preview.text()
    hands.press("Return")
    assert hands.text == "It was an honest reply."
    hands.press("Ctrl+Z")
    assert (hands.text, hands.done) == ("It was a candid reply.", [])


@pytest.mark.parametrize(
    ("typed", "exactly", "result"),
    [("begin", False, "had begun"), ("begin", True, "had begin"), ("got going", False, "had got going")],
)
def test_an_own_substitute_is_inflected_unless_its_form_was_meant(hands, typed, exactly, result):
    hands.paste("The work had commenced.")
    hands.click("commenced")
    substitutes = hands.panel.substitutes
    hands.type(typed, substitutes.own)
    hands.settle()
    assert substitutes.exactly.isVisible() == (typed == "begin")
    if exactly:
        substitutes.exactly.click()
    hands.run("replace")
    assert hands.text == f"The work {result}."


def test_a_replacement_is_right_after_typing_earlier_in_the_article(hands):
    hands.paste("It rained. They will purchase a boat.")
    hands.click("purchase")
    words = hands.panel.substitutes.offer.text
    hands.caret(0)
    hands.type("Oh. ")
    hands.run("replace")
    assert hands.text == f"Oh. It rained. They will {words} a boat."


def test_keep_is_one_undo_step(hands):
    hands.paste(HARD)
    hands.click("mitigate")
    hands.run("keep")
    assert "mitigate" not in hands.marked
    assert hands.done == ["mitigate, kept"]
    hands.run("undo")
    assert "mitigate" in hands.marked


def test_remove_mends_spacing_and_the_article(hands):
    hands.paste("It was an enormous mistake.")
    hands.click("enormous")
    hands.run("remove")
    assert hands.text == "It was a mistake."


def test_a_word_in_the_glossary_is_settled_wherever_it_stands(hands):
    hands.paste("The erosion is bad. We cannot stop the erosion.")
    hands.click("erosion")
    hands.run("explain")
    hands.panel.explain.in_glossary.click()
    hands.settle()
    assert (hands.marked, len(hands.parts.article.work.glossary)) == ([], 1)


def test_explain_adds_to_the_glossary_or_in_line(hands):
    hands.paste("The erosion is bad. The habitat is small.")
    hands.click("erosion")
    hands.press("Ctrl+E")
    assert hands.panel.explain.definition.text()
    assert not hands.panel.preview.isVisible()
    hands.type("wearing away\n", hands.panel.explain.definition)
    assert [(each.term, each.meaning) for each in hands.parts.article.work.glossary] == [
        ("erosion", "wearing away")
    ]
    hands.click("habitat")
    hands.run("explain")
    hands.type("home", hands.panel.explain.definition)
    hands.panel.explain.in_line.click()
    hands.settle()
    assert hands.text == "The erosion is bad. The habitat (home) is small."
    hands.click("habitat")
    hands.run("revert")
    assert hands.text == "The erosion is bad. The habitat is small."
    hands.run("undo", "undo", "undo")
    assert hands.parts.article.work.glossary == ()


def test_everywhere_inflects_each_place_and_spares_another_part_of_speech(hands):
    text = "They purchase food. She purchased a hat. The purchase was cheap."
    hands.paste(text)
    hands.click("purchase")
    hands.press("Ctrl+L")
    hands.replace("purchase", "buy")
    assert hands.text == "They buy food. She bought a hat. The purchase was cheap."
    hands.run("undo")
    assert hands.text == text


def test_any_word_or_selection_can_be_looked_up(hands):
    hands.paste("The dog lives in the vicinity of the park.")
    hands.click("dog")
    assert hands.panel.word.text() == "dog"
    assert "Not marked" in hands.panel.card.text()
    assert "<b>" in hands.panel.meaning.line.text()
    hands.editor.select(hands.text.index("n the vic"), hands.text.index("f the park"))
    hands.editor.moved.emit()
    hands.settle()
    assert hands.panel.word.text() == "in the vicinity of"
    assert hands.window.word_advice.details.proposal.options


def test_no_safe_substitute_points_to_explain(hands):
    hands.paste("The zxqvorble was there in the park all day.")
    hands.click("zxqvorble")
    assert hands.panel.substitutes.message.text() == NO_SAFE_SUBSTITUTE
    assert not hands.panel.buttons["replace"].isEnabled()
    assert hands.panel.buttons["explain"].property("role") == "primary"


def test_weak_substitutes_are_folded_and_the_votes_are_shown_on_request(hands):
    hands.paste(HARD)
    hands.click("substantial")
    substitutes, offers = hands.panel.substitutes, hands.window.word_advice.details.proposal.options
    assert not any(row.offer.suggestion.weak for row in substitutes.list.rows)
    substitutes.more.click()
    assert [row.offer for row in substitutes.list.rows] == list(offers)
    hands.press("Ctrl+2")
    assert substitutes.offer == offers[1]
    hands.panel.votes.toggle.click()
    assert hands.panel.votes.table.isVisible()
    assert offers[0].suggestion.votes[0][0] in hands.panel.votes.table.text()


def test_the_next_mark_is_ready_before_it_is_reached(sample):
    sample.parts.commands["next"].trigger()
    assert sample.window.word_advice.details.has_options


def test_a_weaker_reader_gets_more_marks_and_a_learner_sees_levels(sample):
    assert sample.parts.toolbar.reader.count() == len(READERS)
    choose_reader(sample, "grade-8")
    few = len(sample.marked)
    choose_reader(sample, "grade-2")
    assert len(sample.marked) > few
    choose_reader(sample, "a2")
    driving.choose(sample.window, "purchase")
    assert re.search(", ~[ABC][12], ", sample.panel.substitutes.list.rows[0].spoken)


def test_filters_and_worst_first(sample):
    review, chips = sample.parts.review, sample.parts.sheets.legend.chips
    chips["complex"].click()
    assert sample.marked
    assert all(review.marks.values[number].is_metaphor for number in review.in_order())
    chips["complex"].click()
    chips["preserve"].click()
    sample.run("worst_first")
    marks = [review.marks.values[number] for number in review.in_order()]
    assert {mark.label for mark in marks} == {"change"}
    assert [mark.change for mark in marks] == sorted((mark.change for mark in marks), reverse=True)
    assert sample.parts.sidebar.list.rows[0].text.lower() == marks[0].text.lower()


def test_a_repeated_word_is_one_row_whose_clicks_visit_each_place(sample):
    words = sample.parts.sidebar.list
    row = max(range(len(words.rows)), key=lambda number: words.rows[number].times)
    assert "×" in words.rows[row].spoken
    places = set()
    for _ in range(words.rows[row].times):
        words.chosen.emit(row)
        places.add(sample.parts.current.word)
    assert len(places) == words.rows[row].times


def test_house_lists_shape_marks_and_substitutes(hands, desktop):
    hands.paste(HARD)
    hands.click("mitigate")
    hands.run("house_known")
    assert "mitigate" not in hands.marked
    desktop.house.change(add=[HouseEntry("replace", "allocate", "set aside")])
    hands.click("allocated")
    assert hands.panel.substitutes.list.rows[0].spoken == "set aside, from your house list"


def test_a_draft_is_one_undo_step_and_each_change_can_be_taken_back(house_style, sample):
    original = sample.text
    sample.run("draft")
    drafted, count = sample.text, len(sample.done)
    assert count > 1
    assert "would be calamitous" in drafted
    first = sample.parts.current.decision
    sample.run("revert")
    assert sample.text.startswith(original[: first.start + len(first.original)])
    assert len(sample.done) == count - 1
    assert sample.messages == "", "The draft's Undo button would no longer undo the draft"
    sample.run("undo")
    assert sample.text == drafted
    sample.run("undo")
    assert (sample.text, sample.done) == (original, [])


def test_choosing_another_substitute_goes_back_to_the_first_word(hands):
    hands.paste("It was a candid reply.")
    hands.replace("candid", "honest")
    hands.press("F9")
    hands.run("reconsider")
    assert (hands.text, hands.current, hands.done) == ("It was a candid reply.", "candid", [])
    assert hands.panel.isVisible()


def test_the_newest_decision_is_in_view(sample):
    sample.window.resize(1280, 560)
    sample.parts.sidebar.done.set_open(True)
    for _ in range(7):
        sample.run("keep")
    done = sample.parts.sidebar.done.list
    assert done.viewport().rect().contains(done.visualRect(done.model().index(6)).center())


def test_typing_during_a_draft_is_kept(house_style, sample):
    sample.parts.commands["draft"].trigger()
    sample.caret(0)
    sample.type("News\n")
    sample.settle()
    assert sample.text.startswith("News\n")
    assert sample.done
    for decision in sample.parts.article.work.decisions:
        assert sample.text[decision.start : decision.end] == decision.replacement


def test_markup_in_the_article_is_shown_as_typed(hands):
    hands.paste("They will purchase a <b>boat</b> <img src=x> today.")
    hands.click("purchase")
    assert "&lt;b&gt;boat&lt;/b&gt; &lt;img src=x&gt;" in hands.panel.preview.text()
    hands.replace("purchase", "<i>get</i>")
    hands.run("next_decision")
    face = hands.parts.panel.decision
    assert face.heading.textFormat() == Qt.TextFormat.PlainText
    assert "&lt;i&gt;get&lt;/i&gt;" in face.card.text()
