import quopri

import pytest

from plainer.formats.opening import open_document
from plainer.terminal.reading import read_source

TITLE = "Town votes to rebuild its sea wall"
LEAD = "Work starts in spring, after three years of floods"
P = [
    "Councillors in Saltby voted on Monday to rebuild the sea wall, which has failed for three winters.",
    "The work, which will cost £4 million, is to be paid for by the county, the port and a national fund.",
    "Residents, many of whom have been flooded twice, packed the hall and cheered when the result was read.",
    "Engineers say that the new wall will stand two metres higher, and should last for at least sixty years.",
    "Not everyone is pleased, since the beach huts, the lifeboat shed and a café will all have to be moved.",
]
LIST = ["Shore Road", "The north car park"]
TABLE = ["Year", "Floods", "2023", "4"]
ARTICLE = [TITLE, LEAD, P[0], P[1], "What will close", *LIST, P[2], *TABLE, P[3], P[4]]

HEAD = f"<h1>{TITLE}</h1><p class=standfirst>{LEAD}</p>"
FIRST = f"<p>{P[0]}</p><p>{P[1]}</p><h2>What will close</h2><ul><li>{LIST[0]}<li>{LIST[1]}</ul><p>{P[2]}</p>"
REST = f"<table><tr><th>Year<th>Floods<tr><td>2023<td>4</table><p>{P[3]}</p><p>{P[4]}</p>"
COOKIES = "<p>We use cookies to give you the best experience, to measure visits, and to show you offers.</p>"
LINKS = (
    "<ul>"
    + "".join(f"<li><a href=/{n}>Another story that you may like, number {n}</a>" for n in range(6))
    + "</ul>"
)
COMMENT = "<p>I have lived here for forty years, and frankly, the council has never once kept a promise.</p>"
SMALL_PRINT = "<p>Copyright The Saltby Echo. All rights reserved. Registered in England, number 0123456.</p>"
OFFER = "<p>Get the best of our journalism, every morning, straight to your inbox, for nothing at all.</p>"

PAGES = {
    "semantic": f"<header><a href=/>The Echo</a>{LINKS}</header><div role=dialog>{COOKIES}</div>"
    f"<main><article>"
    f"{HEAD}{FIRST}<aside>{LINKS}</aside>{REST}</article></main><footer>{SMALL_PRINT}</footer>",
    "blog": f"<div id=masthead><h1>The Echo</h1></div><div class='wrap has-sidebar'><div class=post>{HEAD}"
    f"<div class=entry-content>{FIRST}{REST}<div class=share>Share this</div></div></div>"
    f"<div id=comments>{COMMENT * 4}</div><div class=sidebar>{LINKS}{OFFER}</div></div>"
    f"<div id=foot>{SMALL_PRINT}</div>",
    "nameless": f"<div class=a1>{COOKIES}</div><div class=a2>{LINKS}</div><div class=a3>"
    f"<div class=a4>{HEAD}</div>"
    f"<div class=a5>{FIRST}{REST}</div></div><div class=a6>{LINKS}</div><div class=a7>{SMALL_PRINT}</div>",
    "split": f"<div class=top>{LINKS}</div><article><header>{HEAD}</header><section>"
    f"<div>{FIRST}</div></section>"
    f"<div class=ad-slot>Advertisement</div><div class=newsletter-box>{OFFER}</div><section><div>{REST}</div>"
    f"</section></article><section class=more>{LINKS}</section>",
    "laid out in a table": f"<table><tr><td>{LINKS}<td>{HEAD}{FIRST}{REST}<td>{LINKS}</table>"
    f"<center>{SMALL_PRINT}",
    "teasers": f"<main><article>{HEAD}<div>{FIRST}<p><a href=/x>Read more: the storm of 1953</a>"
    f"</p>{REST}</div>"
    f"</article><div><article><h3>Bins</h3>{OFFER}</article><article>"
    f"<h3>Buses</h3>{COMMENT}</article></div></main>"
    f"<footer>{SMALL_PRINT}</footer>",
    "nameless parts": f"<div>{LINKS}</div><div><div>{HEAD}</div><div><div><div>{FIRST}</div></div></div>"
    f"<div><div><div>{REST}</div></div></div></div><div>{SMALL_PRINT}</div>",
    "bare": HEAD + FIRST + REST,
}


@pytest.fixture
def opened(tmp_path):
    def read(data, name="a.html", **options):
        (tmp_path / name).write_bytes(data)
        return open_document(tmp_path / name, **options)

    return read


@pytest.mark.parametrize("layout", PAGES)
def test_a_news_page_gives_its_article_whole_and_nothing_else(opened, layout):
    source = opened(f"<title>{TITLE} | Echo</title><body>{PAGES[layout]}".encode())
    assert source.text.split("\n") == ARTICLE
    assert (source.left_out > 0) == (layout != "bare")


def test_the_whole_page_can_be_taken(opened):
    text = opened(PAGES["semantic"].encode(), whole_page=True).text
    assert "We use cookies" in text and P[0] in text and "All rights reserved" in text


@pytest.mark.parametrize(
    ("head", "encoding", "word"),
    [
        ('<meta charset="windows-1250">', "cp1250", "Wałęsa"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-7">', "iso8859-7", "Αθήνα"),
        ("<META CHARSET=Shift_JIS>", "shift_jis", "東京"),
        ('<meta charset="iso-8859-1">', "cp1252", "“café”"),
        ('<meta charset="windows-1250">', "utf-8-sig", "Wałęsa"),
        ('<meta charset="no such thing">', "utf-8", "Wałęsa"),
        ("", "utf-8", "Wałęsa"),
        ("", "utf-16", "Wałęsa"),
    ],
)
def test_a_page_is_read_in_the_encoding_that_it_declares(opened, head, encoding, word):
    assert opened(f"<html><head>{head}</head><p>To {word}.".encode(encoding)).text == f"To {word}."


def test_a_page_saved_as_one_file_is_read(opened):
    page = quopri.encodestring(f'<meta charset="utf-8">{PAGES["semantic"]}'.encode())
    archive = (
        b'MIME-Version: 1.0\r\nContent-Type: multipart/related; type="text/html"; boundary="b"\r\n\r\n--b\r\n'
        b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + page
        + b"\r\n--b\r\n"
        b"Content-Type: text/css\r\n\r\np { margin: 0 }\r\n--b--\r\n"
    )
    assert opened(archive, "a.MHTML").text.split("\n") == ARTICLE


def test_the_commands_say_what_they_left_out_and_can_take_it(tmp_path, capsys):
    (path := tmp_path / "a.html").write_text(PAGES["semantic"], encoding="utf-8")
    assert "cookies" not in read_source(str(path)).text
    assert "--whole-page" in capsys.readouterr().err
    assert "cookies" in read_source(str(path), whole_page=True).text
