import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainer import Article, Block, Edit, Inline
from plainer.article.edits import Span, apply_edits
from plainer.article.markdown import markdown_article
from plainer.article.narrowing import narrowed
from plainer.article.prose import Prose


def edited(markdown, old, new, **options):
    prose = Prose(markdown_article(markdown))
    start = prose.text.index(old)
    return apply_edits(markdown, prose.article_edits(Edit(start, start + len(old), new), **options))


@pytest.mark.parametrize(
    ("markdown", "prose"),
    [
        ("A **big** [dog](http://a.b/c)[^1] ran.", "A big dog ran."),
        ("# Title\nText\n- one\n- two", "Title\n\nText\n\none\n\ntwo"),
        ("---\npermalink: /commence/\n---\nGo.", "\n\n\nGo."),
        ("One.\r\nTwo &amp; three.", "One.\nTwo & three."),
        ('> He said "no"\n> to me.', "“He said 'no' to me.”"),
        ("10<sup>6</sup> litres of H<sub>2</sub>O", "10⁶ litres of H₂O"),
    ],
)
def test_prose_has_no_markup_and_shows_what_the_file_declared(markdown, prose):
    assert Prose(markdown_article(markdown)).text == prose


@pytest.mark.parametrize(
    ("markdown", "old", "new", "expected"),
    [
        ("It is a **candid** reply.", "a candid", "an honest", "It is an **honest** reply."),
        ("We [commence](u) now.", "commence", "begin", "We [begin](u) now."),
        ("They look **after** it.", "look after", "mind", "They mind it."),
        ("A very **big dog** ran.", "very big", "huge", "A **huge dog** ran."),
        ("A **big** dog ran.", "big ", "", "A dog ran."),
        ("A ***[big](u)*** dog ran.", "big ", "", "A dog ran."),
        ("**The dog** ran.", "dog ", "", "**The** ran."),
        ("**Enormous** dogs bark.", "Enormous d", "D", "Dogs bark."),
        ("It fell,[^1] and we ran.", ", and we", ". We", "It fell.[^1] We ran."),
        ("A big[^1] dog.", "big ", "", "A[^1] dog."),
        ("- One\n- Two\n- Three", "Two\n\n", "", "- One\n- Three"),
        ("- One\n- Two", "\n\nTwo", "", "- One"),
        ("A.\n\nB.\n\n```\ncode\n```\n\nC.", "B.\n\n\n\n\n\n", "", "A.\n\n```\ncode\n```\n\nC."),
        ("> One. Two.", " Two.”", "”", "> One."),
        ("| big dog | cat |\n|---|---|", "big ", "", "| dog | cat |\n|---|---|"),
    ],
)
def test_markup_survives_an_edit_and_none_is_left_empty(markdown, old, new, expected):
    assert edited(markdown, old, new) == expected


def test_a_cut_takes_its_own_note_marks_and_no_others():
    assert edited("Bees dance.[^1] Ants smell.[^2]", " Ants smell.", "", is_cut=True) == "Bees dance.[^1]"
    assert edited("Bees dance.[^1] Ants smell.[^2]", "Bees dance. ", "", is_cut=True) == "Ants smell.[^2]"


def test_a_replaced_word_keeps_its_bold_and_its_note_mark_stays_one():
    article = Article("An immense2 bird", spans=(Inline(3, 10, "bold"), Inline(10, 11, "note mark", "n2")))
    after = article.edited(Prose(article).article_edits(Edit(0, 10, "A huge")))
    assert after == Article("A huge2 bird", spans=(Inline(2, 6, "bold"), Inline(6, 7, "note mark", "n2")))


def test_two_cells_are_never_one_sentence():
    cells = Article("the big\ndog ran", (Block(place="cell", fixed=True), Block(place="cell")))
    assert Prose(cells).text == "the big\n\ndog ran"


pieces = st.sampled_from(
    ["one ", "two", " ", "**b** ", "[l](u)", "`c`", "[^1]", "\n", "\r\n", "\n- ", "\n> ", "."]
)


@settings(max_examples=300)
@given(st.lists(pieces, max_size=10).map("".join), st.data())
def test_letters_map_both_ways_and_any_edit_gives_edits_in_order(markdown, data):
    prose = Prose(markdown_article(markdown))
    for at, letter in enumerate(prose.text):
        if letter in "ontw":
            span = prose.to_article(Span(at, at + 1))
            assert (markdown[slice(*span)], prose.from_article(span)) == (letter, (at, at + 1))
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(prose.text))] * 2)))
    edits = prose.article_edits(Edit(start, end, data.draw(st.sampled_from(["", "X", " X "]))))
    edges = [edge for edit in edits for edge in (edit.start, edit.end)]
    assert edges == sorted(edges)
    assert apply_edits(markdown, edits).count("[^1]") >= sum(
        s.kind == "note mark" for s in prose.article.spans
    )


@given(*[st.text("aB .,\n", max_size=10)] * 4)
def test_a_narrowed_edit_has_the_same_result(before, old, new, after):
    text, edit = before + old + after, Edit(len(before), len(before + old), new)
    assert apply_edits(text, narrowed(text, edit)) == edit.apply(text)
