from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.language.words import find_words, is_address, key_of


def words(text):
    return [text[start:end] for start, end in find_words(text)]


@pytest.mark.parametrize("mark", "'’")
def test_clitics_stand_alone(mark):
    found = words(f"The physician{mark}s aide couldn{mark}t come at six o{mark}clock")
    assert [key_of(word) for word in found] == "the physician 's aide could n't come at six o'clock".split()


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("sub\u00adstan\u00adtial", "substantial"),
        ("su\ufb03cient", "sufficient"),
        ("demol-\nish", "demolish"),
        ("demol-\r\nish", "demolish"),
        ("Cafe\u0301", "cafe"),
        ("long\u2011term", "long-term"),
        ("ex\u200bample", "example"),
    ],
)
def test_a_word_is_read_through_what_typesetting_put_in_it(written, key):
    assert words(f"a {written} b") == ["a", written, "b"]
    assert key_of(written) == key


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/ameliorate?x=1",
        "WWW.example.org",
        "desk@example.org",
        "example.com/mitigate",
        "Babyklar.nu",
        ".amazon",
        "#resilience",
        "`allocate memory`",
        "<img src=x>",
    ],
)
def test_an_address_is_one_token(address):
    assert words(f"See {address}.") == ["See", address, "."]
    assert is_address(address)


def test_markdown_leaves_its_words_readable():
    assert words("[the **full** _guide_](notes/ameliorate)") == [
        *("[", "the", "*", "*", "full", "*", "*", "_", "guide", "_", "]", "(", "notes/ameliorate", ")")
    ]


@given(st.text())
def test_tokens_are_ordered_and_each_has_a_key(text):
    spans = find_words(text)
    assert all(first.end <= second.start for first, second in pairwise(spans))
    assert all(key_of(text[start:end]) for start, end in spans)


def test_raised_figures_stand_apart_from_their_word_but_not_from_a_unit():
    text = "rivers¹² in 1990³, 10⁶ or 5 km²"
    words = [text[start:end] for start, end in find_words(text)]
    assert words == ["rivers", "¹²", "in", "1990", "³", ",", "10", "⁶", "or", "5", "km²"]
