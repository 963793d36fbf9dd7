import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.article.markdown import markdown_article
from plainer.article.plain import plain_article
from plainer.article.structure import NOT_PROSE


def prose(article):
    hidden = {at for span in article.spans if span.kind in NOT_PROSE for at in range(span.start, span.end)}
    return " ".join("".join(sign for at, sign in enumerate(article.text) if at not in hidden).split())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("is_markdown", [True, False])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("---\ntitle: Bees\npermalink: /commence/\n---\nThey fly.", "They fly."),
        ('\ufeff+++\nslug = "commence"\n+++\n\nThey fly.', "\ufeff They fly."),
        ("---\nThey fly.\n\n---\nThey sting.", "They fly. They sting."),
        ("Run:\n\n    commence --now\n\n```sh\nThe start.\n```\nthen `commence`.", "Run: then ."),
        ("A <!-- commence\nhere --> bee.\n\n<!--\n\nCommence.\n-->", "A bee."),
        ("See [rules][label] and [more][gone].\n\n[label]: /commence 'Title'", "See rules and [more]."),
        ("See [terms] or [terms][].\n\n[terms]: /a", "See or ."),
        ("Bees.[^commence]\n\n[^commence]: They fly.\n\n    Far.", "Bees. They fly. Far."),
        ('[The **big** guide](/a_(b) "Commence") ![Commence](a.png) <https://a.org>', "The big guide"),
        ("## Bees ##\nWasps\n-----\n> - [x] *a* __b__ ~~c~~\n>   d\\*", "Bees Wasps a b c d*"),
        ("| A | B |\n|---|:-:|\n| `x` | *y* \\| z |", "A B y | z"),
        ('<div class="commence">\nThey <b>fly</b>.<script>commence()</script>\n</div>', "They fly."),
        ("They {{ site.commence }} fly. {% include commence %}", "They fly."),
        ("2 * 3 * 4, snake_case_name, a < b, C:\\Users, [sic] & co", None),
    ],
)
def test_only_prose_is_left(text, words, is_markdown, line_end):
    article = markdown_article(text.replace("\n", line_end), indented_code=is_markdown)
    assert prose(article) == (words or text)


def test_structure_is_declared():
    article = markdown_article("# A\n\n> B\nc\n\n1. ***D***\n   - [E](/e)\n\n|F|G|\n|-|-|\n|H|I|\n\n[^1]: J")
    blocks = [block for _, line, block in article.lines() if any(map(str.isalpha, line))]
    assert [(block.heading, block.quoted, block.continues, block.depth) for block in blocks[:5]] == [
        (1, False, False, 0),
        (0, True, False, 0),
        (0, True, True, 0),
        (0, False, False, 1),
        (0, False, False, 2),
    ]
    assert [block.place for block in blocks[5:]] == ["cell", "cell", "note"]
    spans = {(span.kind, article.text[span.start : span.end], span.target) for span in article.spans}
    assert {("bold", "D", ""), ("italic", "**D**", ""), ("link", "E", "/e")} <= spans


@pytest.mark.parametrize(
    "text",
    [
        "\tThe work will commence in May.\n\tIt will end in June.",
        "Title\n\n        They will commence\n    when it is dry",
        "It ended.\n\n~~~\n\nThe next day it began.\n\n~~~\n\nIt went on.",
        "1990. It was a dry year.",
        "\u00a0\nIt began.\n\u00a0\nIt ended.",
    ],
)
def test_plain_text_is_all_prose(text):
    assert prose(plain_article(text)) == " ".join(text.replace("~~~", "").split())


def test_an_indent_makes_code_in_a_markdown_file():
    assert prose(markdown_article("Say:\n\n    The work will commence.")) == "Say:"


def test_plain_lists_have_any_usual_label():
    article = plain_article("Bring these:\n•\tmaps\no\ta pen that\nworks\n(b) food\nThen leave.")
    assert prose(article) == "Bring these: maps a pen that works food Then leave."
    assert [bool(block.depth) for block in article.blocks] == [False, True, True, True, True, False]


@given(st.text("ab *_`[]()<>!#-|~\\\t\n\r1.^:&;\u00a0"), st.booleans())
def test_any_text_is_kept_and_its_spans_lie_inside_it(text, is_markdown):
    article = markdown_article(text, indented_code=is_markdown)
    assert article.text == text
    assert all(0 <= span.start < span.end <= len(text) for span in article.spans)
