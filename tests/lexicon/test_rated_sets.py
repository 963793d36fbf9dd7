import numpy as np
import pytest

from plainer import paths
from plainer.lexicon.arrays import unpack_words
from plainer.lexicon.norms import RATINGS, WordNorms
from plainer.lexicon.rated_sets import COLUMNS, load_column, path_of
from plainer_lab.build import rated_sets

PUBLISHED = {
    "age-of-acquisition": ("Kuperman", 31_124),
    "concreteness": ("Warriner", 39_954),
    "glasgow": ("Scott", 5_553),
    "prevalence": ("Brysbaert", 61_855),
    "subtlex-us": ("New", 74_286),
}


@pytest.mark.parametrize("name", RATINGS)
def test_a_set_has_its_credit_and_every_entry_and_value_of_its_table(name):
    rated_set, heading = COLUMNS[name]
    author, entries = PUBLISHED[rated_set]
    with np.load(path_of(rated_set)) as stored:
        assert author in unpack_words(stored["credit"])[1]
    cells = [row[heading] for row in rated_sets.rows_of(rated_sets.shipped_table(rated_set))]
    assert len(cells) == entries
    values = [float(cell) if cell[:1].isdigit() else np.nan for cell in cells]
    np.testing.assert_array_equal(load_column(name), values)


@pytest.mark.parametrize("name", RATINGS)
def test_our_table_is_blank_just_where_people_gave_a_rating(norms, name):
    with np.load(paths.resource("norms.npz")) as stored:
        words, ours = unpack_words(stored["words"]), stored["estimates"][:, WordNorms._fields.index(name)]
    for word, estimate in zip(words[::50], ours[::50], strict=True):
        assert np.isnan(estimate) == (norms.rating(name, word) is not None)
        assert np.isfinite(getattr(norms.of(word), name))


def test_a_word_gets_the_values_of_its_own_rows(norms):
    assert norms.rating("age", "aardvark") == norms.of("aardvarks").age == np.float16(9.89)
    assert norms.rating("prevalence", "abacus") == np.float16(0.93)
    assert norms.rating("imageability", "abbey") == np.float16(5.344)
    assert norms.of("abbey").imageability == np.float16(5.34)
    assert norms.rating("subtlex", "aardvark") == np.float16(0.41)
    assert norms.of("aardvark").subtlex == np.float16(2.62)


@pytest.mark.quality
@pytest.mark.parametrize("name", PUBLISHED)
def test_a_set_is_the_same_as_its_source(name):
    assert rated_sets.shipped_table(name) == rated_sets.source_table(name)
