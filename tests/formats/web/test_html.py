import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.article.structure import Cell
from plainer.formats.text_export import plain_text
from plainer.formats.web.reading import html_article

FROM_WORD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta http-equiv=Content-Type content="text/html; charset=windows-1252">
<!--[if gte mso 9]><xml><o:Author>Someone</o:Author></xml><![endif]--><style>p {margin: 0}</style></head>
<body><!--StartFragment--><p class=MsoNormal>The caf&eacute; will <b>pur</b><b>chase</b>
<del>tea</del><ins>coffee</ins>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='font-family:Symbol'><span
style='mso-list:Ignore'>·<span>&nbsp;&nbsp; </span></span></span><![endif]>Beans</p>
<p><![if !supportLists]><span style='mso-list:Ignore'>2.<span>&nbsp; </span></span><![endif]>Milk</p>
<div style='mso-element:comment-list'><p>A comment</p></div><!--EndFragment--></body></html>"""


def spans(html):
    article = html_article(html)
    return [(span.kind, article.text[span.start : span.end]) for span in article.spans]


def test_a_paste_from_word_gives_its_words_and_bullets():
    article = html_article(FROM_WORD)
    assert article.text == "The café will purchase coffee.\nBeans\nMilk"
    assert [(block.depth, block.label) for block in article.blocks] == [(0, ""), (1, "•"), (1, "2.")]
    assert spans(FROM_WORD) == [("bold", "purchase")]


def test_words_footnotes_come_with_their_marks():
    mark = "<a style='mso-footnote-id:ftn1' href='#_ftn1'><span class=MsoFootnoteReference>[1]</span></a>"
    html = f"<p>Tides rise.{mark}</p><div style='mso-element:footnote'><p>{mark} Twice a day.</p></div>"
    article = html_article(html)
    assert article.text == "Tides rise.1\nTwice a day."
    assert (article.blocks[1].place, article.blocks[1].label) == ("note", "1")
    assert ("note mark", "1") in spans(html)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("", ""),
        ("Just words", "Just words"),
        ("<p>One\n   line<P>Two<BR>Three", "One line\nTwo\nThree"),
        ("<p>12&nbsp;kg &lt;b&gt; &amp; &#128029; &#146;</p>", "12\u00a0kg <b> & 🐝 ’"),
        ("<ol start=3><li><p>A<ul><li>B</ul><li>C</ol>", "3. A\n    ◦ B\n4. C"),
        ("<table><tr><td>A<td>B</table>C", "A\tB\nC"),
        ("<pre>A\nB</pre><span style='white-space: pre-wrap'>C\nD</span>", "A\nB\nC\nD"),
        ("<title>T</title><nav>Home</nav><p>A<span hidden>B</span><script>a<b</script>.</p>", "A."),
        ("<p>A</p></body></html><p>B</p>", "A\nB"),
        ('<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE html><p>café</p>', "café"),
        ("<font>" * 5000 + "Deep", "Deep"),
        ("10<sup>6</sup> litres in 1990<sup>12</sup>", "10⁶ litres in 1990¹²"),
        (
            "1<sup>1</sup>/<sub>2</sub> cups of H<span style='vertical-align:sub'>2</span>O",
            "1¹/₂ cups of H₂O",
        ),
        ("2<sup>x+y</sup> on the 4<sup>th</sup>", "2^(x+y) on the 4th"),
        ("50 <span style='font-family:Symbol'>m</span>g", "50 µg"),
        ("<div style='float:left'>S</div>\n<p>ubstantial rain</p>", "Substantial rain"),
        ("<style>.x{float:left}</style><div class=x>“W</div>\n e left", "“We left"),
        ("<div class=dropcap>A</div><p>&nbsp;storm came</p>", "A storm came"),
        ("<div style='mso-element:dropcap-dropped'><table><td><p>O</table></div><p>nce", "Once"),
        ("<p><img alt=T src=t.png>he end", "The end"),
        ("<p><span aria-hidden=true>T</span><span class=sr-only>T</span>he end", "The end"),
        ("<p><span aria-hidden=true>T</span><span class=x1>The</span> end", "The end"),
        ("<p><span aria-hidden=true>T</span><i class=sr-only>The</i><span aria-hidden=true>he</span>", "The"),
        (
            "<ol type=a><li>A<ol type=I start=4><li>B<li value=9>C</ol><li>D</ol>",
            "a. A\n    IV. B\n    IX. C\nb. D",
        ),
        ("<ol reversed style='list-style-type:upper-alpha'><li>A<li>B</ol>", "B. A\nA. B"),
        ("<ul><li><p>A<p>B<li><li aria-level=2>C</ul>D", "• A\n    B\n    ◦ C\nD"),
        ("<p class=MsoListBullet>·&nbsp;&nbsp; A<p class=MsoListNumber2>b)&nbsp; B", "• A\n    b) B"),
        ("<blockquote><p>He said <q>go <q>now</q></q></blockquote>", "> He said “go ‘now’”"),
        (
            "<h2><button>Costs</button></h2><div hidden=until-found>None</div><button>Go</button>",
            "Costs\nNone",
        ),
        ("<table><tr><td rowspan=2>A<td>B<tr><td>C<tr><td colspan=2>D</table>", "A\tB\n\tC\nD\t"),
        ("<table role=presentation><tr><td>A<td>B</table>", "A\nB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_page_reads_as_a_browser_shows_it(html, text):
    assert plain_text(html_article(html)) == text


@pytest.mark.parametrize(
    ("html", "found"),
    [
        ("<b style='font-weight:normal'>A <span style='font-weight:700'>B </span>C</b>", [("bold", "B")]),
        ("<style>.c1{font-style:italic}</style>A <span class='c0 c1'>B</span>", [("italic", "B")]),
        ("<a href='https://example.org'>A</a> <a href='javascript:go()'>B</a>", [("link", "A")]),
        ("Old.<sup><a href='#n3'>[3]</a></sup>", [("note mark", "[3]"), ("raised", "[3]")]),
        (
            "Run <code>commence</code>.<pre>x = commence()</pre>",
            [("code", "commence"), ("code", "x = commence()")],
        ),
        ("<pre>The work will commence soon.</pre>", []),
        ("<q>No</q>", [("quotation", "“No”")]),
    ],
)
def test_spans(html, found):
    assert spans(html) == found


def test_headings_keep_their_level():
    article = html_article("<h1>Bees</h1><p>They fly.</p><h3><a href=x>Hives</a></h3>")
    assert [block.heading for block in article.blocks] == [1, 0, 3]


def test_a_cell_knows_its_place_and_cannot_be_joined_to_the_next():
    article = html_article("A<table><tr><th>B<td><p>C<p>D</table>E")
    assert [block.cell for block in article.blocks] == [None, Cell(0, 0, 0), *[Cell(0, 0, 1)] * 2, None]
    assert [block.fixed for block in article.blocks] == [True, True, False, True, False]


TAGS = "p b i sup ol ul li table tr td blockquote h2 pre".split()


@given(
    st.lists(
        st.sampled_from([*(f"<{end}{tag}>" for tag in TAGS for end in ("", "/")), "<br>", "x", " ", "\n"])
    )
)
def test_any_tangle_of_tags_keeps_every_letter(parts):
    article = html_article("".join(parts))
    assert article.text.count("x") == parts.count("x")
    assert all(0 <= span.start < span.end <= len(article.text) for span in article.spans)
