import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.errors import ModelError
from plainer.lexicon.table import Table, pack_table
from plainer.lexicon.wordnet import WordNet


@pytest.fixture(scope="module")
def wordnet():
    return WordNet.load()


def test_senses_come_most_frequent_first(wordnet):
    senses = wordnet.senses("bank", "noun")
    assert [sense.number for sense in senses] == list(range(1, 11))
    assert senses[0].count > senses[-1].count
    assert "water" in senses[0].definition
    assert senses[0].synset.lexname == "noun.object"
    assert all("bank" in example for example in senses[0].synset.examples)


def test_phrases_are_written_with_spaces(wordnet):
    assert "put up" in wordnet.senses("tolerate", "verb")[0].synset.lemmas
    assert wordnet.has("Give up", "verb")


@pytest.mark.parametrize("word", ["", " ", "%", "bank%1", "zzzz", "\n", "naïve\ud83d", "x" * 5000])
def test_a_word_that_is_not_listed_has_no_senses(wordnet, word):
    assert wordnet.senses(word, "noun") == ()
    assert not wordnet.has(word, "noun")


def test_other_parts_of_speech_have_no_words(wordnet):
    assert wordnet.senses("in", "other") == ()
    assert wordnet.base_forms("in", "other") == []


def test_the_first_and_last_words_of_the_index_are_found(wordnet):
    assert wordnet.senses("'hood", "noun")
    assert wordnet.senses("zyrian", "noun")[0].lemma == "Zyrian"


def test_base_forms(wordnet):
    assert wordnet.base_forms("geese", "noun") == ["goose"]
    assert wordnet.base_forms("saw", "verb") == ["saw", "see"]


def test_relations_between_meanings(wordnet):
    dog = wordnet.senses("dog", "noun")[0].synset
    assert any("canine" in synset.lemmas for synset in wordnet.related(dog, "hypernym"))
    assert any("puppy" in synset.lemmas for synset in wordnet.related(dog, "hyponym"))
    huge = wordnet.senses("huge", "adjective")[0].synset
    assert [synset.lemmas[0] for synset in wordnet.related(huge, "similar")] == ["large"]


def test_links_between_words(wordnet):
    scarce = wordnet.senses("scarce", "adjective")[0]
    assert [sense.lemma for sense in wordnet.linked(scarce, "antonym")] == ["abundant"]
    assert "scarcity" in [sense.lemma for sense in wordnet.linked(scarce, "derivation")]
    assert wordnet.linked(wordnet.senses("quickly", "adverb")[0], "pertainym")[0].lemma == "quick"


def test_each_synonym_has_its_own_sense_number(wordnet):
    for member in wordnet.members(wordnet.senses("tolerate", "verb")[0].synset):
        assert wordnet.senses(member.lemma, "verb")[member.number - 1] == member


def test_usage_labels_and_verb_frames(wordnet):
    assert "obscenity" in wordnet.usages(wordnet.senses("bullshit", "noun")[0])
    assert not wordnet.usages(wordnet.senses("nonsense", "noun")[0])
    assert 8 in wordnet.senses("abandon", "verb")[0].frames  # Somebody abandons something.


def test_a_definition_carries_no_examples_or_their_authors(wordnet):
    assert wordnet.senses("nevermore", "adverb")[0].definition == "at no time hereafter"


def test_a_missing_or_damaged_file_is_explained(tmp_path):
    with pytest.raises(ModelError, match="missing or damaged"):
        WordNet(tmp_path / "wordnet.npz")
    (tmp_path / "wordnet.npz").write_bytes(b"damaged")
    with pytest.raises(ModelError, match="missing or damaged"):
        WordNet(tmp_path / "wordnet.npz")


def test_sense_keys(wordnet):
    assert wordnet.senses("bank", "noun")[0].key == "bank%1:17:01::"


KEYS = st.text("ab é", max_size=4)


@given(rows=st.dictionaries(KEYS, st.text("xy\t"), min_size=1), key=KEYS)
def test_a_table_finds_what_a_dict_does(rows, key):
    assert Table(pack_table(rows)).get(key) == rows.get(key, "")


def test_the_index_alone_gives_each_senses_id_and_count(wordnet):
    senses = wordnet.senses("harbor", "verb")
    assert wordnet.sense_uses("harbor")["verb"] == [(sense.id, sense.count) for sense in senses]
