import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import paths
from plainer.errors import ModelError
from plainer.lexicon.ngrams import Ngrams

PHRASES = st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=5).map(" ".join)


@pytest.fixture(scope="module")
def ngrams():
    return Ngrams.load()


@given(st.dictionaries(PHRASES, st.floats(1, 1e12), min_size=1), PHRASES)
def test_counts_come_back_within_three_percent_and_others_are_zero(counts, asked):
    phrases = [*counts, asked]
    expected = [counts.get(phrase, 0) for phrase in phrases]
    assert Ngrams.from_counts(counts).counts(phrases) == pytest.approx(expected, rel=0.03)


def test_the_bundled_counts_reach_five_words_and_heed_their_order(ngrams):
    run = ["at the", "at the end", "at the end of", "at the end of the"]
    counts = ngrams.counts(run).tolist()
    assert counts == sorted(counts, reverse=True)
    assert counts[-1] > 0
    assert ngrams.counts(["the of end the at"]) == [0]


def test_an_unlisted_phrase_is_estimated_from_its_parts(ngrams):
    assert ngrams.counts(["new local house", "capacious mauve domicile"]).tolist() == [0, 0]
    assert ngrams.frequency("house") > ngrams.frequency("new local house")
    assert ngrams.frequency("new local house") > ngrams.frequency("capacious mauve domicile") > 0


@given(st.text(max_size=20))
def test_anything_has_a_frequency(ngrams, phrase):
    assert ngrams.frequency(phrase) >= 1


def test_a_damaged_file_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "resource", lambda name: tmp_path / name)
    (tmp_path / "ngrams.npz").write_bytes(b"PK damaged")
    with pytest.raises(ModelError, match="missing or damaged"):
        Ngrams.load()
