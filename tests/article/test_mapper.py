import pytest

from plainer import Article, Block, Edit, Inline, InputError
from plainer.article.structure import ChosenSense

HEADING, PLAIN = Block(heading=1), Block()


def items(*labels):
    return Article("\n".join("item" for _ in labels), tuple(Block(depth=1, label=each) for each in labels))


@pytest.mark.parametrize(
    ("edit", "blocks"),
    [
        (Edit(5, 5, "\nNew"), (HEADING, PLAIN, PLAIN)),
        (Edit(0, 0, "New\n"), (PLAIN, HEADING, PLAIN)),
        (Edit(0, 6, ""), (PLAIN,)),
        (Edit(5, 6, " "), (HEADING,)),
        (Edit(0, 5, "Other"), (HEADING, PLAIN)),
    ],
)
def test_a_heading_stays_with_its_words(edit, blocks):
    assert Article("Title\nText", (HEADING, PLAIN)).edited([edit]).blocks == blocks


@pytest.mark.parametrize(
    ("labels", "edit", "expected"),
    [
        (("1.", "2.", "3."), Edit(0, 5, ""), ["1.", "2."]),
        (("a)", "b)", "a)"), Edit(4, 4, "\nnew"), ["a)", "b)", "c)", "a)"]),
        (("(i)", "(ii)"), Edit(9, 9, "\nnew"), ["(i)", "(ii)", "(iii)"]),
        (("H.", "I."), Edit(0, 0, "new\n"), ["H.", "I.", "J."]),
        (("•", "•"), Edit(4, 4, "\n"), ["•", "•", "•"]),
    ],
)
def test_a_list_renumbers_itself(labels, edit, expected):
    assert [block.label for block in items(*labels).edited([edit]).blocks] == expected


@pytest.mark.parametrize(
    ("kind", "edit", "words"),
    [
        ("bold", Edit(5, 5, "ger"), "bigger"),
        ("bold", Edit(2, 2, "very "), "big"),
        ("bold", Edit(2, 5, "huge"), "huge"),
        ("link", Edit(2, 5, "huge"), "huge"),
        ("link", Edit(5, 5, "!"), "big"),
        ("raised", Edit(0, 2, "The "), "big"),
        ("note mark", Edit(2, 5, "x"), None),
        ("bold", Edit(2, 6, ""), None),
    ],
)
def test_new_text_takes_the_formatting_that_word_would_give_it(kind, edit, words):
    after = Article("A big dog", spans=(Inline(2, 5, kind),)).edited([edit])
    assert [after.text[span.start : span.end] for span in after.spans] == ([words] if words else [])


def test_a_corrected_sense_follows_its_word_until_that_is_respelled():
    article = Article("A bank", senses=(ChosenSense(2, 6, "bank.2"),))
    assert article.edited([Edit(0, 1, "The")]).senses == ((4, 8, "bank.2"),)
    assert not article.edited([Edit(2, 3, "t")]).senses


def test_pasted_lines_bring_their_structure():
    other = Article("Title\nbold", (HEADING, PLAIN), (Inline(6, 10, "bold"),))
    assert Article("One\n end").pasted(4, 4, other) == Article(
        "One\nTitle\nbold end", (PLAIN, HEADING, PLAIN), (Inline(10, 14, "bold"),)
    )


def test_an_article_needs_a_block_for_each_line():
    with pytest.raises(InputError, match="2 lines and 1 blocks"):
        Article("a\nb", (PLAIN,))
