import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainer.article.alignment import changes_in, revised_work, sections
from plainer.article.article import Article
from plainer.article.diff import word_diff
from plainer.article.source import Source, plain_source
from plainer.article.structure import Block

texts = st.lists(st.sampled_from(["a", "b", "the sea", " ", " ", "\n", "\n", ".", "🐝"]), max_size=25).map(
    "".join
)


def changed(old, new):
    return [(old[a:b], new[c:d]) for a, b, c, d in word_diff(old, new)]


def assert_explains(old, new, differences):
    old_at = new_at = 0
    for a, b, c, d in differences:
        assert old_at <= a <= b
        assert new_at <= c <= d
        assert old[old_at:a] == new[new_at:c]
        old_at, new_at = b, d
    assert old[old_at:] == new[new_at:]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("It allocated a vast sum.", "It gave a big sum.", [("allocated", "gave"), ("vast", "big")]),
        ("The medic’s 1,000 aides", "The doctor’s 1,500 aides", [("medic’s 1,000", "doctor’s 1,500")]),
        ("a sub\u00adstantial risk", "a sub\u00adway risk", [("sub\u00adstantial", "sub\u00adway")]),
        ("It is very old.", "It is old.", [("very ", "")]),
        ("12 kg", "12\u00a0kg", [(" ", "\u00a0")]),
        ("The wall.\nThe sea rose.", "The sea grew.", [("The wall.\n", ""), ("rose", "grew")]),
        ("Nobody could have foreseen the scale of this calamity",
         "We were all shocked by the very bad news today", None),
    ],
)  # fmt: skip
def test_changes_are_whole_words(old, new, expected):
    assert changed(old, new) == (expected or [(old, new)])


@settings(max_examples=400)
@given(texts, texts)
def test_all_that_is_not_reported_is_the_same(old, new):
    assert_explains(old, new, word_diff(old, new))
    work = revised_work(plain_source(old), new)
    assert_explains(old, new, changes_in(work, *sections(work)))


def test_a_long_paragraph_that_repeats_itself_shows_only_its_edits():
    old = "The council allocated money to the wall. " * 3000
    assert changed(old, old.replace("allocated", "gave")) == [("allocated", "gave")] * 3000


def test_a_long_cut_does_not_disturb_what_follows():
    chance = random.Random(1)
    words = [f"w{chance.randrange(300)}" for _ in range(20_000)]
    found = changed(" ".join(words), " ".join(["start", *words[1:3000], *words[12_000:]]))
    assert [(len(old.split()), new) for old, new in found] == [(1, "start"), (9000, "")]


CELL, HEADING = Block(place="cell", fixed=True), Block(heading=1)
TABLED = Source(
    "a", "word", Article("Title\nBody text\nYes\nNo\nEnd", (HEADING, Block(fixed=True), CELL, CELL, Block()))
)


def test_headings_and_fixed_breaks_are_found_again_after_editing():
    work = revised_work(TABLED, "New title\nA new line\nBody text\nAye\nNo\nEnd")
    assert work.article.blocks == (HEADING, Block(), *TABLED.article.blocks[1:])
    assert work.article.fixed_breaks == (30, 34, 37)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*TABLED.text.split(), "new", " ", "\n", "\n"]), max_size=14).map("".join))
def test_sections_share_out_all_of_the_text(text):
    work = revised_work(TABLED, text)
    assert work.text == text
    assert all(section.new_start <= section.new_end for section in sections(work))
    breaks = {a.new_end for a, b in pairwise(sections(work)) if a.new_end < b.new_start}
    shares = "".join(text[section.new_start : section.new_end] for section in sections(work))
    assert shares == "".join(each for at, each in enumerate(text) if at not in breaks)
