"""Formatting that the editor set goes out as tracked formatting."""

import io
import re
from dataclasses import replace
from zipfile import ZipFile

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span
from plainer.article.formatting.emphasis import emphasise, has_emphasis
from plainer.article.formatting.paragraphs import set_heading, toggle_list
from plainer.article.recording import Choice, record
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import start_work
from plainer.errors import InputError
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word

NUMBERING = """<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="1"/>
<w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>"""
BODY = """<p H1><r>The wall</r></p><p><w:pPr><w:jc w:val="both"/></w:pPr><r>It </r><b>fell down</b>
<r> in </r><Strong>May</Strong><note 2><r> at last.</r></p><p Item><r>Mix sand</r></p>
<p Item><r>Pour it</r></p><p><r>Wait a day</r></p><p></p><p Quote><i>So it goes</i></p><p>
<r>The end.</r></p>"""


def formatted(work, action, span):
    if action in ("bold", "italic"):
        return emphasise(work, span, action, on=not has_emphasis(work.article, span, action)).work
    return (set_heading if isinstance(action, int) else toggle_list)(work, span, action).work


def with_formatting(work, *steps):
    for words, action in steps:
        start = work.text.index(words)
        work = formatted(work, action, Span(start, start + len(words)))
    return work


def looks(article):
    """Each line's part and label, and its letters with their emphasis."""
    marks = [""] * len(article.text)
    for span in sorted(article.spans, key=lambda span: span.kind):
        for at in range(span.start, span.end) if span.kind in ("bold", "italic") else ():
            marks[at] += span.kind[0] * (span.kind[0] not in marks[at])
    return [
        (
            *(block.heading, block.depth, block.label, block.quoted),
            [letter + marks[at] for at, letter in enumerate(line, start) if letter.isalpha()],
        )
        for start, line, block in article.lines()
        if line.strip()
    ]


def read_back(work, *, tracked=True):
    data, warning = as_word(work, tracked=tracked, comments=False)
    assert not warning
    return word_source(data, "b.docx").article


@pytest.fixture(scope="module")
def wall(opened):
    return opened(BODY, numbering=NUMBERING, footnotes="<Note 2>Or in June.</Note>")


def test_emphasis_is_tracked_as_formatting_and_not_as_new_words(wall, exported):
    work = with_formatting(wall, ("last", "bold"), ("fell", "bold"), ("May", "bold"), ("June", "italic"))
    xml = exported(work).xml()
    assert (xml.count("<w:rPrChange"), "<w:ins " in xml, "<w:del " in xml) == (3, False, False)
    assert looks(read_back(work)) == looks(work.article)


def test_new_words_are_as_plain_as_on_the_screen(wall, exported):
    at = wall.text.index(" down")
    work = with_formatting(wall.edited([Edit(at, at, " right")]), ("right", "bold"))
    assert "rPrChange" not in exported(work).xml()
    assert looks(read_back(work)) == looks(work.article)


def test_a_paragraph_joins_the_list_above_it(wall, exported):
    work = with_formatting(wall, ("Wait", "numbers"))
    assert exported(work).xml().count("<w:pPrChange") == 1
    assert [block.label for block in read_back(work).blocks[2:5]] == ["1.", "2.", "3."]


def test_a_heading_keeps_its_alignment_and_gets_a_style_that_the_file_lacked(wall, exported):
    seen = exported(with_formatting(wall, ("fell", 3)))
    assert '<w:pStyle w:val="Heading3"/><w:jc w:val="both"/>' in seen.xml()
    assert b'"heading 3"' in seen.parts["word/styles.xml"]


def test_someone_elses_tracked_formatting_stays_and_the_editor_is_told(busy_docx):
    work = with_formatting(start_work(word_source(busy_docx, "a.docx")), ("Last", "bold"))
    assert "formatting of “Last” is left out" in as_word(work, tracked=True, comments=False).warning


def test_what_an_older_plainer_did_not_read_is_not_taken_for_a_change(wall, exported):
    older = replace(wall.article, spans=tuple(each for each in wall.article.spans if each.kind != "bold"))
    work = start_work(replace(wall.source, article=older))
    work = with_formatting(work, ("last", "italic"), ("Wait", 2))
    assert looks(read_back(work)) == looks(with_formatting(wall, ("last", "italic"), ("Wait", 2)).article)


steps = st.lists(
    st.tuples(
        st.sampled_from(["bold", "italic", 0, 1, 3, "bullets", "numbers", "type", "enter"]),
        st.integers(0, 200),
        st.sampled_from([1, 4, 12, 40]),
    ),
    max_size=4,
)


def after(work, steps):
    for action, at, length in steps:
        end = min([len(work.text), *work.article.fixed_breaks])
        span = Span(start := at % end, min(start + length, end))
        try:
            if action in ("type", "enter"):
                work = work.edited([Edit(start, start, "so " if action == "type" else "\n")])
            else:
                work = formatted(work, action, span)
        except InputError:
            continue
    return work


@seed(12)
@settings(max_examples=60)
@given(steps)
def test_accepting_any_formatting_gives_the_screen_and_rejecting_the_original(wall, exported, steps):
    work = after(wall, steps)
    exported(work)
    assert looks(read_back(work)) == looks(work.article)


@seed(12)
@settings(max_examples=10)
@given(st.sampled_from([plain_source, markdown_source]), steps)
def test_other_articles_get_the_same_formatting_tracked_or_clean(seen, source, steps):
    first = start_work(source("The wall\n\nIt fell down in May.\n\n1. Mix sand\n2. Pour it\n\nThe end."))
    work = after(first, steps)
    assert looks(read_back(work)) == looks(read_back(work, tracked=False))
    original, rejected = (
        seen(as_word(each, tracked=True, comments=False).data, accept=False) for each in (first, work)
    )
    assert rejected.items == original.items


def changes(work):
    xml = word_xml(as_word(work, tracked=True, comments=False, author="Ann").data)
    found = re.findall(r'<w:(ins|del) [^>]*?w:author="(\w+)"[^>]*[^/]>(.*?)</w:\1>', xml)
    return [(kind, author, re.sub("<.*?>", "", words).strip()) for kind, author, words in found]


def word_xml(data):
    return ZipFile(io.BytesIO(data)).read("word/document.xml").decode()


def decided(work, kind, old, new, author):
    start = work.text.index(old)
    decision = Decision(kind, start, start + len(old), old, new, about="sentence", author=author)
    return record(work, [Choice(decision, (Edit(start, start + len(old), new),))]).work


@pytest.mark.parametrize(("drafter", "author"), [("Plainer", "Plainer"), ("", "Ann")])
def test_a_rewrite_is_tracked_word_by_word(drafter, author):
    old = "The council, which is short of money, has shelved its plans."
    new = "The council is short of money. It has stopped its plans."
    work = decided(start_work(plain_source(f"So. {old} The end.")), "rewrite", old, new, drafter)
    assert [(kind, words) for kind, _, words in changes(work)] == [
        *(("del", ", which"), ("del", ","), ("ins", ". It"), ("del", "shelved"), ("ins", "stopped"))
    ]
    assert {signed for _, signed, _ in changes(work)} == {author}


def test_typing_inside_a_draft_is_the_editors_and_a_drafted_cut_is_not():
    old, new = "They purchase ten big stones each year.", "They buy ten big stones each year."
    work = start_work(plain_source(f"{old} However, the wall fell."))
    work = decided(decided(work, "rewrite", old, new, "Plainer"), "cut", "However, t", "T", "Plainer")
    at = work.text.index("stones")
    signed = {words: author for _, author, words in changes(work.edited([Edit(at, at + 6, "rocks")]))}
    assert signed == {
        **dict.fromkeys(("purchase", "buy", "However, the", "The"), "Plainer"),
        **dict.fromkeys(("stones", "rocks"), "Ann"),
    }


def test_one_comment_serves_every_use_of_a_word():
    work = start_work(plain_source("Numerous dogs bark. They see numerous cats."))
    work = decided(decided(work, "replace", "Numerous", "Many", ""), "drafted", "numerous", "many", "Plainer")
    assert word_xml(as_word(work, tracked=True, comments=True).data).count("commentReference") == 1
