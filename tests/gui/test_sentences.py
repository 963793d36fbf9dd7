from plainer.gui.widgets.ink import Ink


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


def test_a_removal_that_breaks_its_sentence_warns(hands):
    hands.paste("They demolished the bridge.")
    hands.click("demolished")
    hands.run("remove")
    assert "needs what was removed" in hands.messages
