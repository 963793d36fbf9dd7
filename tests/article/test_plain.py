import pytest

from plainer import Engine
from plainer.article.edits import apply_edits
from plainer.article.plain import plain_article


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ("Late on Monday the Foreign", "Secretary flew home."),
        ("By then the number of cases reached", "450 in the north alone."),
        ("The bridge was opened by the", "Queen in 1966."),
    ],
)
def test_a_first_line_that_a_pdf_broke_is_no_title(lines, end):
    text = end.join(lines)
    assert not plain_article(text).blocks[0].heading
    assert apply_edits(text, Engine.join_lines(text)) == " ".join(lines)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("title", ["Library faces closure", "Floods Hit Leeds", "What to bring"])
def test_a_title_is_a_heading(title, gap):
    assert plain_article(f"{title}{gap}The council met on Monday.").blocks[0].heading == 1
