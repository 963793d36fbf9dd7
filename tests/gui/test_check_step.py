import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from plainer import Decision, Edit
from plainer.article.recording import Choice
from plainer.article.work import Targets
from plainer.formats.work_file import pack_work, unpack_work

STORY = (
    "The library may close in 2027. Ada Osei said that it costs £40,000 a year. The roof is old. "
    "Osei will meet the town on Friday."
)


@pytest.fixture
def story(hands):
    hands.paste(STORY)
    hands.parts.article.set_targets(None, Targets(known_share=0.1))
    hands.run("step_check")
    return hands


def listed(hands):
    return [(item.note, hands.text[item.start : item.end]) for item in hands.parts.steps.check.in_order()]


def retype(hands, old, new, *, wait=True):
    start = hands.text.index(old)
    hands.editor.select(start, start + len(old))
    if new:
        hands.type(new)
    else:
        QTest.keyClick(hands.editor, Qt.Key.Key_Delete)
    if wait:
        hands.settle()


def face(hands, kind="check"):
    return hands.parts.panel.faces[kind]


def test_an_empty_check_asks_for_a_read_and_offers_the_export(story):
    end = face(story, "check done")
    assert end.isVisible()
    assert "found nothing more" in end.accessibleDescription()
    assert "read against the original" in end.message.text()
    assert end.export.isEnabled()


def test_it_never_says_so_while_new_typing_is_unchecked(story):
    retype(story, "2027", "2029", wait=False)
    assert not face(story, "check done").isVisible()
    story.settle()
    assert listed(story) == [("fact", "The library may close in 2029.")]


def test_the_panel_shows_the_original_beside_the_words_and_mends_them(story):
    retype(story, "may close in 2027", "may shut in 2029")
    story.run("next")
    panel = face(story)
    assert panel.isVisible()
    assert "2029</b>" in panel.now.text()
    assert "2027</b>" in panel.original.text()
    assert "Original: The library may close in 2027." in panel.accessibleDescription()
    story.run("replace")
    assert story.text == STORY.replace("close", "shut")
    assert face(story, "check done").isVisible()
    story.run("undo")
    assert story.current == "The library may shut in 2029."
    story.run("pick_2", "replace")
    assert story.text == STORY


def test_a_mend_lands_on_its_words_before_the_list_has_caught_up(story):
    retype(story, "Friday", "Monday")
    retype(story, "The roof is old. ", "", wait=False)
    story.parts.commands["next"].trigger()
    story.run("replace")
    assert story.text == STORY.replace("The roof is old. ", "")


def test_keep_lasts_through_edits_undo_and_saving_until_there_is_a_new_caution(story):
    retype(story, "Friday", "Monday")
    story.run("next", "keep")
    retype(story, "The roof is old. ", "")
    assert listed(story) == []
    story.run("undo")
    assert listed(story) == []
    story.parts.article.open(unpack_work(pack_work(story.parts.article.work), "story"))
    story.settle()
    assert story.parts.steps.check.is_ready
    assert listed(story) == []
    retype(story, "meet", "see")
    assert listed(story) == []
    retype(story, "will see", "will not see")
    assert [note for note, _ in listed(story)] == ["fact"]


def test_each_decision_moves_on_to_the_next_item(story):
    retype(story, "Ada Osei said that it costs £40,000 a year. ", "")
    retype(story, "is old", "is is old")
    retype(story, "library", "libary")
    assert [note for note, _ in listed(story)] == ["spelling", "doubled", "not introduced"]
    story.run("step_check", "replace", "replace", "replace")
    assert (
        story.text == "The library may close in 2027. The roof is old. Ada Osei will meet the town on Friday."
    )
    assert face(story, "check done").isVisible()


def test_a_drafted_rewrite_is_listed_until_it_is_read(story):
    start = STORY.index("is old")
    drafted = Decision("drafted", start, start + 6, "", about="sentence", author="Plainer", unread=True)
    story.parts.article.decide([Choice(drafted, (Edit(start, start + 6, "is very old"),))])
    story.run("step_check")
    assert listed(story) == [("draft to read", "is very old")]
    assert story.parts.panel.decision.isVisible()
    story.run("keep")
    assert face(story, "check done").isVisible()


def test_a_kept_spelling_is_right_everywhere(hands):
    hands.paste("The kidz club is open. The kidz like it.")
    hands.run("step_check", "keep")
    assert "spelling" not in dict(listed(hands))


def test_a_kept_spelling_that_is_taken_back_is_a_slip_again(hands):
    hands.paste("The kidz club is open. The kidz like it.")
    hands.run("step_check", "keep", "next_decision", "revert")
    assert hands.parts.article.now.kept == ()
    assert listed(hands).count(("spelling", "kidz")) == 2


def advised(hands):
    return [name for name, button in hands.panel.buttons.items() if button.property("role") == "primary"]


def test_every_hard_word_says_why_it_is_listed_and_is_not_advised_to_stay(sample):
    sample.parts.article.set_targets(None, Targets(known_share=1))
    sample.run("step_check")
    review, by_label = sample.parts.review, {}
    for item in sample.parts.steps.check.in_order():
        number = review.mark_at(item.start, item.end)
        by_label[number is not None and review.marks.values[number].label] = item
    assert set(by_label) == {False, "change", "preserve"}
    for item in by_label.values():
        sample.parts.current.go(item.place)
        sample.settle()
        assert sample.panel.card.accessibleName() == " ".join(("Hard word.", *item.value.reasons))
        assert advised(sample) in (["replace"], ["explain"])


@pytest.mark.parametrize("everywhere", [False, True])
def test_a_hard_word_that_was_kept_is_advised_to_be_explained(hands, everywhere):
    hands.paste("The work is arduous.")
    hands.panel.everywhere.setChecked(everywhere)
    hands.run("keep", "step_check")
    assert hands.current == "arduous"
    assert "above your readers" in hands.panel.card.text() and "You kept it." in hands.panel.card.text()
    assert advised(hands) == ["explain"]


def test_the_card_follows_the_step_while_the_word_stays_current(hands):
    hands.paste("The work is arduous.")
    for step, heading in (("check", "Hard word."), ("words", "Change.")):
        hands.run(f"step_{step}")
        assert (hands.current, hands.panel.card.accessibleName()[: len(heading)]) == ("arduous", heading)


def test_a_hard_word_opens_the_word_panel_and_can_be_kept(hands):
    hands.paste("The work is arduous. We like the hinterland.")
    hands.run("step_check")
    assert hands.panel.isVisible()
    assert hands.current == "arduous"
    hands.run("keep")
    assert listed(hands) == [("hard word", "hinterland")]
    assert hands.current == "hinterland"


def test_the_articles_words_stay_text_in_the_panel(hands):
    hands.paste("Use <i>two</i> & not 5 < 6 of the eggs in the cake.")
    hands.parts.article.set_targets(None, Targets(known_share=0.1))
    retype(hands, "5", "7")
    hands.run("step_check")
    assert "&amp; not" in face(hands).now.text()
    assert "&lt; 6" in face(hands).original.text()
