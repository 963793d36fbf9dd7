"""What a new wording does to the facts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import Article


@pytest.mark.parametrize(
    ("original", "rewritten", "kind"),
    [
        ("It cost nine billion euros.", "It cost nine million euros.", "number"),
        ("Profits quadrupled.", "Profits doubled.", "number"),
        ("They spent £2m on it.", "They spent £2,000 on it.", "number"),
        ("Take 5 mg a day.", "Take 5 g a day.", "unit"),
        ("It is paid weekly.", "It is paid every month.", "unit"),
        ("Come on Monday.", "Come on Friday.", "date"),
        ("It opens in May.", "It opens soon.", "date"),
        ("At least 40 people came.", "40 people came.", "bound"),
        ("Wait for up to 3 days.", "Wait for at least 3 days.", "bound"),
        ("It does not rule out a clot.", "It rules out a clot.", "negation"),
        ("The water is safe.", "The water is not safe.", "negation"),
        ("Prices rose.", "Prices fell.", "opposite"),
        ("Pay now unless you are ill.", "Pay now if you are ill.", "condition"),
        ("It may cause harm.", "It causes harm.", "hedge"),
        ("You must reply.", "You should reply.", "obligation"),
        ("She rarely calls.", "She often calls.", "frequency"),
        ("We met Ada Osei in Leeds.", "We met Ada Osei.", "name"),
        ("We met Ada Osei.", "We met Kofi Osei.", "name"),
        ("They flew to Austria.", "They flew to Australia.", "name"),
        ("Take it before meals.", "Take it after meals.", "opposite"),
        ("The council approved the plan.", "The council rejected the plan.", "opposite"),
        ("Critics say that the dam is weak.", "The dam is weak.", "speaker"),
        ("The dam is weak, according to critics.", "The dam is weak.", "speaker"),
        ("The nurse told the judge that it was late.", "The judge said that it was late.", "speaker"),
        ("The dog bit the man.", "The man bit the dog.", "role"),
        ("The dog bit the man.", "The dog was bitten by the man.", "role"),
        ("They hired 3 men and 5 women.", "They hired 5 men and 3 women.", "number"),
        ("Take 2 pills now and 2 pills later.", "Take 2 pills now and the pills later.", "number"),
        ("He did not pay, but she left.", "He paid, but she did not leave.", "negation"),
        ("It may rain and the river may flood.", "It may rain. The river will flood.", "hedge"),
        ("The mill closed, and the workers lost their homes.", "The mill closed.", "clause"),
        ("The mill closed.", "The mill closed after thieves stole its new wheel.", "clause"),
    ],
)
def test_a_changed_fact_is_named(engine, original, rewritten, kind):
    (caution,) = engine.compare(original, rewritten)
    assert caution.kind == kind
    assert "“" in caution.message


@pytest.mark.parametrize(
    ("original", "rewritten"),
    [
        ("They have 4 cars.", "They have four cars."),
        ("It cost £2m.", "It cost 2 million pounds."),
        ("Twenty-five per cent agreed.", "25% agreed."),
        ("It may rain.", "It might rain."),
        ("You must reply.", "You have to reply."),
        ("We meet in a fortnight.", "We meet in two weeks."),
        ("It is paid quarterly.", "It is paid every three months."),
        ("It is paid annually.", "It is paid every year."),
        ("Profits quadrupled.", "Profits became four times as big."),
        ("Approximately 40 came.", "About 40 came."),
        ("The bridge is unsafe.", "The bridge is not safe."),
        ("He failed to reply.", "He did not reply."),
        ("Call us in the event that it leaks.", "Call us if it leaks."),
        ("The World Health Organization agreed.", "The WHO agreed."),
        ("She met Mr Osei.", "She met Osei."),
        ("The Brazilian team won.", "The team from Brazil won."),
        ("The man was bitten by the dog.", "The dog bit the man."),
        ("Researchers claim that it works.", "Scientists say that it works."),
        ("It works, according to doctors.", "Doctors say that it works."),
        ("It is a club rather than a team.", "It is a club, not a team."),
        ("Residents purchased substantial dwellings.", "People bought big homes."),
        ("We met Ada Osei, who commenced work.", "We met Ada Osei. Osei began work."),
    ],
)
def test_the_same_facts_in_other_words_pass(engine, original, rewritten):
    assert engine.compare(original, rewritten) == []


def test_a_kept_term_must_stay(engine):
    original = Article("Coastal erosion is slow.", kept=("coastal erosion",))
    assert [each.kind for each in engine.compare(original, "The sea is slow.")] == ["term"]


WORDS = "not 4 four million may May at least up to £ 2m % - . Ada if one-off 1,5 twenty a decades".split()


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_a_text_keeps_its_own_facts(engine, text):
    assert engine.compare(text, text) == []
