"""Bold, italics, headings, lists and quotation marks. « and » show a selection, and ¦ a caret."""

import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, apply_edits
from plainer.article.formatting.emphasis import emphasise, has_emphasis, type_with, word_around
from plainer.article.formatting.paragraphs import block_at, new_line, set_heading, toggle_list
from plainer.article.formatting.quotation_marks import curled
from plainer.article.history import Step
from plainer.article.markdown import markdown_article
from plainer.article.source import Source, markdown_source, plain_source
from plainer.article.structure import NOT_PROSE, Block
from plainer.article.work import start_work
from plainer.errors import InputError
from plainer.formats.markdown_export import as_markdown
from plainer.formats.text_export import as_text

ACTIONS = {
    "bold": lambda work, span: emphasise(work, span, "bold", on=not has_emphasis(work.article, span, "bold")),
    "italic": lambda work, span: emphasise(
        work, span, "italic", on=not has_emphasis(work.article, span, "italic")
    ),
    "body": lambda work, span: set_heading(work, span, 0),
    "heading": lambda work, span: set_heading(work, span, 2),
    "bullets": lambda work, span: toggle_list(work, span, "bullets"),
    "numbers": lambda work, span: toggle_list(work, span, "numbers"),
    "enter": new_line,
}


def opened(shown, source=markdown_source):
    shown = shown.replace("¦", "«»")
    return start_work(source(re.sub("[«»]", "", shown))), Span(shown.index("«"), shown.index("»") - 1)


def shown(result):
    text, (start, end) = result.work.text, result.selection
    return f"{text[:start]}«{text[start:end]}»{text[end:]}".replace("«»", "¦")


@pytest.mark.parametrize(
    ("before", "action", "after"),
    [
        ("A «big» dog.", "bold", "A **«big»** dog."),
        ("A« big »dog.", "italic", "A« *big* »dog."),
        ("A **«big»** dog.", "bold", "A «big» dog."),
        ("A __very «big» old__ dog.", "bold", "A **very** «big» **old** dog."),
        ("A **big** «dog».", "bold", "A **big «dog»**."),
        ("A *«big»* dog.", "bold", "A ***«big»*** dog."),
        ("A ***«big»*** dog.", "italic", "A **«big»** dog."),
        ("«Note:»this", "bold", "<strong>«Note:»</strong>this"),
        ("See [«our site»](a.org).", "bold", "See **[«our site»](a.org)**."),
        ("«See [our» site](a.org).", "bold", "**«See** [**our»** site](a.org)."),
        ("«- one\n- two»", "bold", "«- **one**\n- **two»**"),
        ("| «a | b» |\n|-|-|", "bold", "| **«a** | **b»** |\n|-|-|"),
        ("```\n«code»\n```", "bold", "```\n«code»\n```"),
        ("Ti¦tle\n\nText.", "heading", "## Ti¦tle\n\nText."),
        ("A long¦\ntitle\n\nText.", "heading", "## A long¦ title\n\nText."),
        ("# Ti¦tle #\nText.", "body", "Ti¦tle\n\nText."),
        ("Ti¦tle\n=====\nText.", "heading", "## Ti¦tle\n\nText."),
        ("> So¦ it goes.", "body", "So¦ it goes."),
        ("«One\n\nTwo»", "numbers", "1. «One\n\n2. Two»"),
        ("* One\n\nTwo¦", "bullets", "* One\n\n* Two¦"),
        ("1. a\n2. b¦\n3. c", "numbers", "1. a\n\nb¦\n\n2. c"),
        ("- a¦\n  - b", "numbers", "1. a¦\n   - b"),
        ("-   a¦\n    - b", "bullets", "a¦\n\n- b"),
        ("Text.\n¦", "bullets", "Text.\n\n- ¦"),
        ("1. a¦\n2. b", "enter", "1. a\n2. ¦\n3. b"),
        ("- a\n  - b¦ c", "enter", "- a\n  - b\n  - ¦c"),
        ("- **a¦**", "enter", "- **a**\n- ¦"),
        ("- a\n- ¦", "enter", "- a\n\n¦"),
    ],
)
def test_markdown_gets_its_marks(before, action, after):
    assert shown(ACTIONS[action](*opened(before))) == after


@pytest.mark.parametrize(
    ("before", "action", "text", "markdown"),
    [
        ("A «big» dog.", "bold", "A big dog.", "A **big** dog."),
        ("A **«big»** dog.", "bold", "A big dog.", "A big dog."),
        ("A *big* «dog».", "bold", "A *big* dog.", "A *big* **dog**."),
        ("- a «b»\n- c", "italic", "- a b\n- c", "- a *b*\n- c"),
        ("«One.\nTwo.»", "numbers", "1. One.\n2. Two.", "1. One.\n2. Two."),
        ("Go:\n- a¦\n- b", "heading", "Go:\na\n- b", "Go:\n\n## a\n\n- b"),
        ("a) One.¦\nb) Two.", "enter", "a) One.\nb) \nc) Two.", None),
        ("1. One.\n2. Two.\nThree.¦", "numbers", "1. One.\n2. Two.\n3. Three.", None),
    ],
)
def test_plain_text_is_formatted_without_marks(before, action, text, markdown):
    work = ACTIONS[action](*opened(before, plain_source)).work
    assert as_text(work) == text
    assert markdown is None or as_markdown(work) == markdown + "\n"


def listed(*labels):
    blocks = tuple(Block(depth=bool(label) * 1, label=label) for label in labels)
    return start_work(Source("a", "html", Article("\n".join("x" * len(labels)), blocks)))


@pytest.mark.parametrize(
    ("before", "line", "action", "after"),
    [
        (["1.", "2.", "3."], 1, "numbers", ["1.", "", "2."]),
        (["1.", "2.", "3."], 0, "heading", ["", "1.", "2."]),
        (["1.", "2.", "3."], 1, "bullets", ["1.", "•", "2."]),
        (["a)", "", "a)", "b)"], 1, "numbers", ["a)", "b)", "c)", "d)"]),
        (["", "i.", "ii."], 0, "numbers", ["i.", "ii.", "iii."]),
        (["1.", "", "", "", "1."], 2, "numbers", ["1.", "", "1.", "", "1."]),
    ],
)
def test_lists_stay_in_step(before, line, action, after):
    work = ACTIONS[action](listed(*before), Span(2 * line, 2 * line)).work
    assert [block.label for block in work.article.blocks] == after


def test_enter_ends_a_list_on_an_empty_item():
    work = listed("1.", "2.")
    assert new_line(work, Span(1, 1)) is None
    ended = new_line(work.edited([Edit(1, 1, "\n")]), Span(2, 2)).work
    assert (ended.text, [block.label for block in ended.article.blocks]) == ("x\n\nx", ["1.", "", "2."])


@pytest.mark.parametrize("text", ["```\nco¦de\n```", "| a¦ | b |\n|-|-|", "A[^1]\n\n[^1]: No¦te."])
def test_what_is_no_paragraph_is_refused(text):
    with pytest.raises(InputError, match="cannot become"):
        set_heading(*opened(text), 1)


def test_only_a_caret_inside_a_word_stands_for_it():
    assert [word_around("it isn’t so", at) for at in (0, 1, 2, 3, 6)] == [None, (0, 2), None, None, (3, 8)]


@pytest.mark.parametrize("source", [markdown_source, plain_source])
def test_typing_takes_the_emphasis_that_was_asked_for(source):
    work, at = start_work(source("A ")), 2
    for keys, is_bold in (("big old ", True), ("dog", False)):
        for key in keys:
            work, _, (at, _) = type_with(work, Edit(at, at, key), {"bold": is_bold})
    assert as_markdown(work).strip() == "A **big old** dog"


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ('“A” b "¦', "“"),
        ('“A b."¦', "”"),
        ("It’s Ann'¦", "’"),
        ("“A” ('¦", "‘"),
        ('“A” **"¦', "“"),
        ('“But—"¦', "”"),
        ('“A” said—"¦', "“"),
        ('“A” is 6"¦', None),
        ('"A" it’s "¦', None),
        ('No marks "¦', None),
        ('“A” `b = "¦', None),
        ('“A” `b "¦ c`', None),
        ('“A”\n\n```\nb = "¦', None),
        ('“A” <a href="¦', None),
        ('“A” `"b" "c"` and "¦', "“"),
    ],
)
def test_quotation_marks_match_the_articles(typed, wanted):
    work, (at, _) = opened(typed)
    edit = curled(work.article, at - 1)
    assert (edit and edit.text) == wanted


DOCUMENT = """# The wall

It **fell down** in *late* [May this year](a.org), and
nobody_came: 2 \\* 3.

1. Mix the `sand` well
   - fine sand
2. Pour it

> So it goes.

The end."""
steps = st.lists(
    st.tuples(st.sampled_from(sorted(ACTIONS)), st.integers(0, 300), st.sampled_from([0, 1, 4, 12, 60])),
    max_size=4,
)


def looks(article):
    """Each letter, with its emphasis and its paragraph's part."""
    kinds = [set() for _ in article.text]
    for span in article.spans:
        for at in range(span.start, span.end):
            kinds[at].add(span.kind)
    return [
        (letter, kinds[at] & {"bold", "italic"}, block.heading, bool(block.depth))
        for start, line, block in article.lines()
        for at, letter in enumerate(line, start)
        if letter.isalpha() and not kinds[at] & NOT_PROSE
    ]


@seed(12)
@settings(max_examples=150)
@given(st.sampled_from([markdown_source, plain_source]), steps)
def test_any_formatting_keeps_the_words_and_can_be_undone(source, steps):
    work = first = start_work(source(DOCUMENT))
    for action, at, length in steps:
        start = at % (len(work.text) + 1)
        span = Span(start, start if action == "enter" else min(start + length, len(work.text)))
        is_emphasis = action in ("bold", "italic")
        is_in_markup = any(e.start < start < e.end and e.kind != "quotation" for e in work.article.spans)
        if (is_emphasis and span.start == span.end) or (action == "enter" and is_in_markup):
            continue
        if not (result := ACTIONS[action](work, span)):
            continue
        assert apply_edits(work.text, result.edits) == result.work.text
        assert Step.between(work, result.work, result.edits).reversed().apply(result.work) == work
        if is_emphasis and looks(work.article.excerpt(*span)):
            had = has_emphasis(work.article, span, action)
            assert has_emphasis(result.work.article, result.selection, action) != had
        elif action == "heading" and work.text[span.start : span.end + 1].isalpha():
            assert block_at(result.work, result.selection.start).heading == 2
        work = result.work
        assert [each[0] for each in looks(work.article)] == [each[0] for each in looks(first.article)]
        if source is markdown_source:
            assert looks(markdown_article(work.text)) == looks(work.article)
