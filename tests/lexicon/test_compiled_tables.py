"""The tables that load at once give what their sources do."""

import lemminflect
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.lexicon.precedents import Precedents
from plainer.lexicon.table import Table, pack_table
from plainer.lexicon.word_forms import listed_inflections, listed_lemmas

KEYS = st.text("abé ", min_size=1, max_size=4)


@given(st.dictionaries(KEYS, st.text("ab\t", max_size=4), max_size=100), st.text("abé \t\n", max_size=4))
def test_a_table_finds_each_key_and_no_other(rows, other):
    table = Table(pack_table(rows))
    assert {key: table.get(key) for key in rows} == rows
    assert table.get(other) == rows.get(other, "")


def test_a_table_of_many_blocks_finds_every_key():
    rows = {str(number): f"line {number}" for number in range(1000)}
    table = Table(pack_table(rows))
    assert {key: table.get(key) for key in table.keys()} == rows  # noqa: SIM118


@pytest.mark.parametrize("word", ["be", "can", "went", "Geese", "LEAVES", "better", "xyzzy", ""])
def test_word_forms_are_lemminflects(word):
    assert listed_lemmas(word) == lemminflect.getAllLemmas(word)
    assert listed_inflections(word) == lemminflect.getAllInflections(word)


def test_precedents_are_found_both_ways_after_saving(tmp_path):
    Precedents.of({("verb", "purchase", "buy"): np.array([1.5, 0, 0.25])}).save(tmp_path / "saved.npz")
    precedents = Precedents.load(tmp_path / "saved.npz")
    assert precedents.substitutes("purchase", "verb")["buy"].tolist() == [1.5, 0, 0.25]
    assert precedents.originals("buy", "verb") == {"purchase": 1.75}
    assert not precedents.substitutes("purchase", "noun")
