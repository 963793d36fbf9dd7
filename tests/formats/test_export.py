from dataclasses import replace
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from plainer.article.alignment import revised_work
from plainer.article.edits import Edit
from plainer.article.figures import Band, Progress
from plainer.article.glossary import Definition
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.formats.export import export
from plainer.formats.markdown_export import markdown_of
from plainer.formats.opening import open_document, open_work
from plainer.formats.web.pages import page_source
from plainer.formats.web.reading import html_article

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
    work = start_work(
        page_source(b"<h2>Bees</h2><p>2*3 &lt;img src=x&gt; &amp;amp;<p># 1<ul><li>Wax</ul>", "a")
    )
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


LEAFLET = b"""<h1>Water</h1><p>Use <b>10<sup>6</sup> <i>litres</i></b>: see <a href="https://a.org/(b)">this</a>.
<ol type=a><li>Boil<ul><li>Wait</ul><li>Pour</ol><ol start=3><li>Sip</ol><blockquote>Drink up.</blockquote>
<table><tr><th>Age<th>Cups<tr><td>5<td>3|4</table>"""


def test_text_keeps_labels_depth_raised_figures_quotations_and_tables(exported):
    assert exported(start_work(page_source(LEAFLET, "a")), "a.txt") == (
        "Water\nUse 10⁶ litres: see this.\na. Boil\n    ◦ Wait\nb. Pour\n3. Sip\n"
        "> Drink up.\nAge\tCups\n5\t3|4"
    )


def test_markdown_keeps_emphasis_and_links_too(exported):
    assert exported(start_work(page_source(LEAFLET, "a")), "a.md") == (
        "# Water\n\nUse **10<sup>6</sup> *litres***: see [this](https://a.org/%28b%29).\n\n"
        "- a. Boil\n  - Wait\n- b. Pour\n3. Sip\n\n> Drink up.\n\n"
        "| **Age** | **Cups** |\n| --- | --- |\n| 5 | 3\\|4 |\n"
    )


def test_the_report_keeps_structure_around_its_changes(exported):
    work = start_work(page_source(LEAFLET, "a"))
    at = work.text.index("litres")
    page = html.fromstring(exported(work.edited([Edit(at, at + 6, "cups")]), "a.html"))
    assert page.xpath("//strong/em/del/text() | //strong/em/ins/text()") == ["litres", "cups"]
    assert page.xpath("//strong/sup/text()") == ["6", "6"]
    assert page.xpath("//a/@href") == ["https://a.org/(b)"] * 2
    assert page.xpath("//td[2]//*[@class='label']/text()") == ["a. ", "◦ ", "b. ", "3. "]
    assert page.xpath("//td[2]/blockquote//text()") == ["Drink up."]
    assert page.xpath("//td[2]/table/tr[2]/td//text()") == ["5", "3|4"]


def test_plain_text_keeps_its_own_lists_and_emphasis_in_markdown(exported):
    work = start_work(plain_source("Kit\n•\ta *warm* coat\n•\ta <map>\nThat is 2*3."))
    assert exported(work, "a.md") == "# Kit\n\n- a *warm* coat\n- a \\<map>\n\nThat is 2\\*3.\n"


@given(st.lists(st.tuples(st.sampled_from(["span", "b", "i", "sup", "code"]), st.text("a1 .*_:[!#-`<"))))
def test_markdown_shows_the_same_words_whatever_their_emphasis(runs):
    article = html_article("".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in runs))
    assert html_article(MarkdownIt().render(markdown_of(article))).text == article.text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_markdown_file_goes_out_byte_for_byte_but_for_its_edits(tmp_path, encoding, line_end):
    text = "# Café  \n\n* They purchase\tit.\n".replace("\n", line_end) + "Mixed\r\nends\nhere"
    (tmp_path / "a.md").write_bytes(text.encode(encoding))
    export(open_work(tmp_path / "a.md")[0], tmp_path / "a.plainer")
    work, _ = open_work(tmp_path / "a.plainer")
    export(work, tmp_path / "b.md")
    assert (tmp_path / "b.md").read_bytes() == text.encode(encoding)
    at = work.text.index("purchase")
    export(work.edited([Edit(at, at + 8, "buy")]), tmp_path / "b.md")
    assert (tmp_path / "b.md").read_bytes() == text.replace("purchase", "buy").encode(encoding)
