"""The panel is about the right word, and what it says agrees with the list."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from plainer.gui import driving

HARD = "It was a candid reply. The council allocated a substantial sum to mitigate the damage."
PHONES = (
    "A smartphone is useful. Many smartphone apps are free. Smartphones must mitigate smartphone-based harm."
)


def test_marks_in_other_sentences_stay_as_words_are_replaced(sample):
    review = sample.parts.review

    def last_marks(count):
        marks = [review.marks.values[number] for number in review.in_order()][-count:]
        return [(len(sample.text) - mark.start, mark.text, mark.label, mark.change) for mark in marks]

    count = len(sample.marked) // 2
    before = last_marks(count)
    for _ in range(3):
        sample.replace(sample.marked[0], "thing")
    assert last_marks(count) == before


@pytest.mark.parametrize("decide", ["replace", "keep", "remove"])
def test_the_panel_follows_undo_and_redo(hands, decide):
    hands.paste(HARD)
    hands.click("candid")
    hands.run(decide)
    assert hands.current != "candid"
    hands.run("undo")
    assert (hands.current, hands.panel.word.text(), hands.panel.isVisible()) == ("candid", "candid", True)
    hands.run("redo")
    assert hands.parts.current.decision.kind == decide
    hands.run("undo", "keep")
    assert hands.done == ["candid, kept"]


def test_undo_goes_back_to_the_step_and_to_the_use_that_was_decided(hands):
    hands.paste("They purchase food. She purchased a hat.")
    hands.click("purchased")
    hands.press("Ctrl+L")
    hands.run("replace", "step_sentences", "undo")
    assert (hands.parts.steps.name, hands.current) == ("words", "purchased")


def test_the_panel_follows_undone_typing_and_a_decision_taken_back(hands):
    hands.paste(HARD)
    hands.caret(hands.text.index(" reply"))
    hands.type("ly")
    hands.click("mitigate")
    hands.run("undo")
    assert hands.current == "candid"
    hands.replace("candid", "honest")
    hands.click("honest")
    hands.run("revert")
    assert hands.current == "candid"


def test_the_panel_follows_a_found_word(hands):
    hands.paste(HARD)
    hands.run("find")
    hands.type("damage", hands.window.find_replace.bar.wanted)
    hands.press("Esc")
    hands.run("explain")
    hands.type("harm\n", hands.panel.explain.definition)
    assert [each.term for each in hands.parts.article.work.glossary] == ["damage"]


def test_keep_everywhere_covers_compounds_other_forms_and_retyping(hands):
    hands.parts.article.set_reader("a2")
    hands.paste(PHONES)
    before = hands.marked
    assert {"Smartphones", "smartphone-based"} <= set(before)
    hands.click("smartphone")
    hands.press("Ctrl+L")
    hands.run("keep")
    others = [word for word in before if "smartphone" not in word.lower()]
    assert (hands.marked, hands.current) == (others, others[0])
    hands.run("undo")
    assert hands.marked == before
    hands.run("redo")
    hands.editor.select(0, len("A smartphone"))
    hands.type("My smartphone")
    hands.settle()
    assert hands.marked == others
    hands.click("Smartphones")
    assert "You keep it everywhere" in hands.panel.card.text()
    hands.panel.release.click()
    hands.settle()
    assert "Smartphones" in hands.marked


def test_taking_back_keep_everywhere_brings_back_every_mark(hands):
    hands.parts.article.set_reader("a2")
    hands.paste(PHONES)
    before = hands.marked
    hands.click("Smartphones")
    hands.press("Ctrl+L")
    hands.run("keep")
    hands.click("Smartphones")
    hands.run("revert")
    assert hands.marked == before


def test_no_card_contradicts_its_label_or_the_lists_count(sample):
    labels = set()
    for _ in sample.marked:
        said, mark = sample.panel.card.accessibleName(), sample.window.word_advice.mark
        labels.add(mark.label)
        assert said.startswith(f"{mark.label.capitalize()}.")
        assert not re.search(r"\b(twice|\d+ times)\b", said)
        for verb, share in re.findall(r"Editors (\w+) (\d+)%", said):
            assert (verb == "change") == (mark.label == "change")
            assert int(share) > 50
        sample.run("next")
    assert labels == {"change", "preserve"}


def test_a_caution_shows_before_the_substitute_goes_in(hands):
    hands.paste("“We will purchase a boat,” she said. They will purchase a car.")
    hands.click("purchase")
    assert hands.panel.cautions.isVisible()
    assert "quot" in hands.panel.cautions.text()
    hands.run("next")
    assert not hands.panel.cautions.isVisible()


def test_the_rankers_are_named_only_on_request_and_the_buttons_never_move(hands):
    hands.paste(HARD + " The zxqvorble was there.")
    hands.window.resize(1280, 720)
    places = set()
    for word in ("candid", "zxqvorble", "damage", "substantial"):
        driving.choose(hands.window, word)
        for command in ("explain", "escape"):
            hands.run(command)
            QTest.qWait(5)
            places.add(
                tuple(
                    each.mapTo(hands.window, each.pos() * 0).toTuple()
                    for each in hands.panel.buttons.values()
                )
            )
    assert len(places) == 1
    votes = hands.panel.votes
    assert not votes.table.isVisible()
    votes.toggle.click()
    assert votes.table.isVisible()
    assert hands.window.geometry().contains(votes.geometry())
    QTest.keyClick(votes, Qt.Key.Key_Escape)
    assert not votes.isVisible()
