"""What becomes of the sentence model's wordings. A script stands in for the model."""

import threading

import pytest

from plainer import Article, Block, HouseEntry, HouseLists, Inline, ModelError, PlainerError
from plainer.advice.rewrites.accounting import keeps_its_nouns, unaccounted
from plainer.article.edits import apply_edits
from plainer.networks.entailment import Verdict
from plainer.networks.written import WritingCancelled, Written

HARD = "The council will commence the renovation of the dilapidated bridge in May."
EASY = "The council will start to fix the old bridge in May."

WORDY = "Residents must purchase sufficient tickets before they commence the journey."
PLAIN = "Residents must buy enough tickets before they start the journey."


class Script:
    damage = ""

    def __init__(self, *wordings, chance=-0.1):
        self.wordings, self.chance, self.asked, self.ahead = wordings, chance, [], []

    def write(self, request, *, attempt=0, cancelled=lambda: False):
        self.asked.append((request, attempt))
        if cancelled():
            raise WritingCancelled
        # The second try is the unsteered one, and asking again takes the later attempts.
        at = attempt + 1 if attempt else int(not request.hard and len(self.asked) > 1)
        words = self.wordings[at] if at < len(self.wordings) else None
        words = words(request) if callable(words) else words
        return words and Written(words, self.chance, self.chance)

    def prepare(self, requests, attempts=1):
        self.ahead = list(requests)


@pytest.fixture
def writes(workbench, monkeypatch):
    def writes(*wordings, **how):
        monkeypatch.setitem(vars(workbench), "sentence_model", script := Script(*wordings, **how))
        return script

    return writes


class Entailment:
    def __init__(self, doubted, chance):
        self.doubted, self.chance = doubted, chance

    def judge(self, premise, hypothesis):
        entails = self.chance if self.doubted in hypothesis else 0.99
        return Verdict(0.0, entails, 1 - entails)


@pytest.fixture
def entails(workbench, monkeypatch):
    """Everything follows, but for a text that holds the doubted words."""

    def entails(doubted="\0", chance=0.1):
        monkeypatch.setitem(vars(workbench), "entailment", Entailment(doubted, chance))

    return entails


@pytest.fixture
def written(engine):
    def written(text, **how):
        length = len(getattr(text, "text", text))
        options = engine.propose_rewrites(text, 0, length, words=False, **how).options
        return [option for option in options if option.changes == ("Reworded",)]

    return written


def test_the_model_is_told_the_reader_the_sentence_before_and_the_terms(engine, writes):
    script, text = writes(), "Cars cannot cross. The **council** will commence the renovation of the bridges."
    house = HouseLists((HouseEntry("keep", "bridge"), HouseEntry("keep", "tunnel")))
    engine.propose_rewrites(text, 25, 30, "b1", house=house, words=False)
    request, _ = script.asked[0]
    assert (request.reader, request.before, request.keep) == (
        "b1",
        "Cars cannot cross.",
        ("bridges", "council"),
    )
    assert "*" not in request.sentence


def test_without_the_entailment_model_a_wording_is_offered_but_never_confident(writes, written):
    writes(EASY)
    assert [(each.text, each.confident) for each in written(HARD)] == [(EASY, False)]


@pytest.mark.parametrize(
    "wording",
    [
        "The council will start to fix the old bridge in Leeds in May.",
        "The council will start to fix the 3 old bridges in May.",
        "The council will commence the renovation of the dilapidated viaduct in May.",
        "Will the council start to fix the old bridge in May?",
        "The council will start to fix the “old bridge in May.",
        "The council will start to fix the <b>old</b> bridge in May.",
        "...",
    ],
)
def test_a_wording_that_invents_or_is_no_easier_is_never_shown(writes, written, wording):
    writes(wording)
    assert written(HARD) == []


def test_a_lost_fact_is_named_and_the_model_tries_once_more(writes, written):
    more = " The work will go on until the end of the summer, the town was told on Monday night."
    loses_the_date = EASY.replace(" in May", "")
    writes(loses_the_date + more, EASY + more)
    first, second = written(HARD[:-1] + ", and t" + more[2:])
    assert (first.text, {each.kind for each in first.cautions}) == (EASY + more, {"meaning"})
    assert "May" in second.cautions[0].message


def test_a_short_sentence_is_offered_no_wording_with_a_known_fault(writes, written):
    writes(EASY.replace(" in May", ""))
    assert written(HARD) == []


def test_trying_again_gives_another_wording(writes, written):
    other = "In May, the council will start to fix the old bridge."
    writes(EASY, EASY, other)
    assert [each.text for each in written(HARD, attempt=1)] == [other]


def test_formatting_survives_or_the_wording_is_not_offered(writes, written):
    writes(EASY)
    text = HARD.replace("bridge", "[bridge](b.html)")
    assert apply_edits(text, written(text)[0].edits) == EASY.replace("bridge", "[bridge](b.html)")
    assert written(HARD.replace("dilapidated", "**dilapidated**")) == []
    (option,) = written(Article(HARD, (Block(),), (Inline(0, len(HARD), "italic"),)))
    assert option.text == EASY


def test_a_wording_takes_the_articles_quotation_marks_spelling_and_ending(writes, written):
    writes("The town's centre will get a new color.")
    assert written("The municipality’s centre will acquire a novel hue")[0].text == (
        "The town’s centre will get a new colour"
    )


def test_a_changed_quotation_is_a_caution(writes, written):
    rest = "of the town in the spring, when the river is low and the days are long,"
    writes(f'"We will start to fix the old bridge {rest}" she said.')
    (option,) = written(f"“We will commence the renovation of the dilapidated bridge {rest}” she said.")
    assert "quotation" in [caution.kind for caution in option.cautions]


def test_a_sentence_keeps_the_mark_that_opens_a_longer_quotation(engine, writes):
    hard, easy = (
        each[:-1] + ", when the river is low and the days are long and warm." for each in (HARD, EASY)
    )
    writes(f'"{easy}"')
    text = f"“{hard} It will cost a lot,” she said."
    assert f"“{easy}" in [each.text for each in engine.rewrite(text, 0, len(hard) + 1)]


def test_rules_still_answer_when_the_model_fails(engine, writes):
    def fail(request):
        raise ModelError("It stopped.")

    writes(fail, fail)
    text = "The bridge was closed by the council in May."
    assert engine.rewrite(text, 0, len(text))[0].text == "The council closed the bridge in May."
    assert engine.propose_rewrites(text, 0, len(text)).reasons == ("It stopped.",)


def test_other_threads_use_the_engine_while_the_model_writes(engine, writes, written):
    lengths = []

    def meanwhile(request):
        thread = threading.Thread(target=lambda: lengths.append(engine.measure("Two words.").length))
        thread.start()
        thread.join(30)
        return EASY if lengths else None

    writes(meanwhile)
    assert [each.text for each in written(HARD)] == [EASY]


def test_a_request_can_be_cancelled_or_leave_the_model_out(writes, written):
    script = writes(EASY)
    assert written(HARD, model=False) == script.asked == []
    with pytest.raises(PlainerError):
        written(HARD, cancelled=lambda: True)
    assert written(HARD)


def test_work_ahead_is_what_will_be_asked_for(engine, writes):
    script, text = writes(EASY), f"Cars cannot cross it now. {HARD}"
    engine.prepare_rewrites(text, [(26, len(text))])
    engine.propose_rewrites(text, 30, 35, words=False)
    assert script.ahead == [script.asked[0][0]]


def test_the_model_is_steered_off_hard_words_and_the_sentence_before(engine, writes):
    script, text = writes(), f"Ms Okafor runs the ferry. {WORDY}"
    engine.propose_rewrites(text, 30, 35, words=False)
    (steered, _), (careful, _) = script.asked
    assert {"sufficient", "commence"} <= set(steered.hard)
    assert {"Okafor", "ferry"} <= set(steered.stray)
    assert (careful.hard, careful.stray) == ((), steered.stray)


def test_a_wording_is_confident_if_both_models_and_the_dictionary_agree(writes, entails, written):
    writes(PLAIN), entails()
    assert [each.confident for each in written(WORDY)] == [True]


@pytest.mark.parametrize(("doubted", "chance"), [("enough", -0.1), ("sufficient", -0.1), ("\0", -0.9)])
def test_a_doubt_of_either_model_is_a_caution(writes, entails, written, doubted, chance):
    writes(PLAIN, chance=chance), entails(doubted)
    (option,) = written(WORDY)
    assert ([caution.kind for caution in option.cautions], option.confident) == (["meaning"], False)


@pytest.mark.parametrize(
    ("original", "wording", "word"),
    [
        (
            "The announcement sparked a storm of criticism.",
            "The announcement started a wind of criticism.",
            "storm",
        ),
        ("She purchased a ticket while he slept.", "She bought a ticket. He slept.", "while"),
        ("She purchased a ticket. He slept.", "She bought a ticket because he slept.", "because"),
        ("Staff must purchase sufficient waterproof boots.", "Staff must buy enough boots.", "waterproof"),
        ("She purchased a coat, as it was cold.", "She bought a coat. It was cold.", "as"),
        ("She purchased a coat. He left.", "She bought a coat. So he left.", "So"),
        ("It rained and the pitch flooded, but we won.", "It rained. But the pitch flooded. We won.", "but"),
        ("Ali came in, and rescued the sample.", "Ali saved the sample by coming in.", "by coming"),
        (
            "Shops shut, and people boiled water for 19 days.",
            "Shops shut for 19 days. People boiled water for 19 days.",
            "19 days",
        ),
        ("The firm went to the wall in May.", "The firm went home in May.", "went to the wall"),
        ("We must obtain the form by Friday.", "You must get the form by Friday.", "get"),
    ],
)
def test_a_change_that_the_dictionary_does_not_give_is_unaccounted_for(workbench, original, wording, word):
    comparer = workbench.comparer
    assert f"“{word}”" in unaccounted(*comparer.sides(original, wording)[:2], comparer.likeness).message


@pytest.mark.parametrize(
    ("original", "wording", "is_kept"),
    [
        ("She asked for assistance.", "She asked for help.", True),
        ("They purchased the boats.", "They bought the boats.", True),
        ("He lost his spectacles and his wallet.", "He lost his spectacles and his money.", False),
        ("The grounds were closed.", "The ground was closed.", False),
    ],
)
def test_a_noun_must_stay_or_have_a_safe_substitute(workbench, original, wording, is_kept):
    assert keeps_its_nouns(*workbench.comparer.sides(original, wording)[:2]) == is_kept


def test_what_the_model_adds_at_the_end_is_dropped(writes, entails, written):
    writes(f"{PLAIN} The boat is very nice."), entails("very nice")
    assert [each.text for each in written(WORDY)] == [PLAIN]


def test_a_draft_takes_confident_wordings_and_leaves_quotations(engine, writes, entails):
    def plain(request):
        return request.sentence.replace(WORDY, PLAIN)

    writes(plain, plain), entails()
    text = f"{WORDY} “{WORDY}” That is what the sign says."
    drafted = engine.propose_draft(text, rewrite=True)
    assert [each.options[0].changes for each in drafted] == [("Reworded",)]
    assert apply_edits(text, drafted[0].options[0].edits) == text.replace(WORDY, PLAIN, 1)


def test_a_draft_that_is_stopped_has_handed_over_what_was_done(engine, writes, entails):
    def stop_after_one(done, total):
        if ready:
            raise PlainerError("Stopped.")

    writes(PLAIN), entails()
    ready, text = [], f"{WORDY}\n\n{HARD}"
    with pytest.raises(PlainerError):
        engine.propose_draft(text, rewrite=True, progress=stop_after_one, so_far=ready.extend)
    assert apply_edits(text, ready[0].options[0].edits) == f"{PLAIN}\n\n{HARD}"
