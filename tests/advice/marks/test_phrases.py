"""Idioms, wordy phrases, terms, acronyms and hard senses are marks."""

import pytest


@pytest.fixture
def marks(engine):
    return lambda text, reader="a2": {mark.text: mark for mark in engine.analyze(text, reader).marks}


def span_of(text, words):
    return text.index(words), text.index(words) + len(words)


@pytest.mark.parametrize("reader", ["a2", "grade-4", "plain", "easy-read"])
@pytest.mark.parametrize(
    ("text", "idiom"),
    [
        ("The manager is on thin ice after another defeat.", "on thin ice"),
        ("The chairman passed the buck to his coach.", "passed the buck"),
        ("The repairs cost an arm and a leg.", "an arm and a leg"),
        ("Who let the cat out of the bag about the party?", "let the cat out of the bag"),
        ("They swept the fiasco under the carpet.", "swept the fiasco under the carpet"),
        ("She is always pulling her brother's leg.", "pulling her brother's leg"),
        ("Ministers have turned a completely blind eye to fraud.", "turned a completely blind eye to"),
        ("The beans were spilled by a junior minister.", "beans were spilled"),
    ],
)
def test_an_idiom_is_one_mark_with_a_meaning(engine, marks, text, idiom, reader):
    (mark,) = (each for each in marks(text, reader).values() if each.kind == "idiom")
    assert mark.text in (idiom, idiom.removesuffix(" to"), f"The {idiom}")
    assert mark.is_metaphor
    assert engine.meanings(text, mark.start, mark.end)[0].plain


@pytest.mark.parametrize(
    "text",
    [
        "The skaters were on thin ice.",
        "The ship broke the ice in the frozen harbour.",
        "She poured the soup and put the pan on the back burner of the stove.",
        "She had said not to go.",
    ],
)
def test_the_same_words_meant_literally_are_no_idiom(marks, text):
    assert not any(mark.kind == "idiom" for mark in marks(text, "easy-read").values())


def test_a_word_in_the_gap_keeps_its_mark_and_its_substitutes(engine, marks):
    text = "They swept the fiasco under the carpet."
    assert list(marks(text)) == ["swept the fiasco under the carpet", "fiasco"]
    assert not engine.suggest(text, *span_of(text, "fiasco"))[0].weak


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("The manager is on thin ice after another defeat.", "thin"),
        ("The chairman passed the buck to his coach.", "buck"),
        ("The repairs cost an arm and a leg.", "arm"),
        ("The nurse took my blood pressure.", "pressure"),
        ("Darwin wrote about natural selection.", "selection"),
        ("The benefit cap affects large families.", "cap"),
        ("The bank raised its interest rate.", "rate"),
    ],
)
def test_no_word_of_a_phrase_has_a_firm_substitute_alone(engine, marks, text, word):
    assert word not in marks(text)
    assert all(each.weak for each in engine.suggest(text, *span_of(text, word)))


@pytest.mark.parametrize(
    ("text", "phrase", "wanted"),
    [
        ("It shut due to the fact that it rained.", "due to the fact that", "It shut because it rained."),
        ("Call us in the event that it leaks.", "in the event that", "Call us if it leaks."),
        (
            "If you are in receipt of a pension, say so.",
            "in receipt of",
            "If you are getting a pension, say so.",
        ),
        ("They escaped by means of a rope.", "by means of", "They escaped by a rope."),
        (
            "We will carry out an assessment of your needs.",
            "carry out an assessment of",
            "We will check your needs.",
        ),
        (
            "Police conducted an investigation of it.",
            "conducted an investigation of",
            "Police investigated it.",
        ),
        (
            "They swept the fiasco under the carpet.",
            "swept the fiasco under the carpet",
            "They hid the fiasco.",
        ),
        ("He was only pulling Tom's leg.", "pulling Tom's leg", "He was only teasing Tom."),
    ],
)
def test_a_phrase_has_substitutes_for_the_whole(engine, marks, text, phrase, wanted):
    mark = marks(text)[phrase]
    assert mark.label == "change"
    offered = [each.text for each in engine.suggest(text, mark.start, mark.end, "a2") if not each.weak]
    assert wanted in [engine.replace(text, mark.start, mark.end, each).apply(text) for each in offered]


def test_an_acronym_is_marked_at_its_first_use_only(engine):
    text = "Staff need PPE. The DWP buys PPE, and NSAIDs too. It was on TV in the UK."
    found = [(mark.text, mark.start) for mark in engine.analyze(text, "a2").marks if mark.kind == "acronym"]
    assert found == [(word, text.index(word)) for word in ("PPE", "DWP", "NSAIDs")]


@pytest.mark.parametrize(
    "text",
    [
        "Staff need personal protective equipment (PPE). The PPE is free.",
        "Write to the DWP (Department for Work and Pensions).",
        "The Marlow Housing Trust, or MHT, owns it.",
        "Henry VIII ruled.",
        "This is NOT allowed.",
    ],
)
def test_what_is_spelled_out_or_is_no_acronym_is_not_marked_as_one(marks, text):
    assert not any(mark.kind == "acronym" for mark in marks(text).values())


@pytest.mark.parametrize(
    ("text", "hard", "easy_text", "easy"),
    [
        ("See a doctor if you pass blood in your stools.", "stools", "We sat on wooden stools.", "stools"),
        ("Please pay the outstanding balance.", "outstanding", "She lost her balance and fell.", "balance"),
        ("Firms were asked to tender for the contract.", "tender", "The meat was soft and tender.", "tender"),
    ],
)
def test_an_easy_word_is_marked_only_in_a_hard_sense(marks, text, hard, easy_text, easy):
    assert any(hard in words for words in marks(text, "grade-6"))
    assert easy not in marks(easy_text, "grade-6")


@pytest.mark.parametrize(
    ("text", "hard", "easy_text", "easy"),
    [
        ("See a doctor if you pass blood in your stools.", "stools", "We sat on wooden stools.", "stools"),
        (
            "Please pay the outstanding balance.",
            "outstanding",
            "She lost her balance and fell.",
            "balance",
        ),
        (
            "The judge passed a harsh sentence on the thief.",
            "sentence",
            "Write a sentence about it.",
            "sentence",
        ),
    ],
)
def test_the_same_holds_for_younger_readers(marks, text, hard, easy_text, easy):
    assert any(hard in words for words in marks(text, "grade-4"))
    assert easy not in marks(easy_text, "grade-4")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Clemency thanked the driver.", "Clemency"),
        ("Prudence shouted at the dog.", "Prudence"),
        ("Universal Credit is paid monthly.", "Universal"),
        ("Statutory Sick Pay is paid weekly.", "Statutory"),
    ],
)
def test_a_name_that_opens_a_sentence_is_not_marked(marks, text, name):
    assert name not in marks(text)


@pytest.mark.parametrize("text", ["A blood clot can be dangerous.", "The clot moved to her lung."])
def test_a_term_is_no_metaphor(marks, text):
    assert not any(mark.is_metaphor and "clot" in mark.text for mark in marks(text).values())


def test_a_metaphors_reason_gives_its_literal_meaning_beside_the_one_meant(engine, marks):
    text = "Letters flooded the office."
    mark = marks(text)["flooded"]
    meant = engine.meanings(text, mark.start, mark.end)[0].definition
    assert "water" in mark.reasons[0].partition(", but here")[0]
    assert f"here “{meant}”" in mark.reasons[0]


def test_the_for_of_a_length_of_time_is_no_part_of_a_verb(marks):
    assert "came in for" in marks("She came in for harsh criticism.")
    assert "came in for" not in marks("The tide came in for two hours.")
