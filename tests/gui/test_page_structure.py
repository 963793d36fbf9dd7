import random
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QColor, QInputMethodEvent, QTextCharFormat, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plainer import Article
from plainer.article.edits import Span
from plainer.article.structure import Inline
from plainer.formats.export import export
from plainer.formats.opening import open_work
from plainer.formats.text_export import plain_text
from plainer.gui import theme
from plainer.gui.widgets.clipboard import copied, structured
from plainer.gui.widgets.page import Page
from plainer.gui.widgets.typesetting import blocks

Key = Qt.Key
LEAFLET = """<h1>Safe water</h1><p>Use 10<sup>6</sup> <b>substantial</b> <i>litres</i>, <a href="https://a.org">see</a>
<code>this</code>.</p><ol type=a><li>Boil<ul><li>Wait</ul><li>Pour</ol><blockquote>Drink 🐝 up.</blockquote>
<table><tr><td>Age<td>Cups<tr><td>Five<td>Three</table><p>The end.</p>"""
ODD_TABLES = """<table><tr><td><td>A<td>B<tr><td colspan=3>Wide<tr><td>C<td><p>D<p><b>E</b> e<td></table>
<table><tr><td>F<td>G 🐝</table><p>Between<ul><li>H<li>I</ul><table><tr><td>J<td>K<tr><td>L<td></table>"""


def paste(hands, html, text=""):
    data = QMimeData()
    data.setHtml(html)
    data.setText(text)
    hands.editor.insertFromMimeData(data)


def at(page, words):
    """A cursor after the first letter of these words."""
    return page.document().find(words[0], page.document().find(words).selectionStart())


def select(hands, first, last):
    hands.editor.select(hands.text.index(first), hands.text.index(last) + len(last))


def looks(page):
    """All that is shown of each of Qt's blocks."""
    found = []
    for block in blocks(page.document(), 0, page.document().characterCount()):
        letters = [QTextCharFormat(run.format) for run in block.textFormats() for _ in range(run.length)]
        found.append((block.text(), block.blockFormat(), letters, bool(QTextCursor(block).currentTable())))
    return found


@pytest.fixture
def leaflet(hands):
    paste(hands, LEAFLET)
    return hands


@pytest.mark.parametrize("pane", ["editor", "original"])
def test_the_page_shows_structure(leaflet, pane):
    leaflet.parts.commands["show_original"].setChecked(True)
    page = getattr(leaflet.parts.sheets, pane)
    QTest.qWait(1)
    assert at(page, "Safe").charFormat().font().pixelSize() > page.pixels
    assert at(page, "substantial").charFormat().font().bold()
    assert at(page, "litres").charFormat().fontItalic()
    assert at(page, "see").charFormat().fontUnderline()
    assert (
        at(page, "6").charFormat().verticalAlignment() == QTextCharFormat.VerticalAlignment.AlignSuperScript
    )
    box = {
        word: page.area_of(page.text.index(word), page.text.index(word) + 1)
        for word in "Use Boil Wait Age Cups Five".split()
    }
    assert box["Use"].left() < box["Boil"].left() < box["Wait"].left()
    assert box["Age"].top() == box["Cups"].top() < box["Five"].top()
    assert box["Five"].left() == box["Age"].left() < box["Cups"].left()


def test_a_label_is_drawn_beside_its_item_and_is_no_part_of_the_text(leaflet):
    start = leaflet.text.index("Boil")
    assert leaflet.text[start - 1] == "\n"
    box = leaflet.editor.area_of(start, start + 1)
    beside = leaflet.editor.viewport().grab(box.translated(-20, 0)).toImage()
    assert any(
        beside.pixelColor(x, y).lightness() < 100
        for x in range(beside.width())
        for y in range(beside.height())
    )


def test_what_is_not_prose_is_dimmed_in_light_and_dark(leaflet, desktop, qtbot):
    def colour():
        return at(leaflet.editor, "this").charFormat().foreground().color()

    assert colour() == QColor(theme.LIGHT.muted)
    desktop.set_appearance("dark")
    qtbot.waitUntil(lambda: colour() == QColor(theme.DARK.muted))


def test_a_replaced_word_stays_bold_through_undo(leaflet):
    leaflet.settle()
    leaflet.replace("substantial", "big")
    assert at(leaflet.editor, "big").charFormat().font().bold()
    leaflet.run("undo")
    assert at(leaflet.editor, "substantial").charFormat().font().bold()


def test_the_list_of_sentences_does_not_run_a_raised_figure_into_its_number(hands):
    paste(hands, "<p>About 10<sup>6</sup> litres" + " and then some more" * 6 + " ran out.")
    hands.settle()
    hands.run("step_sentences")
    assert "About 10⁶ litres" in hands.parts.sidebar.list.rows[0].spoken


def test_typing_over_cells_empties_them_in_one_step(leaflet):
    before = leaflet.parts.article.now
    select(leaflet, "Cups", "Three")
    leaflet.type("X")
    assert plain_text(leaflet.parts.article.now).endswith("Age\tX\nFive\t\nThe end.")
    leaflet.run("undo")
    assert leaflet.parts.article.now == before


def test_typing_in_a_long_table_does_not_set_the_page_again(hands):
    paste(hands, "<table>" + f"<tr><td>A<td>{'word ' * 59}" * 45)
    document = hands.editor.document()
    assert len(document.rootFrame().childFrames()) > 1
    hands.caret(2)
    hands.type("more " * 12)
    assert hands.editor.document() is document


def test_a_paste_into_the_middle_keeps_its_structure(hands):
    hands.paste("One two.\nThree.", wait=False)
    hands.caret(len("One "))
    paste(hands, "<b>big</b>", "big ")
    assert at(hands.editor, "big").charFormat().font().bold()
    paste(hands, "<ol><li>A<li>B</ol><table><tr><td>C<td>D</table>")
    assert plain_text(hands.parts.article.now) == "One big \n1. A\n2. B\nC\tD\ntwo.\nThree."
    assert at(hands.editor, "D").currentTable()
    hands.run("undo")
    assert hands.text == "One big two.\nThree."


def test_a_paste_into_markdown_is_written_as_markdown(hands, tmp_path):
    (tmp_path / "a.md").write_text("# Bees\n\nThey fly.", encoding="utf-8")
    hands.window.files.open(tmp_path / "a.md")
    hands.caret(len(hands.text))
    paste(hands, "<ul><li><b>Wax</b><li>Honey</ul>")
    assert hands.text == "# Bees\n\nThey fly.\n\n- **Wax**\n- Honey"
    assert at(hands.editor, "Wax").charFormat().font().bold()


def test_a_paste_into_a_word_article_goes_back_to_word(hands, tmp_path):
    export(open_work(Path(__file__).parents[1] / "formats/files/leaflet.odt")[0], tmp_path / "a.docx")
    hands.window.files.open(tmp_path / "a.docx")
    hands.caret(hands.text.index("Last winter"))
    paste(hands, "<h2>New</h2><p>Use 2<sup>8</sup> <b>cups</b><table><tr><td>C<td>D</table><p>So")
    assert not export(hands.parts.article.work, tmp_path / "b.docx").warning
    assert "New\nUse 2⁸ cups\nC\tD\nSoLast" in plain_text(open_work(tmp_path / "b.docx")[0].article)


def test_copying_and_dragging_keep_a_raised_figure(leaflet):
    select(leaflet, "10", "substantial")
    data = leaflet.editor.createMimeDataFromSelection()
    assert data.text() == "10⁶ substantial"
    leaflet.editor.dragged.emit(leaflet.editor.selection(), leaflet.text.index("Pour"))
    leaflet.caret(leaflet.text.index("end."))
    leaflet.editor.insertFromMimeData(data)
    assert plain_text(leaflet.parts.article.now).count("10⁶ substantial") == 2


def test_a_note_mark_names_its_note_only_in_its_own_article():
    data = copied(Article("Tap.1", spans=(Inline(4, 5, "note mark", "first"),)), Span(0, 5), "here")
    assert [structured(data, origin).spans[0].target for origin in ("here", "there")] == ["first", ""]


def test_a_saved_page_offers_the_rest_of_itself(hands, tmp_path):
    story = "<p>The council voted on Monday to rebuild the sea wall, which has failed for three winters.</p>"
    (tmp_path / "a.html").write_text(f"<article>{story * 4}</article><footer>Contact us</footer>", "utf-8")
    hands.window.files.open(tmp_path / "a.html")
    assert "Contact us" not in hands.text
    hands.answer("lines", "Take the whole page")
    assert hands.text.endswith("Contact us")


def _commit(editor, text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(editor, event)


@pytest.mark.parametrize("seed", [5, 11, 22])
@pytest.mark.parametrize("html", [LEAFLET, ODD_TABLES], ids=["leaflet", "odd tables"])
def test_after_any_keys_the_page_looks_as_if_opened_afresh(hands, qtbot, html, seed):
    paste(hands, html)
    editor, chance, fresh = hands.editor, random.Random(seed), Page("Fresh")
    qtbot.addWidget(fresh)
    cells = {block.cell for block in hands.parts.article.now.blocks if block.cell}
    history = hands.parts.article.history
    keys = [Key.Key_Backspace, Key.Key_Delete, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down]
    held = [
        Qt.KeyboardModifier.NoModifier,
        Qt.KeyboardModifier.ControlModifier,
        Qt.KeyboardModifier.ShiftModifier,
    ]
    steps = [
        lambda: hands.caret(chance.randint(0, len(hands.text))),
        lambda: editor.select(start := chance.randint(0, len(hands.text)), start + chance.randint(0, 9)),
        lambda: hands.type(chance.choice(["x", "y z", "\n"])),
        *[lambda: QTest.keyClick(editor, chance.choice(keys), chance.choice(held))] * 3,
        lambda: _commit(editor, "é🐝"),
        lambda: (
            paste(hands, chance.choice(["<i>p</i>", "<ul><li>q<li>r</ul>"]))
            if editor.selection().start
            else None
        ),
        lambda: (
            chance.choice([hands.parts.article.undo, hands.parts.article.redo])()
            if len(history.done) > 1
            else None
        ),
    ]

    for _ in range(120):
        chance.choice(steps)()
        article = hands.parts.article.now
        fresh.show_article(article)
        assert editor.text == article.text
        assert looks(editor) == looks(fresh)
        assert {block.cell for block in article.blocks if block.cell} == cells


def test_a_long_article_shows_its_start_before_it_is_all_laid_out(qtbot):
    page = Page("Article")
    qtbot.addWidget(page)
    page.resize(640, 600)
    page.show()
    page.show_article(
        Article("The river rose in the night, and the town woke to find it in the square.\n" * 800)
    )
    start, end = page.visible_span()
    assert (start, 0 < end < 5000) == (0, True)
