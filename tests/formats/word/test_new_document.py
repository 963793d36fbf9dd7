"""The Word file for an article that did not come from one."""

import io
import sys
from dataclasses import replace

import docx
import pytest

from plainer.article.alignment import revised_work
from plainer.article.article import Article
from plainer.article.source import Source, markdown_source, plain_source
from plainer.article.structure import Block, Cell, Inline
from plainer.article.work import start_work
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word

both_ways = pytest.mark.parametrize("tracked", [True, False])


def reread(work, tracked):
    data, warning = as_word(work, tracked=tracked, comments=False)
    assert not warning
    return word_source(data, "a.docx").article


def outline(article):
    return [
        "#" * block.heading + ">" * block.quoted + "  " * (block.depth - 1) + f"{block.label} {line}".strip()
        for _, line, block in article.lines()
    ]


def spans(article):
    return [(each.kind, article.text[each.start : each.end], each.target) for each in article.spans]


@both_ways
def test_a_pasted_article_keeps_its_structure(tracked):
    lines = {
        "Water": Block(heading=1),
        "We purchase 106 litres of H2O here.": Block(),
        "It is so.": Block(quoted=True),
        "Truly.": Block(quoted=True, continues=True),
        **{
            f"Item {n}": Block(depth=d, label=n)
            for n, d in {"h)": 1, "•": 2, "i)": 1, "IV.": 2, "V.": 2}.items()
        },
        **{f"Step {n}": Block(depth=1, label=n) for n in ("09.", "10.", "1.", "2.1")},
        **{f"At {at}": Block(place="cell", cell=Cell(0, *at)) for at in ((0, 0), (0, 1), (1, 0), (1, 1))},
        "End": Block(),
    }
    text = "\n".join(lines)
    marked = {"We": "bold", "litres": "italic", "6": "raised", "2": "lowered", "here": "link"}
    inlines = [
        Inline(
            text.index(word),
            text.index(word) + len(word),
            kind,
            "https://example.org/?a&b" * (kind == "link"),
        )
        for word, kind in marked.items()
    ]
    source = Source(
        "a", "html", Article(text, tuple(lines.values()), tuple(sorted(inlines, key=lambda s: s.start)))
    )
    work = revised_work(source, text.replace("purchase", "buy"))
    article = reread(work, tracked)
    assert (article.text, article.spans) == (work.text, work.article.spans)
    assert [replace(block, fixed=False) for block in article.blocks] == list(lines.values())


@both_ways
def test_markdown_goes_out_as_it_reads(tracked):
    text = (
        "---\ntitle: x\n---\n# Wall\n\nThey **purchase** it\n"
        "at [the shop](https://example.org)[^a] &amp; `go`.\n\n"
        "1. Mix\n   - sand\n1. Pour\n\n> So.\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n"
        "![A map](m.png)\n\n[^a]: Shut."
    )
    new = text.replace("purchase", "buy").replace("1. Pour", "1. Stir\n1. Pour\n\n## Next")
    article = reread(revised_work(markdown_source(text), new), tracked)
    assert outline(article) == [
        *("#Wall", "They buy it at the shopa & go.", "1. Mix", "  ◦ sand", "2. Stir", "3. Pour", "##Next"),
        *(">So.", "A", "B", "1", "2", "[Picture: A map]", "a Shut."),
    ]
    assert spans(article) == [
        ("bold", "buy", ""),
        ("link", "the shop", "https://example.org"),
        ("raised", "a", ""),
    ]
    assert [block.cell for block in article.blocks[8:12]] == [Cell(0, r, c) for r in (0, 1) for c in (0, 1)]


@both_ways
def test_typed_labels_become_real_lists_with_the_numbers_on_the_screen(tracked):
    text = "Do this.\n1. Mix 2*3*4 g.\n2. Pour.\n- Wait."
    work = revised_work(plain_source(text), text.replace("2. Pour", "7. Pour"))
    article = reread(work, tracked)
    assert outline(article) == ["Do this.", "1. Mix 2*3*4 g.", "7. Pour.", "• Wait."]
    assert [block.depth for block in article.blocks] == [0, 1, 1, 1]


def test_a_link_that_could_run_something_is_left_as_words():
    article = Article("Click", spans=(Inline(0, 5, "link", "javascript:alert(1)"),))
    assert reread(start_work(Source("a", "html", article)), False).spans == ()


@pytest.mark.skipif(
    sys.platform != "linux", reason="Other systems do not take their region from the environment"
)
@pytest.mark.parametrize(
    ("locale", "text", "width", "language"),
    [
        ("en_GB.UTF-8", "The color of the center.", 210, "en-US"),
        ("en_US.UTF-8", "The colour of the centre.", 216, "en-GB"),
        ("fr_CA", "The wall.", 216, "en-GB"),
        ("C.UTF-8", "The wall.", 210, "en-US"),
    ],
)
def test_it_has_the_current_mode_the_systems_paper_and_the_articles_spelling(
    monkeypatch, locale, text, width, language
):
    monkeypatch.setenv("LC_ALL", locale)
    data = as_word(start_work(plain_source(text)), tracked=True, comments=False).data
    document = docx.Document(io.BytesIO(data))
    assert round(document.sections[0].page_width.mm) == width
    assert document.styles.element.xpath("//w:lang/@w:val") == [language]
    assert document.settings.element.xpath("//*[@w:name='compatibilityMode']/@w:val") == ["15"]
