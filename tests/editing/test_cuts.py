import pytest

from plainer.advice.cautions import cautions
from plainer.article.edits import Edit
from plainer.editing.cuts import cuts_at


@pytest.fixture
def cut(parser):
    def results(text, word):
        start = text.index(word)
        sentence = parser.slot(text, start, start + len(word)).sentence
        return {each.kind: each.edit.apply(text) for each in cuts_at(text, sentence, start)}

    return results


@pytest.fixture
def warnings(parser):
    def about(text, old, new=""):
        start = text.index(old)
        found = cautions(text, Edit(start, start + len(old), new), parser.parse(text))
        return [caution.message for caution in found]

    return about


def test_a_place_offers_its_aside_its_sentence_and_its_paragraph(cut):
    assert cut("Title\n\nThe cliff (a wall of clay) is soft. It may fall.\n\nWe wait.", "clay") == {
        "aside": "Title\n\nThe cliff is soft. It may fall.\n\nWe wait.",
        "sentence": "Title\n\nIt may fall.\n\nWe wait.",
        "paragraph": "Title\n\nWe wait.",
    }


def test_an_item_keeps_its_bullet_while_it_has_a_sentence(cut):
    assert cut("- Sand is cheap. It moves.\n- Rock lasts.", "Sand") == {
        "sentence": "- It moves.\n- Rock lasts.",
        "paragraph": "- Rock lasts.",
    }


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Ada said: “It fell. We ran.”", "fell", "Ada said: “We ran.”"),
        ("“It fell. We ran,” Ada said.", "ran", "“It fell,” Ada said."),
        ("“Did it fall? We ran,” Ada said.", "ran", "“Did it fall?” Ada said."),
        ("“It fell. We ran,” Ada said.", "Ada", "“It fell.”"),
        ("‘It fell. The workers’ hut went.’", "fell", "‘The workers’ hut went.’"),
        ("'It fell. The workers' hut went.'", "hut", "'It fell.'"),
        ("We call it 'the Wall' here. It fell.", "call", "It fell."),
        ("“It fell.\n“We ran.”", "fell", "“We ran.”"),
    ],
)
def test_the_rest_of_a_speech_keeps_its_speaker_and_its_quotation_marks(cut, text, word, expected):
    assert cut(text, word)["sentence"] == expected


def test_a_paragraph_from_a_pdf_is_cut_whole(cut):
    assert cut("The town will knock\ndown the bridge.\nWe wait.", "town")["paragraph"] == "We wait."


def test_cutting_the_name_that_a_pronoun_stands_for_warns(warnings):
    cut = "Ada Osei led the search. "
    assert warnings(f"It rained. {cut}“We were lucky,” she said.", cut) == [
        "This removes Ada Osei, who may be the “she” that follows."
    ]
    assert warnings(f"It rained. {cut}Kofi Mensah said he was glad.", cut) == []


def test_cutting_the_first_mention_of_a_name_that_returns_warns(warnings):
    text = "We met Dr Ada Osei on Friday. It rained. On Friday, Osei left. We thanked Osei and Kofi Mensah."
    assert warnings(text, "We met Dr Ada Osei on Friday. ") == [
        "This removes the first mention of Ada Osei, which comes up later."
    ]
    assert warnings(text, "We met Dr Ada Osei", "We saw Ada Osei") == []
    assert warnings(text, "On Friday, Osei left. ") == []
    assert warnings(text, " and Kofi Mensah") == []


@pytest.mark.parametrize(
    ("old", "new", "warns"),
    [
        ("calamitous", "bad", True),
        (" for us", "", True),
        ("said", "told us", False),
        (",”", ".”", False),
        ("calamitous", "calamitous [very bad]", False),
        ("“It was calamitous for us,” she said. ", "", False),
        ("“It was calamitous for us,” she said.", "She said that it was bad.", False),
        ("erosion", "wear", False),
    ],
)
def test_only_a_change_to_the_speakers_words_is_a_misquotation(warnings, old, new, warns):
    found = warnings("“It was calamitous for us,” she said. They call it “erosion” here.", old, new)
    assert [each.startswith("This changes a direct quotation: “It was calamitous") for each in found] == [
        True
    ] * warns
