import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import Option, Proposal
from plainer.article.article import Article
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span
from plainer.article.glossary import Definition, define
from plainer.article.mapper import move_span
from plainer.article.recording import record
from plainer.article.source import plain_source
from plainer.article.structure import Block
from plainer.article.work import Work, easier_reader, easier_version, start_work

TEXT = "The habitat is wet."


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (Edit(0, 0, "Title\n"), "habitat"),
        (Edit(4, 4, "new "), "habitat"),
        (Edit(11, 11, " here"), "habitat"),
        (Edit(7, 7, "-"), "hab-itat"),
        (Edit(0, 7, "A"), "itat"),
        (Edit(7, 14, "!"), "hab"),
        (Edit(4, 11, "home"), None),
    ],
)
def test_a_span_follows_its_words(edit, words):
    span = move_span(Span(4, 11), edit)
    assert (span and edit.apply(TEXT)[span.start : span.end]) == words


@given(st.lists(st.integers(0, len(TEXT)), min_size=4, max_size=4), st.text("xy", max_size=3))
def test_a_span_stays_inside_the_text_and_keeps_untouched_words(offsets, typed):
    span, edit = Span(*sorted(offsets[:2])), Edit(*sorted(offsets[2:]), typed)
    moved, text = move_span(span, edit), edit.apply(TEXT)
    assert moved is None or 0 <= moved.start <= moved.end <= len(text)
    if edit.end <= span.start or span.end <= edit.start:
        assert text[moved.start : moved.end] == TEXT[span.start : span.end]


def test_respelling_a_word_ends_keep_but_not_replace():
    made = Decision("keep", 4, 11, "habitat"), Decision("replace", 4, 11, "biotope", "habitat")
    assert [
        decision.kind
        for decision in Work(plain_source(TEXT), Article(TEXT), made).edited([Edit(9, 11, "")]).decisions
    ] == ["replace"]


def drafted(work, *edits):
    proposals = (
        Proposal(edit.start, edit.end, "word", options=(Option("drafted", edits=(edit,)),)) for edit in edits
    )
    return record(work, [proposal.choose(proposal.options[0]) for proposal in proposals]).work


def test_a_draft_records_each_change_where_it_ends_up_with_its_mended_article():
    work = start_work(plain_source("An immense bird inhabits it."))
    work = drafted(work, Edit(0, 10, "A huge"), Edit(16, 24, "lives in"))
    assert work.text == "A huge bird lives in it."
    assert [(each.original, work.text[each.start : each.end]) for each in work.decisions] == [
        ("An immense", "A huge"),
        ("inhabits", "lives in"),
    ]


def test_a_draft_moves_earlier_decisions_and_fixed_breaks_along():
    text = "They inhabit\nthe habitat"
    work = Work(
        plain_source(text),
        Article(text, (Block(fixed=True), Block())),
        (Decision("keep", 17, 24, "habitat"),),
    )
    work = drafted(work, Edit(5, 12, "live inside"))
    assert [work.text[each.start : each.end] for each in work.decisions] == ["live inside", "habitat"]
    assert work.article.fixed_breaks == (work.text.index("\n"),)


def test_a_term_has_one_definition_and_the_glossary_is_in_order():
    glossary = define(define(define((), "tide", "sea"), "Erosion", "old"), "erosion", "wearing\naway")
    assert glossary == (Definition("erosion", "wearing away"), Definition("tide", "sea"))
    assert define(glossary, "TIDE", "") == glossary[:1]


def test_an_easier_version_carries_the_work_over_to_a_weaker_reader():
    kept, glossary = (Decision("keep", 4, 11, "habitat"),), (Definition("habitat", "home"),)
    work = Work(plain_source("The habitat is saturated."), Article(TEXT), kept, glossary, "b2", 500)
    assert easier_version(work) == Work(work.source, Article(TEXT), kept, glossary, "b1")
    assert [easier_reader(name) for name in ("grade-4", "grade-2", "plain")] == ["grade-3", None, "easy-read"]
