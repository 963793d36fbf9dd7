import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.article.edits import apply_edits
from plainer.editing.broken_lines import join_lines

PARAGRAPH = (
    "The council met on Monday to talk about the wall. Nobody from the village was asked to come along, and "
    "Mrs Osei said that this was wrong. She wrote to the Minister for Coasts. Her letter was never answered, "
    "so the people of Saltby began to build a wall of their own."
)


def joined(text):
    return apply_edits(text, join_lines(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The town will demol-\nish the old\nbridge.", "The town will demolish the old bridge."),
        ("The town will demol\u00ad\nish it.", "The town will demolish it."),
        ("It was su\ufb03-\ncient for us.", "It was su\ufb03cient for us."),
        ("We can go to-\nday or not.", "We can go today or not."),
        ("She is a well-\nknown poet.", "She is a well-known poet."),
        ("It is a long-\nterm plan.", "It is a long-term plan."),
        ("It is state-of-\nthe-art work.", "It is state-of-the-art work."),
        ("We read pre-\nand post-war books.", "We read pre- and post-war books."),
        ("We co-operate and they co-\noperate too.", "We co-operate and they co-operate too."),
        ("It fell down  \n  in the night.", "It fell down in the night."),
        ("Last week the Prime\nMinister arrived.", "Last week the Prime Minister arrived."),
        ("New cases reached\n300 in May.", "New cases reached 300 in May."),
        ("The repairs will cost about\n£4 million.", "The repairs will cost about £4 million."),
        ("It was sent by ship to New\nZealand last year.", "It was sent by ship to New Zealand last year."),
        (
            "The news\nThe wall fell in the\nnight.\n\nWe left.",
            "The news\nThe wall fell in the night.\n\nWe left.",
        ),
        ("- Pack the maps and\n  the pens.\n- Leave.", "- Pack the maps and the pens.\n- Leave."),
    ],
)
def test_wrapped_lines_are_joined(text, expected):
    assert joined(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Bring these:\n- green apples\n- brown bread",
        "Bring these:\ngreen apples\nbrown bread\nfresh milk",
        "1. open the box\n2. take out the map",
        "# The sea wall\nwork began in March.",
        "A Wall for Saltby\nWork began in March.\nIt ended in May.",
        "```\nlet a be one\nlet b be two.\n```",
        "town name\tthe size\nold Saltby\tvery small.",
    ],
)
def test_lists_headings_and_paragraphs_are_spared(text):
    assert join_lines(text) == []


@pytest.mark.parametrize("width", range(48, 90, 6))
def test_a_wrapped_paragraph_comes_back_whole(width):
    page = f"Sea Wall\n\n{textwrap.fill(PARAGRAPH, width)}\n\n{textwrap.fill(PARAGRAPH, width)}\n"
    assert joined(page) == f"Sea Wall\n\n{PARAGRAPH}\n\n{PARAGRAPH}\n"


@given(st.text("ab A.-\n", max_size=60))
def test_joining_never_touches_a_letter(text):
    assert [sign for sign in joined(text) if sign.isalpha()] == [sign for sign in text if sign.isalpha()]
