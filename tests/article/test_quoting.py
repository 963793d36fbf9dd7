import pytest

from plainer import Article, Edit
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.markdown import markdown_article
from plainer.article.quoting import Quoting, quoted_change
from plainer.article.recording import Choice, record, take_back
from plainer.article.source import markdown_source
from plainer.article.structure import Inline
from plainer.article.work import start_work
from plainer.formats.work_file import pack_work, unpack_work


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("A **bold** and _slanted_ [link](https://a.example).", "A bold and slanted link."),
        ("## Fish &amp; chips", "Fish & chips"),
        (r"2 \* 3 is 2 * 3", "2 * 3 is 2 * 3"),
    ],
)
def test_markup_is_left_out(text, quoted):
    assert Quoting(markdown_article(text)).between(0, len(text)).strip() == quoted


def test_a_raised_figure_stays_raised():
    assert Quoting(Article("It is 106 m.", spans=(Inline(8, 9, "raised"),))).between(6, 11) == "10⁶ m"


def test_a_change_across_markup_is_quoted_without_it_and_taken_back_with_it():
    text = "We *all* threw in the **towel** today."
    edits = (Edit(9, 22, "gave "), Edit(24, 29, "up"))
    change = quoted_change(markdown_article(text), Span(0, len(text)), edits)
    assert change == ("We all ", "threw in the towel", "gave up", " today.")
    work = record(start_work(markdown_source(text)), [Choice(Decision("replace", 9, 29, ""), edits)]).work
    work = unpack_work(pack_work(work), "a.plainer")
    assert work.decisions[0].summary == "Changed “threw in the towel” to “gave up”."
    assert take_back(work, work.decisions[0]).work.text == text
