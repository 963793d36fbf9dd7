import io
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from plainer.article.limits import MAX_CHARACTERS
from plainer.errors import InputError
from plainer.formats.word import package
from plainer.formats.word.reading import word_source


def repacked(data, change):
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        for name, content in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return packed.getvalue()


def test_the_text_is_what_word_shows_with_changes_accepted(busy_docx):
    source = word_source(busy_docx, "a.docx")
    lines = zip(source.text.split("\n"), source.article.blocks, strict=True)
    assert [line + " |" * paragraph.fixed for line, paragraph in lines] == [
        "The sea wall",
        "They purchase numerous stones from the old quarry.1 Work commenced",
        "in March.",
        "",
        "Residents often contend that it helps.",
        "Two halves made one.",
        "Sand is a wall too.",
        "In May\trocks fell down\ufffc",
        "\ufffc",
        "A caption. |",
        "Yes |",
        " |",
        "Yes",
        "It costs more. |",
        "No |",
        "The end of a section. |",
        "Last words here |",
        "It shut in 1990.",
    ]
    assert "".join(paragraph.place[0] for paragraph in source.article.blocks) == "bbbbbbbbbbcccccbbn"


def test_headings_and_list_items_come_from_styles_and_those_they_are_based_on(docx_of):
    body = "".join(f"<p {style}><r>Words</r></p>" for style in ("H1", "Crosshead", "Item", "Unknown"))
    found = [(each.heading, bool(each.label)) for each in word_source(docx_of(body), "a.docx").article.blocks]
    assert found == [(1, False), (2, False), (0, True), (0, False)]


def test_hidden_text_deleted_rows_and_the_table_of_contents_are_left_out(docx_of):
    body = """
    <w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj></w:sdtPr>
      <w:sdtContent><p><r>Contents</r></p></w:sdtContent></w:sdt>
    <w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc><p><r>Gone</r></p></w:tc></w:tr></w:tbl>
    <p><r>Seen</r><w:r><w:rPr><w:vanish/></w:rPr><t>unseen</t></w:r></p>"""
    assert word_source(docx_of(body), "a.docx").text == "Seen"


def test_a_file_that_unpacks_beyond_the_limit_is_refused(docx_of, monkeypatch):
    data = repacked(docx_of("<p><r>Hi</r></p>"), lambda parts: parts | {"word/media/a.bmp": bytes(3_000_000)})
    monkeypatch.setattr(package, "MAX_UNPACKED_BYTES", 2_000_000)
    with pytest.raises(InputError, match=r"a\.docx unpacks to more than 2 MB\. Divide it"):
        word_source(data, "a.docx")


def test_too_much_text_is_refused(docx_of):
    assert word_source(docx_of(f"<p><r>{'x' * MAX_CHARACTERS}</r></p>"), "a.docx").text
    with pytest.raises(InputError, match=r"a\.docx is too long"):
        word_source(docx_of(f"<p><r>{'x' * MAX_CHARACTERS}y</r></p>"), "a.docx")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<w:document", "is damaged"),
        ("<workbook/>", "is not a Word file"),
        ('<document xmlns="http://purl.oclc.org/ooxml/wordprocessingml/main"/>', "Strict Open XML"),
    ],
)
def test_other_content_is_named(busy_docx, content, cause):
    with pytest.raises(InputError, match=cause):
        word_source(repacked(busy_docx, lambda parts: parts | {"word/document.xml": content}), "a.docx")


def test_damage_anywhere_gives_a_message_or_the_right_text(docx_of):
    data = docx_of("<p><r>Hello</r></p>")
    for at in range(0, len(data), 3):
        for damaged in (data[:at], data[:at] + b"\x0e" + data[at + 1 :]):
            with suppress(InputError):
                assert word_source(damaged, "a.docx").text == "Hello"


def test_equations_are_not_passed_over_in_silence(docx_of):
    words = "<r>The dose is </r>"
    equation = '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"/>'
    assert "equations" in word_source(docx_of(f"<p>{words}{equation}</p>"), "a.docx").warning
    assert not word_source(docx_of(f"<p>{words}</p>"), "a.docx").warning
