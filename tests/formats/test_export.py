from dataclasses import replace

import pytest
from lxml import html

from plainer.article.alignment import revised_work
from plainer.article.figures import Band, Progress
from plainer.article.glossary import Definition
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.formats.export import export
from plainer.formats.html_text import html_source
from plainer.formats.opening import open_document

GLOSSARY = (Definition("tide", "the sea’s <i>rise</i>"),)


@pytest.fixture
def exported(tmp_path):
    def write(work, name, **options):
        export(work, tmp_path / name, **options)
        return (tmp_path / name).read_text("utf-8")

    return write


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.docx", "a.plainer", "a.html"])
def test_a_no_break_space_and_an_emoji_survive_every_format(tmp_path, name):
    export(revised_work(plain_source("It is heavy."), "It weighs 12\u00a0kg 🐝."), tmp_path / name)
    assert "It weighs 12\u00a0kg 🐝." in open_document(tmp_path / name).text.split("\n")


def test_plain_text_goes_out_as_typed_with_its_glossary(exported):
    work = start_work(plain_source("A <b> tide\n\n  rose"))
    assert exported(work, "a.txt") == work.text
    assert exported(replace(work, glossary=GLOSSARY), "a.txt").endswith(
        "rose\n\nGlossary\n\ntide: the sea’s <i>rise</i>\n"
    )


def test_markdown_that_came_in_goes_out_unchanged(exported):
    text = "# Bees\n\nSee [the **big** guide](https://example.org/a_b).\n"
    assert exported(start_work(markdown_source(text)), "a.md") == text


def test_other_text_stays_text_in_markdown(exported):
    work = start_work(html_source("<h2>Bees</h2><p>2*3 &lt;img src=x&gt; &amp;amp;<p># 1<ul><li>Wax</ul>"))
    assert exported(replace(work, glossary=GLOSSARY), "a.md") == (
        "## Bees\n\n2\\*3 \\<img src=x\\> \\&amp;\n\n\\# 1\n\n- Wax\n\n"
        "## Glossary\n\n- **tide**: the sea’s \\<i\\>rise\\</i\\>\n"
    )


def test_the_report_sets_paragraphs_side_by_side_with_figures_chart_and_glossary(exported):
    source = plain_source("A <b> title\n\nCut this line.\nThey purchase <img src=x>.")
    work = Work(
        source,
        revised_work(source, "A <b> title\n\nThey buy <img src=x>.").article,
        glossary=GLOSSARY,
        target_length=7,
    )
    before = Progress(11, 8.42, 0.86, 2, (Band("4", 9, False), Band("12+", 2, True)))
    page = html.fromstring(exported(work, "a.html", figures=(before, replace(before, length=8, grade=3))))
    rows = [[cell.text_content() for cell in row] for row in page.iter("tr")]
    assert ["Length in words", "11", "8", "7"] in rows
    assert ["Reading grade", "8.4", "3.0", "4"] in rows
    assert rows[-3:] == [
        ["A <b> title", "A <b> title"],
        ["Cut this line.", ""],
        ["They purchase <img src=x>.", "They buy <img src=x>."],
    ]
    assert page.xpath("//ins/text()") == ["buy"]
    assert page.xpath("//dd/text()") == ["the sea’s <i>rise</i>"]
    assert len(page.find_class("above")) == 2
    assert page.xpath("//b | //i | //img | //script | //*[@src or @href]") == []


def test_a_format_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"cannot write a\.pdf\. End the name with \.docx"):
        export(start_work(plain_source("Hello.")), tmp_path / "a.pdf")
