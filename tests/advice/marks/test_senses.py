import numpy as np
import pytest

from plainer.advice.marks.senses import possible_senses
from plainer.published.movers_distance import MoversDistance, telling_words


def slot_of(workbench, marked):
    text = marked.replace("[", "").replace("]", "")
    return workbench.parser.slot(text, marked.index("["), marked.index("]") - 1)


@pytest.fixture
def meaning(workbench):
    def of(marked):
        sense = workbench.senses.choose(slot_of(workbench, marked))
        return sense and sense.definition

    return of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The [crane] lifted steel beams onto the building site.", "lifts"),
        ("The [crane] waded through the marsh and spread its wings.", "bird"),
        ("She paid the cheque into the [bank] to repay her loan.", "financial"),
        ("Reeds grew on the muddy [bank] of the river.", "water"),
    ],
)
def test_the_sentence_decides_the_meaning(meaning, text, expected):
    assert expected in meaning(text)


@pytest.mark.parametrize(
    ("offered", "expected"),
    [
        ({"Dealing with": 0.9, "coping with": 0.9, "managing": 0.9}, "come to terms"),
        ({"gripping": 0.9, "seizing": 0.9, "fighting": 0.9}, "grip"),
    ],
)
def test_the_substitutes_settle_what_the_sentence_leaves_open(workbench, offered, expected):
    slot = slot_of(workbench, "They are [grappling with] it.")
    assert expected in workbench.senses.choose(slot, offered).definition


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The match was [called off] because of rain.", "postpone"),
        ("They [called it off] because of rain.", "postpone"),
        ("Both [power stations] closed.", "generating"),
        ("Schools are [grappling with] the problem.", "come to terms"),
        ("It is safe, [according] to a report by the council.", "reported"),
        ("The rebels laid down their [arms].", "weapons"),
        ("Their numbers have [dwindled].", "smaller"),
    ],
)
def test_phrases_and_inflections_find_their_senses(workbench, text, expected):
    senses = possible_senses(workbench.wordnet, slot_of(workbench, text))
    assert any(expected in sense.definition for sense in senses)


@pytest.mark.parametrize(
    "text",
    [
        "We met Prudence [Sterling] there.",
        "She sat [in] it.",
        "A [florbish] idea.",
        "The [tall ladder] fell.",
        "Stop[!]",
    ],
)
def test_what_the_dictionary_lacks_has_no_meaning(meaning, text):
    assert meaning(text) is None


def test_skipping_distant_senses_finds_the_same_one_as_measuring_all(workbench):
    vectors, distance = workbench.vectors, MoversDistance(workbench.vectors)
    (sentence,) = workbench.parser.parse(
        "Heavy storms broke the harbour wall and swept boats across the road."
    )
    context = telling_words(" ".join(token.key for token in sentence.tokens), vectors)
    for token in (token for token in sentence.tokens if token.is_content):
        senses = workbench.wordnet.senses(token.lemma, token.pos)
        exact = [vectors.wmdistance(context, telling_words(sense.definition, vectors)) for sense in senses]
        assert distance.nearest(senses, sentence) == np.argmin(exact)


def test_a_word_outside_wordnet_has_no_sense_number(workbench):
    (sentence,) = workbench.parser.parse("The florbs left their habitats.")
    assert workbench.senses.published_number("florbs", "noun", sentence) is None
    assert workbench.senses.published_number("habitats", "noun", sentence) == 1
