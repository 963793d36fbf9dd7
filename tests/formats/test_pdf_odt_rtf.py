"""The samples are LibreOffice's exports. files/leaflet.fodt has a header and page numbers."""

import io
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest

from plainer.errors import InputError
from plainer.formats.opening import open_document
from plainer.formats.pdf.reading import MAX_PAGES, pdf_source
from plainer.formats.rtf import rtf_source
from plainer.formats.text_export import plain_text

SAMPLES = Path(__file__).parent / "files"
LEAFLET = """Safe water
The town uses 10⁶ litres of H₂O a day, and all of it is tested by the Saltby Water Company before it \
reaches your tap.¹ Wałęsa’s café is never cut off.
After a flood
a) Boil the water for a whole minute, even if it looks clean and has no smell.
    ◦ Let it cool.
b) Keep it covered.
Floods can wash soil and sewage into the pipes. Last winter the Prime Minister came to see the damage, when \
the number of homes without water reached 300 in a week. The well-known spring by the church stayed clean, \
and many people fetched their water from it until the pipes had been flushed. It took eleven days. Nobody \
fell ill.
We were glad of that spring.
Age\tCups
Five\t3
Read our guide for more.
1 Twice a day in summer."""


@pytest.mark.parametrize("kind", ["odt", "fodt", "rtf", "pdf"])
def test_a_leaflet_comes_in_with_its_structure_and_without_its_running_heads(kind):
    article = open_document(SAMPLES / f"leaflet.{kind}").article
    assert plain_text(article).replace("> ", "") == LEAFLET
    assert [block.heading for block in article.blocks[:4]] == [1, 0, 2, 0]
    assert article.blocks[-1].place == "note"
    spans = {(span.kind, article.text[span.start : span.end]) for span in article.spans}
    assert {("bold", "all of it"), ("italic", "never"), ("note mark", "1")} <= spans


@pytest.mark.parametrize("kind", ["odt", "rtf", "pdf"])
def test_a_file_is_known_by_its_content_and_half_of_one_is_damaged(tmp_path, kind):
    data = (SAMPLES / f"leaflet.{kind}").read_bytes()
    (tmp_path / "whole.doc").write_bytes(data)
    assert open_document(tmp_path / "whole.doc").format == kind
    (tmp_path / f"half.{kind}").write_bytes(data[: len(data) // 2])
    with pytest.raises(InputError, match="is damaged"):
        open_document(tmp_path / f"half.{kind}")


def test_a_locked_file_gets_its_cause(tmp_path):
    with ZipFile(tmp_path / "locked.odt", "w") as archive:
        archive.writestr("META-INF/manifest.xml", "<manifest><encryption-data/></manifest>")
    for path in (SAMPLES / "locked.pdf", tmp_path / "locked.odt"):
        with pytest.raises(InputError, match="protected by a password"):
            open_document(path)


@pytest.mark.parametrize(("pages", "cause"), [(2, "may be a scan"), (MAX_PAGES + 1, "at most 500")])
def test_a_scan_and_a_book_are_refused(pages, cause):
    document, data = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(pages):
        document.new_page(200, 200)
    document.save(data)
    with pytest.raises(InputError, match=cause):
        pdf_source(data.getvalue(), "a.pdf")


def printed(*lines):
    """A PDF of one page, from each line's left edge, height and words."""
    drawn = "".join(f"BT /F 10 Tf {x} {y} Td ({words}) Tj ET\n" for x, y, words in lines)
    return (
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj 2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> "
        "endobj 3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 500 500]/Contents 4 0 R/Resources<</Font<</F"
        "<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>> endobj\n"
        f"4 0 obj <</Length {len(drawn)}>> stream\n{drawn}endstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF"
    ).encode()


def test_paragraphs_run_across_hyphens_and_columns_and_part_at_an_indent():
    page = printed(
        (20, 400, "The town is going to demol-"),
        (20, 388, "ish its very old and well-"),
        (20, 376, "known bridge over the river"),
        (260, 400, "Salt at the end of the year."),
        (272, 388, "Work on a new one will not"),
        (260, 376, "start until May."),
        (240, 20, "- 7 -"),
    )
    assert pdf_source(page, "a.pdf").text.split("\n") == [
        "The town is going to demolish its very old and well-known bridge over the river Salt at the end of "
        "the year.",
        "Work on a new one will not start until May.",
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (r"{\fonttbl{\f0\froman\fcharset0 Times;}{\f3\froman\fcharset2 Symbol;}}50 {\f3 m}g", "50 µg"),
        (r"A {\v hidden }{\deleted old }word\par 10\super 6\nosupersub  l", "A word\n10⁶ l"),
        (r"\u-10179?\u-9187? caf\'e9 \{x\}", "🐝 café {x}"),
        (r'{\field{\*\fldinst{HYPERLINK "https://a.org"}}{\fldrslt{A link}}} ends', "A link ends"),
        (r"A{\pict\pngblip " + "89504e47" * 40 + "}B", "AB"),
    ],
)
def test_rich_text_reads_as_it_shows(markup, text):
    assert plain_text(rtf_source(rf"{{\rtf1\ansi {markup}}}".encode(), "a.rtf").article) == text


@pytest.mark.parametrize(
    ("pages", "warning"),
    [("tb", ""), ("st", "Page 1 may be a scan"), ("tsssbs", "Pages 2–4 and 6 may be scans")],
)
def test_scanned_pages_among_printed_ones_are_named(pages, warning):
    """Each letter is a page: text, blank or scan."""
    document, data = pypdfium2.PdfDocument.new(), io.BytesIO()
    printed = pypdfium2.PdfDocument(SAMPLES / "leaflet.pdf")
    for kind in pages:
        if kind == "t":
            document.import_pages(printed, [0])
            continue
        page = document.new_page(200, 300)
        if kind == "s":
            picture = pypdfium2.PdfImage.new(document)
            picture.set_bitmap(printed[0].render(scale=0.2))
            picture.set_matrix(pypdfium2.PdfMatrix().scale(200, 300))
            page.insert_obj(picture)
            page.gen_content()
    document.save(data)
    source = pdf_source(data.getvalue(), "a.pdf")
    assert "Safe water" in source.text
    assert source.warning.partition(",")[0] == warning


@pytest.mark.parametrize("kind", ["pdf", "odt"])
def test_a_letter_in_the_symbol_font_is_read_as_it_is_drawn(kind):
    text = plain_text(open_document(SAMPLES / f"dose.{kind}").article)
    assert "\t50 µg\t" in text and "\n• Avoid aspirin" in text


def test_rich_text_takes_headings_and_quotations_from_its_styles():
    styles = rb"{\stylesheet{\s0\ql Normal;}{\s7\b\fs28 Heading 2;}{\s8\i Quote;}}"
    body = rb"\pard\s7 Doses\par\pard\s0 Take one.\par\pard\s8 It helped.\par\pard Rest.\par"
    blocks = rtf_source(rb"{\rtf1" + styles + body + b"}", "a.rtf").article.blocks
    assert [(each.heading, each.quoted) for each in blocks] == [(2, False), (0, False), (0, True), (0, False)]
