import io
import re
from zipfile import ZipFile

import pytest

from plainer.article.article import Article
from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import clean_text, markdown_source, plain_source
from plainer.article.work import Work
from plainer.errors import InputError
from plainer.formats.export import export
from plainer.formats.opening import MAX_TEXT_BYTES, open_document, open_work

ARTICLE = "The naïve café\n\nIt sells “good” coffee – 12\u00a0kg a day, for £3.\n"
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def zipped(name, content):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_usual_encoding_and_line_end_gives_the_same_text(tmp_path, encoding, line_end):
    path = tmp_path / "ARTICLE.TXT"
    data = ARTICLE.replace("\n", line_end).encode(encoding)
    path.write_bytes(data)
    assert open_document(path).text == ARTICLE
    assert path.read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["café", "“…”", "£5 ± ½ — ™ © ® ÷ §§", "plain words " * 9000 + "café"], ids=len
)
def test_little_to_go_on_is_still_read_correctly(tmp_path, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert open_document(tmp_path / "a.txt").text == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "has no text"),
        ("a.docx", b"", "has no text"),
        ("a.md", b" \r\n\t\r\n", "has no text"),
        ("a.html", b"<script>go()</script><img src=x>", "has no text"),
        ("a.txt", bytes(range(256)) * 8, "is not a text file"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a text file"),
        ("a.pdf", b"anything", "is damaged, or is not a PDF"),
        ("a.txt", b"%PDF-1.7\n", "is damaged, or is not a PDF"),
        ("a.RTF", b"anything", "Rich Text"),
        ("a.docx", b"{\\rtf1 Hel", "Rich Text"),
        ("a.odt", b"anything", "OpenDocument"),
        ("a.docx", zipped("mimetype", "application/vnd.oasis.opendocument.text"), "OpenDocument"),
        ("a.pages", b"anything", "is a Pages file"),
        ("a.mhtml", b"anything", "holds no web page"),
        ("a.doc", b"anything", "old .doc format"),
        ("a.docx", COMPOUND, "old .doc format"),
        ("a.docx", COMPOUND + "EncryptedPackage".encode("utf-16-le"), "protected by a password"),
        ("a.docx", b"Only text.", "is damaged, or is not a Word file"),
        ("a.zip", zipped("a.txt", "Hello"), "is not a Word file"),
        ("a.txt", b"x" * (MAX_CHARACTERS + 1), "is too long"),
        ("a.txt", b"x" * (MAX_TEXT_BYTES + 1), "at most 1,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_gets_one_line_with_the_cause_and_a_way_out(
    tmp_path, name, content, cause
):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        open_document(tmp_path / name)
    assert re.fullmatch(rf"{name} .+\. .+\.", str(caught.value))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.pdf does not exist"):
        open_document(tmp_path / "gone.pdf")
    with pytest.raises(InputError, match="is a folder"):
        open_document(tmp_path)


def test_the_limit_counts_characters_not_bytes(tmp_path):
    text = ("A bee flew.\n" * MAX_CHARACTERS)[:MAX_CHARACTERS]
    (tmp_path / "a.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert open_document(tmp_path / "a.txt").text == text


def test_saved_work_is_checked_as_its_current_text(tmp_path):
    work = Work(plain_source("They purchase it."), Article("They buy it."), reader="b1")
    stamp = export(work, tmp_path / "a.plainer").stamp
    assert open_work(tmp_path / "a.plainer") == (work, stamp)
    assert open_document(tmp_path / "a.plainer").text == "They buy it."


def test_pasted_text_loses_only_what_no_document_can_hold():
    assert (
        clean_text("\ufeffa\u2028b\x0bc\x00\x1a 12\u00a0kg sub\u00adway\t")
        == "a\nb\nc 12\u00a0kg sub\u00adway\t"
    )


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("\nThe sea wall\n\nIt fell.", [0, 1, 0, 0]),
        ("It rose.\nIt fell.", [0, 0]),
        ("The town will knock\ndown the bridge.", [0, 0]),
        ("One line", [0]),
    ],
)
def test_a_first_line_that_is_not_a_sentence_is_the_title(text, headings):
    assert [paragraph.heading for paragraph in plain_source(text).article.blocks] == headings


def test_markdown_headings_are_found_outside_code():
    source = markdown_source("## Bees\n#hashtag\n```\n# comment\n```")
    assert [paragraph.heading for paragraph in source.article.blocks] == [2, 0, 0, 0, 0]
