import pytest

from plainer.formats.html_text import html_source, html_to_text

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


def test_a_paste_from_word_gives_its_words_and_bullets():
    assert html_to_text(FROM_WORD) == "The café will purchase coffee.\n• Beans\n2. Milk"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("", ""),
        ("Just words", "Just words"),
        ("<p>One\n   line<P>Two<BR>Three", "One line\nTwo\nThree"),
        ("<p>12&nbsp;kg &lt;b&gt; &amp; &#128029; &#146;</p>", "12\u00a0kg <b> & 🐝 ’"),
        ("<ol start=3><li><p>A<ul><li>B</ul><li>C</ol>", "3. A\n• B\n4. C"),
        ("<table><tr><td>A<td>B</table>C", "A\nB\nC"),
        ("<pre>A\nB</pre><span style='white-space: pre-wrap'>C\nD</span>", "A\nB\nC\nD"),
        ("<title>T</title><nav>Home</nav><p>A<span hidden>B</span><script>a<b</script>.</p>", "A."),
        ("<p>A</p></body></html><p>B</p>", "A\nB"),
        ('<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE html><p>café</p>', "café"),
        ("<font>" * 5000 + "Deep", "Deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_page_reads_as_a_browser_shows_it(html, text):
    assert html_to_text(html) == text


def test_headings_keep_their_level():
    source = html_source("<h1>Bees</h1><p>They fly.</p><h3><a href=x>Hives</a></h3>")
    assert [paragraph.heading for paragraph in source.article.blocks] == [1, 0, 3]
