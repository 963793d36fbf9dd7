import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import Article, HouseEntry, HouseLists, Inline
from plainer.advice.spelling.slips import slip_cost


@pytest.fixture
def flagged(engine):
    def find(text, house=None):
        whole = text if isinstance(text, str) else text.text
        return [whole[start:end] for start, end in engine.misspellings(text, house)]

    return find


@pytest.fixture
def corrected(engine):
    def correct(text):
        article = Article(text)
        spans = engine.misspellings(article)
        proposals = [engine.propose_corrections(article, *span) for span in spans]
        return article.edited([edit for each in proposals for edit in each.options[0].edits]).text

    return correct


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("The goverment will recieve it tommorow.", "The government will receive it tomorrow."),
        ("It occured becuase of thier freind.", "It occurred because of their friend."),
        ("Teh roof is leaking.", "The roof is leaking."),
        ("They dont have alot of time.", "They don't have a lot of time."),
        ("It’s late and we didnt ask thecouncil.", "It’s late and we didn’t ask the council."),
        ("She is a well-knwon singer.", "She is a well-known singer."),
        (
            "We belive it is definately seperate and neccessary.",
            "We believe it is definitely separate and necessary.",
        ),
    ],
)
def test_the_first_correction_is_the_word_that_was_meant(corrected, typed, meant):
    assert corrected(typed) == meant


def test_the_words_on_either_side_choose_between_corrections(corrected):
    assert corrected("He ate a peice of cake.") == "He ate a piece of cake."
    assert corrected("They won the world peice prize.") == "They won the world peace prize."


@pytest.mark.parametrize(
    "text",
    [
        "Kagan met Oyelaran and Goverman in Llandudno.",
        "The NHS and the DWP gave out NSAIDs, mRNA vaccines and iPhones.",
        "See www.exmaple.com/recieve, or write to teh@exmaple.org about #goverment.",
        "Run `recieve --seperate` and set max_lenght to 5 mg.",
        "The sesquipedalian zymurgist took apixaban for thromboprophylaxis.",
        "A crowdfunded, unfollowable, ecofriendly café sold crème brûlée.",
        "The youngest are called “tinies”, and the tinies run errands.",
        "They can’t, won’t and shan't go at six o’clock.",
        "Nous avons mangé dans une petite maison avec nos voisins.",
        "The govern-\nment and the in\u00adspector agreed.",
    ],
)
def test_what_is_no_misspelling_is_left_alone(flagged, text):
    assert flagged(text) == []


def test_the_other_variety_is_a_slip_only_where_the_article_clearly_has_one(flagged, corrected):
    assert corrected("My neighbour’s favourite color is at the centre.") == (
        "My neighbour’s favourite colour is at the centre."
    )
    assert flagged("My neighbor’s favorite colour is at the center.") == ["colour"]
    assert flagged("My favourite color is red.") == []
    assert flagged("Our neighbours organize a programme at the centre, and a computer program.") == []


def test_corrections_are_in_the_articles_own_spelling(engine):
    text = "My favourite theatre has a new colur."
    offered = [option.text for option in engine.propose_corrections(text, 31, 36).options]
    assert offered[0] == "colour"
    assert "color" not in offered


def test_kept_terms_and_the_house_lists_are_left_alone(flagged):
    text = "The skool has a kidz club and a qwiet room."
    assert flagged(text) == ["skool", "kidz", "qwiet"]
    house = HouseLists((HouseEntry("known", "qwiet"),))
    assert flagged(Article(text, kept=("Kidz club",)), house) == ["skool"]


def test_positions_index_the_articles_own_text(flagged):
    assert flagged("# Teh plan\n\nIt is **realy** good.\n\n    recieve = 1\n") == ["Teh", "realy"]
    assert flagged(Article("Type recieve to recieve it.", spans=(Inline(5, 12, "code"),))) == ["recieve"]


def test_a_misspelling_is_never_a_hard_word(engine):
    text = "The goverment made an arduous plan."
    assert [mark.text for mark in engine.analyze(text, "a2").marks] == ["arduous"]
    assert engine.measure("The dog ran to the hosue.", "a2").known_share == 1


@given(st.text(alphabet="abet'’-. \nAé1_", max_size=40))
def test_any_text_gives_spans_in_order_whose_corrections_apply(engine, text):
    spans = engine.misspellings(Article(text))
    assert spans == sorted(spans)
    for start, end in spans:
        for option in engine.propose_corrections(Article(text), start, end).options:
            assert Article(text).edited(option.edits).text == text[:start] + option.text + text[end:]


def test_usual_slips_cost_less_than_others():
    assert slip_cost("letter", "letter") == 0
    assert slip_cost("letter", "leter") < slip_cost("letter", "lettre") < slip_cost("letter", "lemter")
