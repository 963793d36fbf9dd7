import pytest

from plainer.gui.control import decision_advice
from plainer.gui.dialogs.whole_draft import WholeDraft
from plainer.gui.state.time_left import TimeLeft

WHOLE = "The cakes were eaten by the children. Dogs ran on the grass. Rain fell at noon."
PASSIVES = "The cakes were eaten by the children. The songs were sung by the men."


def start_whole_draft(hands, text=WHOLE, length=6):
    if text:
        hands.paste(text)
    hands.parts.toolbar.draft.menu().actions()[1].trigger()
    dialog = hands.window.findChild(WholeDraft)
    dialog.cut.setChecked(bool(length))
    dialog.length.setValue(length)
    dialog.accept()


def unread(hands):
    return [each.unread for each in hands.parts.article.work.decisions]


def test_a_whole_draft_rewrites_and_cuts_as_one_undo_step(hands):
    start_whole_draft(hands)
    hands.settle()
    assert (hands.text, len(hands.done)) == ("The children ate the cakes.", 2)
    assert {each.author for each in hands.parts.article.work.decisions} == {"Plainer"}
    hands.run("undo")
    assert hands.text == WHOLE


def test_a_whole_draft_leaves_a_sentence_that_was_kept(hands):
    hands.paste(PASSIVES)
    hands.run("step_sentences", "keep")
    start_whole_draft(hands, None, 0)
    hands.settle()
    assert ("were eaten by" in hands.text, hands.text.count(" by ")) == (True, 1)


def test_stopping_a_draft_before_anything_is_ready_changes_nothing(hands):
    start_whole_draft(hands)
    hands.answer("draft", "Stop")
    assert (hands.text, hands.messages) == (WHOLE, "")


def test_a_drafted_rewrite_is_unread_until_it_is_kept_or_dwelt_on(hands, monkeypatch):
    monkeypatch.setattr(decision_advice, "READING_SECONDS", float("inf"))
    start_whole_draft(hands, PASSIVES, 0)
    hands.settle()
    hands.run("next_decision", "next_decision")
    assert unread(hands) == [True, True]
    assert "were eaten by" in hands.parts.panel.decision.old.text()
    hands.run("keep")
    assert unread(hands) == [False, True]
    monkeypatch.setattr(decision_advice, "READING_SECONDS", 0)
    hands.run("previous_decision")
    assert unread(hands) == [False, False]
    hands.run("undo")
    assert hands.text == PASSIVES


def test_a_draft_leaves_the_caret_with_an_editor_who_is_typing(hands):
    start_whole_draft(hands, PASSIVES, 0)
    hands.caret(len(PASSIVES))
    hands.type(" The")
    hands.settle()
    hands.type(" end.")
    assert hands.text.startswith("The children ate") and hands.text.endswith(". The end.")


@pytest.mark.parametrize(
    ("done", "seconds", "words"),
    [
        (1, 1, ""),
        (0, 20, ""),
        (10, 20, "about 3 minutes"),
        (50, 30, "about 30 seconds"),
        (95, 95, "a few seconds"),
    ],
)
def test_time_left_follows_the_pace_so_far(done, seconds, words):
    left = TimeLeft()
    left.in_words(0, 100, 500)
    assert left.in_words(done, 100, 500 + seconds) == words


def test_time_left_starts_again_with_another_kind_of_work():
    left = TimeLeft()
    left.in_words(0, 10, 0)
    assert left.in_words(5, 10, 60) == "about a minute"
    assert left.in_words(1, 400, 61) == ""
