"""The article on paper, read back from the PDF."""

from dataclasses import replace
from unittest.mock import Mock

import pypdfium2
import pytest
from PySide6 import QtPrintSupport
from PySide6.QtGui import QPageRanges, QPdfWriter

from plainer.article.glossary import Definition
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import start_work
from plainer.errors import PlainerError
from plainer.formats.opening import open_work
from plainer.gui import printing, theme
from plainer.gui.dialogs import asking

ARTICLE = """# The wall

It **fell** in [May](https://a.org).

1. Mix sand
2. Pour it

| Day | Cost |
|-|-|
| One | Ten |
"""


@pytest.fixture(autouse=True)
def fonts(qapp):
    theme.set_up_type(qapp)


def pages_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def test_a_pdf_holds_the_structure_and_the_glossary_and_no_markup(hands, tmp_path, monkeypatch):
    monkeypatch.setattr(asking, "file_to_write", lambda *_: tmp_path / "a.pdf")
    work = replace(
        start_work(markdown_source(ARTICLE, "a.md")), glossary=(Definition("sand", "<b>tiny</b> stones"),)
    )
    hands.window.files.take(work)
    hands.run("dark", "export_pdf")
    assert pages_of(tmp_path / "a.pdf") == [
        "The wall It fell in May. 1. Mix sand 2. Pour it Day Cost One Ten Glossary sand: <b>tiny</b> stones"
    ]
    assert open_work(tmp_path / "a.pdf")[0].article.blocks[0].heading == 1
    assert b"NotoSerif-Bold" in (tmp_path / "a.pdf").read_bytes()
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as document:
        assert document[0].render(grayscale=True).to_numpy().min() < 50


@pytest.mark.parametrize(("locale", "size"), [("en_US.UTF-8", (612, 792)), ("en_GB.UTF-8", (595, 842))])
def test_the_paper_is_that_of_the_region(tmp_path, monkeypatch, locale, size):
    monkeypatch.setattr("plainer.formats.word.paper._locale_name", lambda: locale)
    printing.export_pdf(start_work(plain_source("Some words.")), tmp_path / "a.pdf")
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as document:
        assert tuple(map(round, document[0].get_size())) == size


def test_a_long_article_loses_no_word_and_no_page_ends_with_a_heading(tmp_path):
    text = "\n\n".join(
        f"## Part {number}\n\n" + "Some words go here. " * (number % 29 + 1) for number in range(90)
    )
    printing.export_pdf(start_work(markdown_source(text)), tmp_path / "a.pdf")
    pages = [page.rpartition(" ") for page in pages_of(tmp_path / "a.pdf")]
    assert [number for *_, number in pages] == [str(number + 1) for number in range(len(pages))]
    assert " ".join(words for words, *_ in pages).split() == text.replace("#", "").split()
    assert not any(words[-1].isdigit() for words, *_ in pages)


def test_a_pdf_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(PlainerError, match=r"a\.pdf"):
        printing.export_pdf(start_work(plain_source("Some words.")), tmp_path / "gone" / "a.pdf")


def test_print_sends_the_pages_that_were_asked_for(hands, tmp_path, monkeypatch):
    """A real printer would look for the system's own, so a PDF stands in for it."""
    printer = QPdfWriter(str(tmp_path / "paper.pdf"))
    printer.setDocName, printer.printerName, printer.outputFileName = printer.setTitle, lambda: "Desk", str
    monkeypatch.setattr(QtPrintSupport, "QPrinter", Mock(return_value=printer))
    monkeypatch.setattr(QtPrintSupport, "QPrintDialog", Mock())
    hands.paste("\n".join(f"This is line {number}." for number in range(60)))
    for pages, message in (("2", "Sent to Desk."), ("9", "The article ends on page")):
        printer.setPageRanges(QPageRanges.fromString(pages))
        hands.press("Ctrl+P")
        assert message in hands.messages
    (page,) = pages_of(tmp_path / "paper.pdf")
    assert page.endswith("line 59. 2")
