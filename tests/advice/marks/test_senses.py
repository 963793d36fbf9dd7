"""What a word means in its sentence."""

import pytest

from plainer import Article, paths
from plainer.lexicon.dictionary import Dictionary
from plainer.networks.senses import SenseModel


def unbracket(marked):
    return marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1


@pytest.fixture
def meanings(engine):
    return lambda marked: engine.meanings(*unbracket(marked))


@pytest.mark.parametrize(
    ("marked", "key"),
    [
        ("The [crane] lifted steel beams onto the building site.", "crane%1:06:00::"),
        ("The [crane] waded through the marsh and spread its wings.", "crane%1:05:00::"),
        ("She paid the cheque into the [bank] to repay her loan.", "bank%1:14:00::"),
        ("Reeds grew on the muddy [bank] of the river.", "bank%1:17:01::"),
        ("He has a previous [conviction] for theft.", "conviction%1:04:00::"),
        ("She spoke with deep religious [conviction].", "conviction%1:09:00::"),
        ("Rinse your mouth with a weak salt [solution].", "solution%1:27:00::"),
    ],
)
def test_the_sentence_decides_the_meaning(meanings, marked, key):
    first = meanings(marked)[0]
    assert (first.wordnet, first.plain) == (key, True)


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("The match was [called off] because of rain.", "not go ahead"),
        ("They [called it off] because of rain.", "not go ahead"),
        ("Both [power stations] closed.", "electricity"),
        ("Schools are [grappling with] the problem.", "deal with"),
        ("The rebels laid down their [arms].", "weapons"),
        ("Their numbers have [dwindled].", "smaller"),
    ],
)
def test_phrases_and_inflections_find_their_senses(meanings, marked, expected):
    assert any(expected in meaning.definition for meaning in meanings(marked))


@pytest.mark.parametrize(
    "marked",
    [
        "We met Prudence [Sterling] there.",
        "She sat [in] it.",
        "A [florbish] idea.",
        "The [tall ladder] fell.",
        "Stop[!]",
    ],
)
def test_what_no_dictionary_has_has_no_meaning(meanings, marked):
    assert meanings(marked) == []


def test_the_likeliest_comes_first_for_unmarked_words_too(meanings):
    chances = [meaning.chance for meaning in meanings("They [run] a small shop.")]
    assert len(chances) > 2
    assert chances == sorted(chances, reverse=True)
    assert 0.9 < sum(chances) <= 1.0001


@pytest.mark.parametrize(
    "marked",
    [
        "The [mistress] of the home came in.",
        "Switch the [device] off.",
        "Oil has a high [viscosity].",
        "Her [smartphone] rang.",
    ],
)
def test_a_definition_is_short_and_plain(meanings, marked):
    first = meanings(marked)[0]
    assert first.plain
    assert len(first.definition.split()) <= 15
    assert "sex" not in first.definition


def test_wordnets_wording_is_the_fallback_and_says_so(meanings):
    (only,) = meanings("The [axolotl] swam away.")
    assert not only.plain
    assert "salamander" in only.definition


def test_the_substitutes_follow_a_sense_that_the_editor_chose(engine):
    text, start, end = unbracket("Sales [declined] last year.")
    refusing = next(each for each in engine.meanings(text, start, end) if "no" in each.definition.split())
    article = Article(text).with_sense(start, end, refusing.sense)
    first = engine.meanings(article, start, end)[0]
    assert (first.definition, first.chance) == (refusing.definition, 1)
    before, after = ({each.text for each in engine.suggest(it, start, end)} for it in (text, article))
    assert "fell" in before - after
    assert "refused" in after - before


def test_a_sense_written_since_training_leaves_the_others_their_vectors():
    model = SenseModel(paths.model("senses"))
    trained = [entry.id for entry in Dictionary.load().senses("bank", "noun")[:2]]
    vectors = model.vectors_with_new([*trained, "bank, noun: a sense that is new"])
    assert vectors[:2].any() and (vectors[:2] == model.vectors(trained)).all()
    assert vectors[2] == pytest.approx(vectors[:2].mean(axis=0))


def test_a_word_whose_only_sense_is_learned_first_is_not_marked(engine):
    assert not engine.analyze("We eat at six o'clock.", "a2").marks
