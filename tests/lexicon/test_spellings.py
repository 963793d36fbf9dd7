import pytest

from plainer.lexicon.spellings import Spellings


@pytest.fixture
def spellings():
    return Spellings.load()


def test_twins_are_found_both_ways_in_any_inflection(spellings):
    assert [spellings.twin(word) for word in ("utilised", "colors", "dog")] == ["utilized", "colours", None]


def test_an_article_has_the_variety_of_most_of_its_words(spellings):
    assert spellings.variety_of("My neighbour travelled to the center.") == "uk"
    assert spellings.variety_of("My neighbor traveled to the centre.", default="uk") == "us"


def test_oxford_spelling_is_british(spellings):
    assert spellings.variety_of("They organize and realize their behaviour.") == "uk"
    assert spellings.variety_of("They organize it.", default="uk") == "us"


def test_names_and_shared_spellings_are_no_evidence(spellings):
    assert spellings.variety_of("A program about Pearl Harbor.", default="uk") == "uk"
    assert spellings.variety_of("A dialogue about buses and the Labour Party.") == "us"


def test_respelling_spares_words_that_are_right_in_both(spellings):
    assert spellings.respell("tire of a gray draft", "uk") == "tire of a grey draft"
    assert spellings.respell("gauge the tyre colour", "us") == "gauge the tire color"


def test_a_twin_that_is_also_another_word_is_still_a_twin(spellings):
    assert [spellings.twin(word) for word in ("cheque", "kerbs")] == ["check", "curbs"]
    assert spellings.respell("check the cheque", "uk") == "check the cheque"
