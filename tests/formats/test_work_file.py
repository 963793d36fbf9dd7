import io
import json
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.article.article import Article
from plainer.article.decisions import Decision, Removed
from plainer.article.edits import Edit
from plainer.article.glossary import Definition
from plainer.article.source import Source, plain_source
from plainer.article.structure import Block, Cell, ChosenSense, Inline
from plainer.article.work import Targets, Work
from plainer.errors import InputError
from plainer.formats.export import export
from plainer.formats.opening import open_document, open_work
from plainer.formats.work_file import pack_work, save_work, unpack_work

VERSION_1 = Path(__file__).parent / "files" / "version-1.plainer"


def altered(**fields):
    data = io.BytesIO()
    with ZipFile(VERSION_1) as old, ZipFile(data, "w") as new:
        new.writestr("work.json", json.dumps(json.loads(old.read("work.json")) | fields))
        new.writestr("source.docx", old.read("source.docx"))
    return data.getvalue()


def test_a_version_1_file_still_opens_and_exports(tmp_path):
    work, _ = open_work(VERSION_1)
    assert work.original == "The sea wall\nThey purchase stone for the habitat.\nYes\nNo\nThe end."
    assert work.text == work.original.replace("purchase", "buy")
    assert work.decisions == (
        Decision("replace", 18, 21, "purchase", "buy", ("Learned at about 8.",), "purchase", "buy.v.01"),
        Decision("explain", 36, 43, "habitat", "an animal’s home"),
    )
    assert work.glossary == (Definition("habitat", "an animal’s home"),)
    assert (work.reader, work.target_length, work.article.fixed_breaks) == ("a2", 10, (44, 48, 51))
    assert [(each.heading, each.place) for each in work.source.article.blocks[:3:2]] == [
        (1, "body"),
        (0, "cell"),
    ]
    export(work, tmp_path / "out.docx")
    assert open_document(tmp_path / "out.docx").text.startswith(work.text)


def test_a_kept_word_is_still_kept_after_a_paragraph_is_added_and_the_work_reopened(tmp_path):
    source, edit = plain_source("The habitat is wet."), Edit(0, 0, "🐝 A new paragraph.\n")
    kept = (Decision("keep", 4, 11, "habitat"),)
    save_work(Work(source, source.article, kept).edited([edit]), tmp_path / "a.plainer")
    work, _ = open_work(tmp_path / "a.plainer")
    assert [(each.kind, work.text[each.start : each.end]) for each in work.decisions] == [("keep", "habitat")]


@given(st.text(), st.text(), st.sampled_from(["", "\ud83d", "\u00a0\u2028"]))
def test_any_text_comes_back_exactly(original, text, odd):
    made = (Decision("cut", 0, 0, original, reasons=(text,)),)
    work = Work(plain_source(original), Article(text + odd), made, (Definition(text, original),))
    assert unpack_work(pack_work(work), "a.plainer") == work


def test_a_newer_file_asks_for_an_update():
    with pytest.raises(InputError, match=r"a\.plainer was saved by a newer version"):
        unpack_work(altered(version=3, text=None), "a.plainer")


@pytest.mark.parametrize(
    "data",
    [b"", b"{}", *(altered(**{key: 7}) for key in ("format", "text", "reader", "decisions", "source"))],
    ids=len,
)
def test_a_damaged_file_says_so(data):
    with pytest.raises(InputError, match=r"a\.plainer is damaged"):
        unpack_work(data, "a.plainer")


def test_no_damaged_byte_gives_other_text_or_a_crash():
    work = Work(plain_source("They purchase it."), Article("They buy it."))
    data = pack_work(work)
    for at in range(len(data)):
        for damaged in (data[:at], *(data[:at] + bytes([byte]) + data[at + 1 :] for byte in (8, 14, 255))):
            with suppress(InputError):
                assert unpack_work(damaged, "a.plainer") == work


def everything():
    """Work that uses each part of the format."""
    blocks = (
        Block(heading=1),
        Block(place="cell", cell=Cell(0, 1, 2), fixed=True),
        Block(depth=2, label="b)"),
    )
    spans = (Inline(0, 5, "link", "http://a.b"), Inline(6, 10, "bold"))
    original = Article("Title\nThey purchase it.\nGo. Stop.", blocks, spans)
    article = Article("Title\nThey buy it.\nGo.", blocks, spans, ("Title",), (ChosenSense(11, 14, "buy.1"),))
    decisions = (
        Decision("keep", 0, 5, "Title", about="long"),
        Decision("rewrite", 11, 14, "purchase", "buy", ("Hard.",), author="Plainer", unread=True),
        Decision("cut", 22, 22, "Stop.", about="sentence", removed=Removed(original.excerpt(27, 33), "")),
    )
    source, glossary = Source("a.md", "markdown", original, b"bytes"), (Definition("buy", "pay for"),)
    return Work(source, article, decisions, glossary, "b1", 50, Targets(4.5, 0.9, 15), "Ada Osei")


def test_a_version_2_file_opens_whole_and_is_what_is_written():
    assert open_work(VERSION_1.with_name("version-2.plainer"))[0] == everything()
    assert unpack_work(pack_work(everything()), "a.plainer") == everything()


def test_a_version_1_file_keeps_the_roles_of_its_lines_when_saved_again():
    work = unpack_work(pack_work(open_work(VERSION_1)[0]), "a.plainer")
    assert work == open_work(VERSION_1)[0]
    assert [(each.heading, each.place) for each in work.article.blocks[:3:2]] == [(1, "body"), (0, "cell")]


def test_version_1_markdown_gains_its_structure_and_its_drafts_their_author():
    source = {"name": "a.md", "format": "markdown", "text": "# Title\nWe *purchase*.", "paragraphs": []}
    decision = {"kind": "drafted", "start": 12, "end": 15, "original": "purchase", "replacement": "buy"}
    work = unpack_work(altered(source=source, text="# Title\nWe *buy*.", decisions=[decision]), "a.plainer")
    assert Inline(12, 15, "italic") in work.article.spans
    assert (work.article.blocks[0].heading, work.decisions[0].author) == (1, "Plainer")


def test_the_list_of_a_version_1_web_page_is_still_a_list(tmp_path):
    source = {"name": "a.html", "format": "html", "text": "Steps\n• We purchase it.", "paragraphs": []}
    data = altered(source=source, text="Steps\n• We buy it.", decisions=[], glossary=[], fixed_breaks=[])
    export(unpack_work(data, "a.plainer"), tmp_path / "a.md")
    assert (tmp_path / "a.md").read_text(encoding="utf-8") == "Steps\n\n- We buy it.\n"
