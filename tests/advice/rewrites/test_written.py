"""What becomes of the sentence model's wordings. A script stands in for the model."""

import threading

import pytest

from plainer import Article, Block, HouseEntry, HouseLists, Inline, ModelError, PlainerError
from plainer.article.edits import apply_edits
from plainer.networks.written import WritingCancelled, Written

HARD = "The council will commence the renovation of the dilapidated bridge in May."
EASY = "The council will start to fix the old bridge in May."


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
    loses_the_date = EASY.replace(" in May", "")
    writes(loses_the_date, EASY)
    first, second = written(HARD)
    assert (first.text, first.cautions) == (EASY, ())
    assert "May" in second.cautions[0].message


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
    writes('"We will start to fix the bridge," she said.')
    (option,) = written("“We will commence the renovation of the bridge,” she said.")
    assert "quotation" in [caution.kind for caution in option.cautions]


def test_a_sentence_keeps_the_mark_that_opens_a_longer_quotation(engine, writes):
    writes(f'"{EASY}"')
    text = f"“{HARD} It will cost a lot,” she said."
    assert f"“{EASY}" in [each.text for each in engine.rewrite(text, 0, len(HARD) + 1)]


def test_rules_still_answer_when_the_model_fails(engine, writes):
    def fail(request):
        raise ModelError("It stopped.")

    writes(fail)
    text = "The bridge was closed by the council in May."
    assert engine.rewrite(text, 0, len(text))[0].text == "The council closed the bridge in May."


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
