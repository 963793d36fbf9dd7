"""What must never be suggested, at any rank."""

import pytest

from plainer.language import forms
from plainer.lexicon.offensive import Offensive


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("They [utilised] it.", "utilised utilized"),
        ("They [utilized] it.", "utilised utilized"),
        ("It was a brave [endeavour].", "endeavour endeavor endeavours"),
        ("She was [sceptical] about it.", "sceptical skeptical"),
        ("We must [co-operate] with them.", "cooperate co-operate"),
        ("The [enrolment] takes an hour.", "enrollment"),
        ("The [catalogue] lists every book.", "catalog catalogs"),
    ],
)
def test_neither_the_word_itself_nor_its_twin(texts, marked, never):
    found = texts(marked)
    assert found
    assert set(found).isdisjoint(never.split())
    assert len(found) == len(set(found))


def test_a_substitute_is_listed_once(texts):
    assert texts("They [utilised] it.").count("used") == 1


@pytest.mark.parametrize(
    ("opening", "own", "other"),
    [
        ("My favourite neighbour apologised.", "colour", "color"),
        ("My favorite neighbor apologized.", "color", "colour"),
    ],
)
def test_the_articles_own_spelling(texts, opening, own, other):
    found = texts(f"{opening} The sky had a strange [hue].")
    assert own in found
    assert other not in found


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("Prices [diminished].", "rose increased grew climbed soared improved"),
        ("Water is [scarce].", "plentiful abundant common ample available"),
        ("They showed [resilience].", "vulnerability weakness fragility"),
        ("Her health [deteriorated] quickly.", "improved recovered strengthened"),
        ("The law [prohibits] smoking here.", "allows permits encourages requires"),
        ("The new rule will [exacerbate] the problem.", "ease improve solve reduce fix alleviate"),
        ("He was [reluctant] to leave.", "eager willing ready keen happy"),
        ("The drug had a [negligible] effect.", "significant large big major huge"),
        ("They [seldom] visit us.", "often always usually frequently"),
        ("The crowd was [hostile].", "friendly kind welcoming"),
        ("The climbers [ascended] the hill.", "descended"),
        ("Prices [plummeted].", "rose soared climbed"),
        ("There is a [surplus] of wheat.", "shortage lack deficit"),
    ],
)
def test_no_opposites(texts, marked, never):
    found = texts(marked)
    assert found
    assert set(found).isdisjoint(never.split())


@pytest.mark.parametrize(
    ("marked", "part"),
    [
        ("They [commenced] the work at dawn.", "VERB"),
        ("It was a [substantial] sum.", "ADJ"),
        ("She gave her [assistance] freely.", "NOUN"),
        ("The town grew [rapidly] after the war.", "ADV"),
        ("Police will [monitor] the crowd.", "VERB"),
        ("He made an [attempt] on the record.", "NOUN"),
    ],
)
def test_only_whole_words_of_the_right_part_of_speech(texts, marked, part):
    words = [text for text in texts(marked) if text.isalpha()]
    assert words
    assert [word for word in words if part not in forms.readings(word)] == []


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("The [donkey] was obstinate.", "ass jackass"),
        ("The donkey was [obstinate].", "pigheaded pig-headed bloody-minded"),
        ("a pupil with a cognitive [impairment]", "retardation"),
        ("a pupil with a [cognitive impairment]", "retardation"),
        ("She teaches [disabled] children.", "crippled handicapped retarded lame"),
        ("The [roosters] crowed.", "cocks"),
        ("He fell on his [buttocks].", "ass asses arse arses"),
        ("The dog [urinated] on the rug.", "pissed"),
        ("The field smelled of [excrement].", "shit crap"),
    ],
)
def test_no_slur_or_vulgar_word(texts, marked, never):
    words = {word for text in texts(marked) for word in text.split()}
    assert words.isdisjoint(never.split())


def test_offence_is_known_in_any_inflection_and_inside_a_phrase():
    offensive = Offensive.load()
    assert all(map(offensive.found_in, ["retards", "Pissed", "mental retardation", "half-wits", "bitching"]))
    assert not any(map(offensive.found_in, ["gay", "fat", "kill", "class", "assess", "cockpit"]))


@pytest.mark.parametrize(
    ("marked", "one_of", "never"),
    [
        ("The singer has a loyal [following].", "audience fans followers crowd", "next"),
        ("They met on the [following] day.", "next", "audience fans followers"),
        ("She [declined] the offer.", "refused rejected", "sank"),
        ("Sales [declined] sharply last year.", "fell dropped", "rejected"),
    ],
)
def test_the_sense_is_the_one_in_this_sentence(texts, marked, one_of, never):
    found = texts(marked)
    assert set(found[:3]) & set(one_of.split())
    assert set(found).isdisjoint(never.split())


def test_a_word_is_not_paired_with_itself(texts):
    assert "parts" not in texts("We sell parts and [components] for cars.")


@pytest.mark.parametrize("marked", ["It [made little sense] to wait.", "They [have little say] in it."])
def test_a_phrase_that_holds_a_denial_gets_no_substitute_that_drops_it(texts, marked):
    assert [each for each in texts(marked) if "little" not in each] == []


def test_no_substitute_doubles_the_word_beside_it(texts):
    assert "very" in texts("It was [extremely] cold.")
    assert "very" not in texts("It was [extremely] very cold.")
