"""What a new wording does to the facts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import Article
from plainer.networks.entailment import Verdict
from plainer.proposing.options import compare_wordings, support_for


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
        ("They spoke about the police.", "They spoke about the policy.", "word"),
        ("The builders are owed £500.", "The builders owe £500.", "role"),
        ("The school gave new books.", "The school was given new books.", "role"),
        ("The dog bit the man.", "The man bit the dog.", "role"),
        ("The dog bit the man.", "The dog was bitten by the man.", "role"),
        ("They hired 3 men and 5 women.", "They hired 5 men and 3 women.", "number"),
        ("Take 2 pills now and 2 pills later.", "Take 2 pills now and the pills later.", "number"),
        ("He did not pay, but she left.", "He paid, but she did not leave.", "negation"),
        ("It may rain and the river may flood.", "It may rain. The river will flood.", "hedge"),
        ("The mill closed, and the workers lost their homes.", "The mill closed.", "clause"),
        ("The mill closed.", "The mill closed after thieves stole its new wheel.", "clause"),
        ("Do not drive unless you feel well.", "Do not drive if you feel well.", "condition"),
        ("If it leaks, call us.", "When it leaks, call us.", "condition"),
        ("Should it rain, the game is off.", "It rains, so the game is off.", "condition"),
        ("Only members can vote.", "Members can vote.", "condition"),
        ("Reply within 14 days.", "Reply after 14 days.", "bound"),
        ("The flat has up to 5 rooms.", "The flat has 5 rooms.", "bound"),
        ("You may get a refund.", "You can get a refund.", "hedge"),
        ("The drug is thought to cause cancer.", "The drug causes cancer.", "hedge"),
        ("It causes harm.", "It could cause harm.", "hedge"),
        ("You must not pay.", "You do not have to pay.", "obligation"),
        ("He failed to reply.", "He replied.", "negation"),
        ("You should steer clear of salt.", "You should not avoid salt.", "negation"),
        ("I took my dog home.", "You took my dog home.", "person"),
        ("The drug is effective.", "The drug is not effective.", "negation"),
        ("The bridge is unsafe.", "The bridge is safe.", "opposite"),
        ("A third of them left.", "A quarter of them left.", "number"),
        ("Come at 9 am.", "Come at 9 pm.", "unit"),
        ("It lasted for weeks.", "It lasted for months.", "unit"),
        ("I lost my keys.", "You lost your keys.", "person"),
        ("She won the race.", "He won the race.", "person"),
        ("The farmer sold his horse.", "The farmer sold his piano.", "word"),
        ("The children ate the bread.", "The children painted the bread.", "word"),
        (
            "She denied that the dam was weak and that it leaked.",
            "She denied that the dam was weak. It leaked.",
            "speaker",
        ),
        (
            "The judge thanked the nurse, who lives on a boat.",
            "The judge thanked the nurse. The judge lives on a boat.",
            "role",
        ),
        ("The old mill closed.", "The the old mill closed.", "garbled"),
        ("They sold the mill and the farm.", "They sold the farm and the mill and the.", "garbled"),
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
        ("The shops were closed at noon.", "The shops closed at noon."),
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
        ("Unless you pay, we will close it.", "If you do not pay, we will close it."),
        ("Do not go unless you feel well.", "Only go if you feel well."),
        ("Should it leak, call us.", "If it leaks, call us."),
        ("You can stay, provided you are quiet.", "You can stay if you are quiet."),
        ("Failure to pay may lead to a fine.", "If you do not pay, you may get a fine."),
        ("Take no more than 6 pills.", "Do not take more than 6 pills."),
        ("Reply no later than 5 June.", "Reply by 5 June."),
        ("Visitors may park here.", "Visitors can park here."),
        ("It is unlikely to rain.", "It will probably not rain."),
        ("We were unable to find it.", "We could not find it."),
        ("You need not reply.", "You do not have to reply."),
        ("Drivers are advised to wait.", "Drivers should wait."),
        ("Students are exempt from the fee.", "Students do not have to pay the fee."),
        ("Cats tend to sleep a lot.", "Cats often sleep a lot."),
        ("The car cost an arm and a leg.", "The car was very expensive."),
        ("The spider is harmless.", "The spider does no harm."),
        ("Leave without delay.", "Leave at once."),
        ("It stood for centuries.", "It stood for hundreds of years."),
        ("“I am sure,” she says.", "She says that she is sure."),
        ("They bought a television.", "They bought a TV."),
    ],
)
def test_the_same_facts_in_other_words_pass(engine, original, rewritten):
    assert engine.compare(original, rewritten) == []


def test_a_kept_term_must_stay(engine):
    original = Article("Coastal erosion is slow.", kept=("coastal erosion",))
    assert [each.kind for each in engine.compare(original, "The sea is slow.")] == ["term"]


def test_a_caution_says_what_became_of_which_words(engine):
    found = engine.compare("On Monday, Ada Osei paid £40.", "Ada Osei may have paid £50.")
    assert {(each.kind, each.change, each.old, each.new) for each in found} == {
        ("date", "lost", "Monday", ""),
        ("number", "changed", "40", "50"),
        ("hedge", "added", "", "may"),
    }


def test_a_name_from_the_sentence_before_is_a_guess_and_no_invention(engine):
    pair = "He sold the boat.", "Kofi Amadi sold the boat."
    (guess,) = engine.compare(*pair, before="Kofi Amadi needed money.")
    assert (guess.kind, guess.message) == ("reference", "Takes “He” to be Kofi Amadi.")
    (invention,) = engine.compare(*pair, before="Ada Osei needed money.")
    assert (invention.kind, invention.change) == ("name", "added")


STORY = (
    "The mill opened in spring. Its wheel may break in a flood. Farmers bring wheat from the hills. "
    "The baker may sell bread on market days. Children feed the ducks by the pond. "
)


def test_a_long_text_is_compared_passage_by_passage(engine):
    (caution,) = engine.compare(STORY * 20, STORY * 9 + STORY.replace("may break", "will break") + STORY * 10)
    assert (caution.kind, caution.change, caution.old) == ("hedge", "lost", "may")


def test_a_sentence_that_only_moves_is_no_change(engine):
    first, rest = STORY.split(" Its ")
    assert engine.compare(STORY, f"Its {rest}{first}") == []


@pytest.mark.parametrize(("pair", "change"), [((STORY, ""), "lost"), (("", STORY), "added")])
def test_either_text_may_be_empty(engine, pair, change):
    assert {each.change for each in engine.compare(*pair)} == {change}


class Judge:
    """Believes all but what has these words."""

    def __init__(self, doubted, verdict):
        self.doubted, self.verdict = doubted, verdict

    def judge(self, premise, hypothesis):
        return self.verdict if self.doubted in hypothesis else Verdict(0, 1, 0)


@pytest.mark.parametrize(
    ("doubted", "verdict", "change", "chances"),
    [
        ("began", Verdict(1, 0, 0), "changed", (0, 1, 1)),
        ("began", Verdict(0, 0, 1), "added", (0, 1, 0)),
        ("commenced", Verdict(0, 0, 1), "lost", (1, 0, 0)),
    ],
)
def test_the_entailment_model_adds_its_doubts(
    engine, workbench, monkeypatch, doubted, verdict, change, chances
):
    pair = "We met the builder, who commenced work.", "We met the builder. The builder began work."
    assert (engine.compare(*pair), support_for(workbench, *pair)) == ([], None)
    monkeypatch.setattr(workbench, "entailment", Judge(doubted, verdict))
    assert [(each.kind, each.change) for each in engine.compare(*pair)] == [("meaning", change)]
    assert support_for(workbench, *pair) == chances
    assert compare_wordings(workbench, *pair, (), doubts=False) == []


WORDS = "not 4 four million may May at least up to £ 2m % - . Ada if one-off 1,5 twenty a decades".split()
WORDS += 'she I said , " unless should had dog bit the failed according half-time ?'.split()
TEXTS = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)


@given(TEXTS)
def test_a_text_keeps_its_own_facts(engine, text):
    assert engine.compare(text, text) == []


@given(TEXTS, TEXTS)
def test_a_caution_quotes_the_texts_own_words(engine, original, rewritten):
    for caution in engine.compare(original, rewritten):
        assert caution.change
        assert caution.old in original
        assert caution.new in rewritten
