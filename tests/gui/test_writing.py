import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plainer.article.limits import MAX_CHARACTERS
from plainer.gui.widgets.typesetting import LONGEST_BLOCK

HARD = "The council allocated a substantial sum to mitigate the damage."


def test_empty_window_invites_a_paste_and_offers_the_sample(hands):
    invitation = hands.parts.sheets.invitation
    assert invitation.isVisible()
    invitation.sample.click()
    hands.settle()
    assert not invitation.isVisible()
    assert "mitigate" in hands.marked
    assert hands.current == hands.marked[0]


def test_an_article_pasted_over_the_sample_is_its_own_original(sample):
    sample.run("select_all")
    sample.paste(HARD)
    assert sample.parts.article.work.original == HARD
    sample.run("undo")
    assert sample.text == sample.parts.article.work.original != HARD


def test_an_article_that_is_pasted_in_parts_is_all_original(hands):
    hands.type("A title\n")
    hands.paste("The first part.")
    hands.type("\n")
    hands.paste(HARD)
    assert hands.text == hands.parts.article.work.original == f"A title\nThe first part.\n{HARD}"
    hands.type(" Mine.\n")
    hands.paste("More.")
    assert hands.parts.article.work.original.endswith(HARD)


def test_an_article_pasted_by_key_is_shown_from_its_top(hands):
    QApplication.clipboard().setText(f"{HARD}\n" * 60)
    hands.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert hands.editor.verticalScrollBar().value() == 0
    assert hands.parts.current.word.end < len(HARD)


@pytest.mark.parametrize("keys", ["Ctrl+K", "Ctrl+D", "Ctrl+Return"])
def test_a_decisions_key_does_nothing_while_no_word_is_current(hands, keys):
    hands.type("The dog ran.")
    hands.caret(4)
    hands.press(keys)
    assert hands.text == "The dog ran."


def test_typed_words_get_marks(hands):
    hands.type(HARD)
    hands.settle()
    assert "mitigate" in hands.marked
    assert "the" not in hands.marked


def test_marks_stay_on_their_words_before_the_next_analysis(hands):
    hands.paste(HARD)
    marked = hands.marked
    hands.caret(0)
    hands.type("Well.\n")
    assert hands.marked == marked


def test_typing_inside_a_marked_word_drops_its_mark_at_once(hands):
    hands.paste(HARD)
    hands.caret(HARD.index("igate"))
    hands.type("x")
    assert not [words for words in hands.marked if words.startswith("mit")]


def test_undo_takes_back_a_word_at_a_time(hands):
    hands.type("one two three")
    hands.press("Ctrl+Z")
    assert hands.text == "one two "
    hands.run("undo", "undo")
    assert hands.text == ""
    hands.run("redo", "redo", "redo")
    assert hands.text == "one two three"


def test_return_makes_a_line_even_in_an_empty_one(hands):
    hands.type("a\n\n\nb")
    QTest.keyClick(hands.editor, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert hands.text == "a\n\n\nb\n"


def test_an_input_method_adds_only_what_it_commits(hands):
    hands.type("caf")
    QApplication.sendEvent(hands.editor, QInputMethodEvent("´", []))
    assert hands.text == "caf"
    event = QInputMethodEvent()
    event.setCommitString("é")
    QApplication.sendEvent(hands.editor, event)
    assert hands.text == "café"


def test_emoji_do_not_shift_marks_or_replacements(hands):
    hands.paste("🐝🐝 Bees inhabit hives.")
    assert "inhabit" in hands.marked
    hands.click("inhabit")
    assert hands.current == "inhabit"
    hands.replace("inhabit", "live in")
    assert hands.text == hands.editor.toPlainText() == "🐝🐝 Bees live in hives."


def test_no_break_space_survives_copy_save_and_export(hands, tmp_path):
    hands.paste("It weighs 12\u00a0kg.")
    hands.caret(0)
    hands.type("So. ")
    hands.run("select_all", "copy")
    assert QApplication.clipboard().text() == "So. It weighs 12\u00a0kg."
    QApplication.clipboard().clear()
    hands.window.files.save_to(tmp_path / "saved.txt")
    hands.window.exports.write(tmp_path / "exported.md")
    for name in ("saved.txt", "exported.md"):
        assert "12\u00a0kg" in (tmp_path / name).read_text(encoding="utf-8")


def test_windows_line_ends_paste_as_plain_ones(hands):
    hands.paste("One.\r\n\r\nTwo.\u2029Three.\x00")
    assert hands.text == "One.\n\nTwo.\nThree."


def test_a_paste_that_has_only_html_gives_its_words(hands):
    data = QMimeData()
    data.setHtml("<p>One <b>word</b>.</p><script>no()</script>")
    hands.editor.insertFromMimeData(data)
    assert hands.text.strip() == "One word."


def test_lines_from_a_pdf_can_be_joined_in_one_undo_step(hands):
    pasted = "The town will demol-\nish the old\nbridge."
    hands.paste(pasted)
    hands.answer("lines", "Join lines")
    assert hands.text == "The town will demolish the old bridge."
    hands.run("undo")
    assert hands.text == pasted


@pytest.mark.parametrize("length", [MAX_CHARACTERS + 1, MAX_CHARACTERS - 3])
def test_text_beyond_the_limit_is_refused_and_the_article_stays(hands, length):
    hands.paste(HARD)
    hands.paste(("word " * length)[:length])
    assert hands.text == HARD
    assert "1,000,000" in hands.messages


def test_text_that_is_not_english_says_so(hands):
    hands.paste("Der Gemeinderat hat eine beträchtliche Summe bewilligt, um die Schäden zu verringern. " * 3)
    assert hands.marked == []
    assert "English" in hands.parts.sidebar.hint.text()


def test_a_very_long_paragraph_is_shown_in_parts_but_stays_one(hands):
    text = "The dog ran to the park. " * 400
    hands.paste(text, wait=False)
    document = hands.editor.document()
    assert document.blockCount() > len(text) // LONGEST_BLOCK
    fold = document.firstBlock().length()
    hands.caret(fold)
    QTest.keyClick(hands.editor, Qt.Key.Key_Backspace)
    hands.type(" ")
    assert hands.text == text
    hands.editor.selectAll()
    assert hands.editor.createMimeDataFromSelection().text() == text


def test_a_heading_stays_bold_while_it_is_retyped_and_the_next_line_is_not(hands):
    hands.paste("A title\n\nThe dog ran.", wait=False)
    hands.caret(len("A title"))
    hands.type(" here\nMore.")
    document = hands.editor.document()
    runs = [document.findBlockByNumber(number).textFormats()[0] for number in (0, 1, 3)]
    assert [run.format.font().bold() for run in runs] == [True, False, False]


def test_dragged_text_moves_in_one_undo_step(hands):
    hands.paste("one two three ", wait=False)
    hands.editor.select(0, 4)
    hands.editor.dragged.emit(hands.editor.selection(), 8)
    assert hands.text == "two one three "
    hands.run("undo")
    assert hands.text == "one two three "


def test_find_steps_through_matches_and_replace_all_is_one_step(hands):
    hands.paste("The cat’s mat. Cat’s eyes. A bobcat’s den.")
    bar = hands.window.find_replace.bar
    hands.press("Ctrl+F")
    bar.whole_words.setChecked(True)
    hands.type("cat's", bar.wanted)
    assert bar.count.text() == "1 of 2"
    hands.run("find_next")
    assert hands.text[slice(*hands.editor.selection())] == "Cat’s"
    hands.type("dog's", bar.instead)
    bar.replace_all.click()
    assert hands.text == "The dog's mat. Dog's eyes. A bobcat’s den."
    hands.run("undo")
    assert hands.text == "The cat’s mat. Cat’s eyes. A bobcat’s den."
    hands.press("Esc")
    assert not bar.isVisible()
