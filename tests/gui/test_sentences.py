import re

from plainer.gui import driving
from plainer.gui.dialogs.whole_draft import WholeDraft
from plainer.gui.widgets.ink import Ink


def figures(hands):
    bar = hands.parts.figures
    return [re.sub("<[^>]*>", "", part.text()) for part in (bar.length, bar.grade, bar.known)]


def test_a_long_sentence_is_listed_and_split(hands):
    first = "The people of the town met in the old school hall on Friday night"
    hands.paste(f"{first}, but they could not agree on what to do about the road.")
    assert [row.note for row in hands.parts.sidebar.sentences.list.rows] == ["long"]
    hands.press("F7")
    assert hands.parts.panel.sentence.isVisible()
    hands.parts.panel.sentence.mend.click()
    hands.settle()
    assert hands.text == f"{first}. But they could not agree on what to do about the road."
    assert not hands.parts.sidebar.sentences.isVisible()


def test_cutting_a_listed_sentence_moves_on_to_the_next(hands):
    long = (
        "The {} of the town met in the old school hall on a cold and wet Friday night in the middle of May."
    )
    hands.paste(f"{long.format('men')} It was late. {long.format('women')}")
    hands.click("men")
    hands.press("F7")
    hands.run("cut_sentence")
    assert hands.text == f"It was late. {long.format('women')}"
    assert hands.current == long.format("women")


def test_one_key_cuts_an_aside_a_sentence_or_a_paragraph(hands):
    hands.paste(
        "The cliff (a wall of clay) is soft. It may fall. We wait.\n\nRain came. It was cold.\n\nIt ended."
    )
    hands.click("clay")
    hands.press("Ctrl+Shift+X")
    hands.click("fall")
    hands.press("Ctrl+Shift+X")
    hands.click("cold")
    hands.press("Ctrl+Shift+P")
    assert hands.text == "The cliff is soft. We wait.\n\nIt ended."
    assert len(hands.done) == 3


def test_cutting_the_first_mention_of_a_name_warns_and_offers_undo(hands):
    text = "The report came from Oxfam, a charity. It was long. Later, Oxfam asked for help."
    hands.paste(text)
    hands.click("report")
    hands.run("cut_sentence")
    assert "Oxfam" in hands.messages
    hands.answer("caution", "Undo")
    assert hands.text == text


def test_changing_a_quotation_warns_by_decision_or_by_typing(hands):
    hands.paste("“It was calamitous,” she said. They left.")
    hands.replace("calamitous", "bad")
    assert "quot" in hands.messages
    hands.run("undo")
    assert hands.messages == ""
    hands.caret(hands.text.index("calamitous"))
    hands.type("not ")
    hands.settle()
    assert "quot" in hands.messages


def test_figures_show_before_and_now_against_their_targets(hands):
    hands.paste("They will purchase an enormous boat.")
    hands.parts.article.set_target_length(4)
    driving.choose(hands.window, "enormous")
    hands.run("remove")
    length, grade, known = figures(hands)
    assert length == "Length 6 → 5 (target 4)"
    assert grade.endswith("(target 4)")
    assert "target 95%" in known
    assert sum(band.count for band in hands.parts.sidebar.chart.bands) == 5


def test_the_original_shows_differences_and_scrolls_in_step(hands):
    paragraphs = [f"Part {number} is about a dog that ran to the park." for number in range(60)]
    hands.paste("\n".join(paragraphs))
    hands.editor.select(hands.text.index("Part 5 "), hands.text.index("Part 20 "))
    hands.type("New words. ")
    hands.run("show_original")
    original = hands.parts.sheets.original
    struck = [
        original.text[each.start : each.end] for each in original.strokes(0, 1000) if each.ink is Ink.DELETED
    ]
    assert "Part 12 " in " ".join(struck)
    assert any(each.ink is Ink.ADDED for each in hands.editor.strokes(0, 1000))
    top = hands.editor.height_of(hands.text.index("Part 30 "))
    hands.editor.verticalScrollBar().setValue(top)
    assert original.verticalScrollBar().value() == original.height_of(original.text.index("Part 30 "))


def test_a_cut_can_be_taken_back_after_later_typing(hands):
    hands.paste("Cats nap. Dogs bark. Owls hoot.")
    hands.click("bark")
    hands.run("cut_sentence")
    hands.caret(0)
    hands.type("Old ")
    hands.run("next_decision", "revert")
    assert (hands.text, hands.done) == ("Old Cats nap. Dogs bark. Owls hoot.", [])


def test_an_aside_becomes_a_sentence_or_is_cut(hands):
    panel = hands.parts.panel.sentence
    hands.paste("The wall, which was very old, fell. The mill, which was very new, stood.")
    hands.caret(0)
    hands.press("F7")
    panel.mend.click()
    hands.settle()
    panel.cut_aside.click()
    hands.settle()
    assert hands.text == "The wall was very old. It fell. The mill stood."


def test_a_removal_that_breaks_its_sentence_warns(hands):
    hands.paste("They demolished the bridge.")
    hands.click("demolished")
    hands.run("remove")
    assert "needs what was removed" in hands.messages


def test_rewrites_show_their_cautions_and_one_key_uses_one(hands):
    hands.paste(
        "“We found three new nests on the R&D cliff above the old town at the end of May,” the team said."
    )
    hands.press("F7")
    card = hands.parts.panel.sentence.rewrites.cards[0]
    assert card.isVisible() and "R&amp;D" in card.preview.text()
    assert card.cautions.isVisible() and "they" in card.cautions.text()
    hands.press("Ctrl+1")
    assert hands.text.startswith("The team said that they found three new nests")
    hands.run("next_decision", "revert")
    assert hands.text.startswith("“We found")


def test_a_passive_is_turned_round_by_its_button(hands):
    hands.paste("The cakes were eaten by the children.")
    hands.press("F7")
    hands.parts.panel.sentence.rewrites.cards[0].use.click()
    assert hands.text == "The children ate the cakes."


WHOLE = "The cakes were eaten by the children. Dogs ran on the grass. Rain fell at noon."


def start_whole_draft(hands):
    hands.paste(WHOLE)
    hands.parts.toolbar.whole_draft.click()
    dialog = hands.window.findChild(WholeDraft)
    dialog.cut.setChecked(True)
    dialog.length.setValue(6)
    dialog.accept()


def test_a_whole_draft_rewrites_and_cuts_as_one_undo_step(hands):
    start_whole_draft(hands)
    hands.settle()
    assert (hands.text, len(hands.done)) == ("The children ate the cakes.", 2)
    hands.run("undo")
    assert hands.text == WHOLE


def test_stopping_a_draft_before_anything_is_ready_changes_nothing(hands):
    start_whole_draft(hands)
    hands.answer("draft", "Stop")
    assert (hands.text, hands.messages) == (WHOLE, "")
