"""A paste that takes the place of the whole article."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from plainer.article.glossary import Definition
from plainer.article.source import plain_source
from plainer.article.work import start_work

STORY = "The council will purchase a boat in 2027. It costs £40,000, and the harbour needs it for the winter."
OTHER = "The children will sing in the school hall on Friday, and it is free for the parents."


@pytest.fixture
def worked(hands):
    hands.paste(STORY)
    hands.replace("purchase", "buy")
    hands.parts.article.set_glossary((Definition("harbour", "a place for boats"),))
    hands.parts.article.set_target_length(12)
    yield hands
    QApplication.clipboard().clear()


def paste_over(hands, text, cuts_first):
    hands.run("select_all", *["cut"] * cuts_first)
    hands.paste(text)


@pytest.mark.parametrize("first", ["Ctrl+C", "Ctrl+X"])
def test_the_same_text_pasted_back_loses_nothing(worked, first):
    before = worked.parts.article.work
    for keys in ("Ctrl+A", first, "Ctrl+V"):
        worked.press(keys)
    assert worked.parts.article.work == before
    assert (worked.text, worked.messages) == (before.text, "")


def test_nor_does_it_in_an_opened_file(worked):
    worked.parts.article.open(start_work(plain_source(STORY, "boat.txt")))
    worked.settle()
    worked.replace("purchase", "buy")
    before = worked.parts.article.work
    paste_over(worked, before.text, cuts_first=True)
    assert worked.parts.article.work == before


@pytest.mark.parametrize("cuts_first", [False, True])
def test_a_version_of_the_article_is_an_edit_to_check(worked, cuts_first):
    before = worked.parts.article.work
    version = "A new boat\n" + worked.text.replace("2027", "2029")
    paste_over(worked, version, cuts_first)
    work = worked.parts.article.work
    assert (worked.text, work.original) == (version, STORY)
    assert (work.glossary, work.target_length) == (before.glossary, 12)
    assert [work.text[each.start : each.end] for each in work.decisions] == ["buy"]
    assert "fact" in [item.note for item in worked.parts.steps.check.in_order()]
    worked.run(*["undo"] * (1 + cuts_first))
    assert worked.parts.article.work == before


def test_a_version_may_be_like_the_original_alone(worked):
    worked.run("select_all")
    worked.type("Ships are dear.")
    paste_over(worked, STORY.replace("needs", "wants"), cuts_first=False)
    assert worked.parts.article.work.original == STORY


def test_a_version_brings_its_table_in_place_of_the_old_one(hands):
    def paste(cell):
        data = QMimeData()
        data.setHtml(f"<p>{STORY}<table><tr><td>Boat<td>{cell}</table><p>The end.")
        hands.editor.select(0, len(hands.text))
        hands.editor.insertFromMimeData(data)
        hands.settle()
        return hands.parts.article.work

    first = paste("Red")
    hands.replace("purchase", "buy")
    second = paste("Blue")
    assert (hands.text, second.source) == (first.text.replace("Red", "Blue"), first.source)
    assert second.article.blocks == first.article.blocks
    hands.run("select_all", "cut", "paste")
    QApplication.clipboard().clear()
    assert (hands.text, hands.parts.article.work) == (second.text, second)


@pytest.mark.parametrize("cuts_first", [False, True])
def test_another_article_starts_afresh_and_says_so(worked, cuts_first):
    before = worked.parts.article.work
    paste_over(worked, OTHER, cuts_first)
    work = worked.parts.article.work
    assert (work.original, work.decisions, work.glossary, work.target_length) == (OTHER, (), (), None)
    assert "new article" in worked.messages
    worked.answer("pasted", "Undo")
    assert worked.parts.article.work == before


def test_the_offer_to_undo_ends_with_the_next_change(worked):
    paste_over(worked, OTHER, cuts_first=False)
    worked.type("x")
    assert "new article" not in worked.messages


@pytest.mark.parametrize(("text", "target"), [(OTHER, None), (STORY.replace("2027", "2029"), 12)])
def test_with_no_work_done_any_paste_is_the_original(hands, text, target):
    hands.parts.article.set_target_length(12)
    hands.paste(STORY)
    assert hands.parts.article.work.target_length == 12
    paste_over(hands, text, cuts_first=False)
    work = hands.parts.article.work
    assert (work.original, work.target_length, hands.messages) == (text, target, "")
