from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import paths
from plainer.errors import ModelError
from plainer.lexicon.wordnet import WordNet, copy_data
from plainer.lexicon.wordnet_reader import SortedFile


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


def test_an_installers_copy_is_read_and_damage_to_it_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "bundle", lambda: tmp_path)
    folder = paths.resource("wordnet")
    copy_data(folder)
    (folder / "data.verb").write_bytes(b"damaged\n")
    wordnet = WordNet.load()
    assert wordnet.senses("dog", "noun")
    with pytest.raises(ModelError, match="missing or damaged"):
        wordnet.senses("run", "verb")


def test_missing_files_are_explained(tmp_path):
    with pytest.raises(ModelError, match="missing or damaged"):
        WordNet(tmp_path)


@pytest.fixture(scope="module")
def numbers(tmp_path_factory):
    lines = sorted(f"{number * number} line\r\n" for number in range(3000))
    path: Path = tmp_path_factory.mktemp("sorted") / "numbers"
    path.write_bytes("".join(lines).encode())
    return SortedFile(path), lines


@given(prefix=st.text("0123456789 ", min_size=1, max_size=5))
def test_searching_a_sorted_file_finds_what_scanning_does(numbers, prefix):
    file, lines = numbers
    assert list(file.lines_starting(prefix)) == [line for line in lines if line.startswith(prefix)]


def test_the_index_alone_gives_each_senses_id_and_count(wordnet):
    senses = wordnet.senses("harbor", "verb")
    assert wordnet.sense_uses("harbor")["verb"] == [(sense.id, sense.count) for sense in senses]
