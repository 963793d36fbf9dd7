"""After any edits, accepting gives the text on the screen and rejecting gives the original."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from plainer.article.decisions import Decision
from plainer.article.edits import Edit
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import start_work
from plainer.formats.word import revising
from plainer.formats.word.reading import word_source
from plainer.formats.word.tracking import Tracker
from plainer.formats.word.writing import as_word

RUNS = [
    "<r>The wall fell. </r>",
    "<b>Yes</b>",
    "<r> the sea</r>",
    "<w:r><t>one</t><w:br/><t>two</t></w:r>",
    "<w:r><w:br/></w:r>",
    "<sup>12</sup>",
    "<hidden>secret </hidden>",
    "<note #>",
    "<w:r><w:drawing/></w:r>",
    "<begin REF a><result><r>Table two</r><end>",
    "<begin XE wall><end>",
    '<begin HYPERLINK "https://example.org"><result><i>our site</i><end>',
    '<w:fldSimple w:instr="DATE"><r>in May</r></w:fldSimple>',
    '<w:hyperlink w:anchor="a"><r>the top</r></w:hyperlink>',
    "<w:sdt><w:sdtPr><w:dataBinding/></w:sdtPr><w:sdtContent><r>Ann Lee</r></w:sdtContent></w:sdt>",
    "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><Prompt>Click</Prompt></w:sdtContent></w:sdt>",
    '<w:ins w:id="9#" w:author="Ann"><r>often so</r></w:ins>',
    '<w:del w:id="9#" w:author="Ann"><w:r><w:delText>never</w:delText></w:r></w:del>',
]
PARAGRAPHS = [
    "<p>{}</p>",
    "<p>{}</p>",
    "<p H1>{}</p>",
    "<p Item>{}</p>",
    "<p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><hidden>secret</hidden></p><p>{}</p>",
    "<p>{}<begin IF></p><p><r>code</r><result><r>Result</r></p><p><r>goes on</r><end><r> after</r></p>",
    "<w:sdt><w:sdtContent><p>{}</p></w:sdtContent></w:sdt>",
    "<w:tbl><w:tr><w:tc><p>{}</p></w:tc><w:tc><p></p></w:tc></w:tr></w:tbl><p></p>",
]
paragraphs = st.builds(
    lambda shape, runs: shape.format("".join(runs)),
    st.sampled_from(PARAGRAPHS),
    st.lists(st.sampled_from(RUNS), max_size=5),
)
typing = st.lists(
    st.sampled_from(["", " ", "\n", "\n", "the", "wall ", "Yes", ".", "\t", "🐝", "<&>"]), max_size=4
)
edits = st.lists(st.tuples(st.integers(0, 400), st.sampled_from([0, 0, 1, 2, 7, 20, 70]), typing), max_size=6)


def edited(work, steps, guard_breaks=True):
    for position, length, typed in steps:
        text, breaks = work.text, work.article.fixed_breaks
        start = position % (len(text) + 1)
        end = min([start + length, len(text), *(at for at in breaks if at >= start and guard_breaks)])
        edit = Edit(start, end, "".join(typed))
        work = work.edited([edit])
        kind = "replace" if edit.text else "cut"
        made = Decision(kind, start, start + len(edit.text), text[start:end], edit.text)
        work = replace(work, decisions=(*work.decisions, made))
    return work


def on_screen(article):
    """The body, with ¤ for each mark and picture."""
    text = article.text
    notes = next((start - 1 for start, _, block in article.lines() if block.place == "note"), len(text))
    for span in sorted(article.spans, key=lambda span: -span.start):
        if span.kind in ("note mark", "picture") and span.end <= notes:
            text, notes = text[: span.start] + "¤" + text[span.end :], notes + 1 - span.end + span.start
    return text[:notes]


def marked_notes(work):
    """What each note says whose mark is still there."""
    keys = [span.target for span in work.source.article.spans if span.kind == "note mark"]
    edges = [-1, *work.article.fixed_breaks, len(work.text)][-len(keys) - 1 :]
    present = {span.target for span in work.article.spans}
    return {
        work.text[a + 1 : b].strip()
        for key, a, b in zip(keys, edges, edges[1:], strict=False)
        if key in present
    }


def lines(text):
    """A paragraph that is left with only a floating shape or the code of a field has no line."""
    return [line.strip() for line in text.split("\n") if line.strip()]


@seed(9)
@settings(max_examples=200)
@given(st.lists(paragraphs, min_size=1, max_size=4), edits)
def test_any_edits_to_any_document(docx_of, seen, shapes, steps):
    keys = iter(range(1, 100))
    body = re.sub("#", lambda _: str(next(keys)), "<p><r>Title</r></p>" + "".join(shapes))
    notes = [f"<Note {key}>Note {key} says so.</Note>" for key in re.findall(r"<note (\d+)>", body)[:9]]
    data = docx_of(body, footnotes="".join(notes))
    work = edited(start_work(word_source(data, "a.docx")), steps)
    tracked, clean, commented = (
        as_word(work, tracked=tracked, comments=comments)
        for tracked, comments in ((True, False), (False, False), (True, True))
    )
    original = seen(data).items[:-1]
    assert seen(tracked.data, accept=False).items[: len(original)] == original
    for file in (tracked, clean, commented):
        assert not file.warning or "cut its mark" in file.warning
        accepted, notes = seen(file.data).lines()
        assert lines(accepted) == lines(on_screen(work.article))
        assert notes == marked_notes(work)


@seed(9)
@settings(max_examples=100)
@given(edits, st.booleans())
def test_any_editing_of_a_busy_document(busy_docx, seen, steps, guard_breaks):
    work = edited(start_work(word_source(busy_docx, "a.docx")), steps, guard_breaks)
    tracked, clean = (as_word(work, tracked=choice, comments=False) for choice in (True, False))
    original = seen(busy_docx).items[:-1]
    assert seen(tracked.data, accept=False).items[: len(original)] == original
    end = seen(clean.data).items.index(("</body>", (), ()))
    assert seen(clean.data).items[:end] == seen(tracked.data).items[:end]
    lasting = re.compile("comment|bookmark|tbl|t[rc]>|sectPr").search
    assert [*filter(lasting, seen(clean.data).objects())] == [*filter(lasting, seen(busy_docx).objects())]
    assert "Plainer" not in seen(clean.data).xml()
    everything = b"".join(seen(tracked.data).parts.values())
    ids = re.findall(rb'<w:(?:ins|del|[rp]PrChange) [^>]*?w:id="(\d+)"', everything)
    assert len(ids) == len(set(ids))
    for file in (tracked, clean, as_word(work, tracked=True, comments=True)):
        assert not file.warning or "cut its mark" in file.warning
        article = word_source(file.data, "b.docx").article
        assert not guard_breaks or lines(on_screen(article)) == lines(on_screen(work.article))
        if any(span.kind == "note mark" for span in work.article.spans):
            assert "".join(article.text.split()) == "".join(work.text.split())


@seed(9)
@settings(max_examples=25)
@given(edits)
def test_any_editing_of_plain_text(seen, steps):
    work = edited(start_work(plain_source("A title\n\nThe wall fell.\nYes. The wall\tfell.\n")), steps)
    data, warning = as_word(work, tracked=True, comments=True)
    assert (word_source(data, "a.docx").text, warning) == (work.text, "")
    assert seen(data, accept=False).lines()[0] == work.original + "\n"


@seed(9)
@settings(max_examples=25)
@given(edits)
def test_any_editing_of_markdown_gives_the_same_words_tracked_or_clean(steps):
    text = "# Wall\n\nIt **fell**\nin [May](https://a.org).\n\n"
    text += "1. Mix\n   - sand\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n> So"
    work = edited(start_work(markdown_source(text)), steps)
    files = [as_word(work, tracked=tracked, comments=True) for tracked in (True, False)]
    tracked, clean = ("".join(word_source(file.data, "a.docx").text.split()) for file in files)
    assert (tracked, [file.warning for file in files]) == (clean, ["", ""])


@pytest.mark.parametrize(
    ("owner", "name", "fault", "warning"),
    [
        (revising.NewWords, "runs", lambda *_: [], "With its changes accepted, .* at “We buy it.”"),
        (Tracker, "insertion", lambda _, run: run, "Rejecting .* original, at “We purchase it.”"),
    ],
)
def test_an_export_that_goes_wrong_says_where(opened, monkeypatch, owner, name, fault, warning):
    monkeypatch.setattr(owner, name, fault)
    work = opened("<p><r>Fine.</r></p><p><r>We purchase it.</r></p>", ("purchase", "buy"))
    assert re.match(warning, as_word(work, tracked=True, comments=False).warning)
