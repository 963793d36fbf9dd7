from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import InputError, paths
from plainer.article.edits import Span
from plainer.article.readers import READERS, reader_named

SAMPLE = paths.resource("sample.txt").read_text(encoding="utf-8")


@pytest.fixture
def marks(engine):
    return lambda text, reader="grade-4": {mark.text: mark for mark in engine.analyze(text, reader).marks}


def test_emoji_do_not_shift_marks(engine):
    text = "🐝🐝 Bees inhabit hives."
    assert [text[mark.start : mark.end] for mark in engine.analyze(text).marks] == ["inhabit"]


def test_curly_and_straight_apostrophes_give_the_same_scores(engine):
    curly, straight = (engine.analyze(f"The physician{a}s reluctant aide couldn{a}t come.") for a in "’'")
    assert curly.marks
    assert curly == straight


@pytest.mark.parametrize("word", ["sub\u00adstan\u00adtial", "insigni\ufb01cant", "substan-\ntial"])
def test_a_typeset_word_is_marked_whole(marks, word):
    assert word in marks(f"There is a {word} risk.")


def test_an_address_is_not_a_word(engine):
    analysis = engine.analyze(
        "See [the **comprehensive** guide](https://example.org/ameliorate) for 12 tips."
    )
    assert [word.text for word in analysis.words] == ["See", "comprehensive", "guide", "tips"]
    assert [mark.text for mark in analysis.marks] == ["comprehensive"]


@pytest.mark.parametrize(
    "text",
    ["Prudence Sterling joined Amnesty International.", "We met Constance Garland at Providence College."],
)
def test_names_are_not_marked(engine, text):
    analysis = engine.analyze(text)
    assert [word.text for word in analysis.words] in (["joined"], ["met"])
    assert not analysis.marks


def test_a_capital_inside_a_word_makes_it_a_name(engine):
    assert [word.text for word in engine.analyze("They sell eBooks and gTLDs.").words] == ["sell"]


@pytest.mark.parametrize("case", [str, str.upper])
def test_a_headline_does_not_turn_words_into_names(marks, case):
    assert {case("Allocates"), case("Substantial")} <= set(marks(case("Council Allocates Substantial Sum")))


@pytest.mark.parametrize(
    ("word", "literal", "figurative"),
    [
        ("flooded", "The river flooded the field.", "Letters flooded the office."),
        ("swallowed", "The boy swallowed his milk.", "The new road swallowed the budget."),
    ],
)
def test_only_a_figurative_use_is_a_metaphor(marks, word, literal, figurative):
    assert marks(figurative)[word].is_metaphor
    assert not any(mark.is_metaphor for mark in marks(literal).values())


@pytest.mark.parametrize("reader", READERS)
def test_worn_metaphors_stay_unhighlighted(marks, reader):
    assert not marks("We have to make time, and take one thing at a time.", reader)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("The village is grappling with a problem.", "grappling with"),
        ("The firm will phase out the old engines.", "phase out"),
        ("The factory releases carbon dioxide at night.", "carbon dioxide"),
        ("Thousands of jobs are at stake.", "at stake"),
        ("They live in the vicinity of the port.", "in the vicinity of"),
        ("In lieu of money, she got a horse.", "In lieu of"),
    ],
)
def test_a_phrase_is_one_mark(marks, text, phrase):
    assert phrase in marks(text)


def test_a_quotation_is_shown_as_quoted(marks):
    found = marks("“It was calamitous,” she said. The damage was substantial.")
    assert (found["calamitous"].quoted, found["substantial"].quoted) == (True, False)


def test_a_key_term_is_preserved_and_a_passing_word_is_changed(marks):
    found = marks(SAMPLE)
    assert (found["erosion"].key_term, found["erosion"].label) == (True, "preserve")
    assert "key term" in " ".join(found["erosion"].reasons)
    assert (found["mitigate"].key_term, found["mitigate"].label) == (False, "change")


@pytest.mark.parametrize("reader", READERS)
def test_every_mark_has_two_or_three_reasons(engine, reader):
    assert {len(mark.reasons) for mark in engine.analyze(SAMPLE, reader).marks} <= {2, 3}


def test_children_see_an_age_and_learners_a_level(marks):
    text = "They will mitigate the damage."
    assert "at about 15; your readers are 9–10." in " ".join(marks(text)["mitigate"].reasons)
    assert "stimated at level C" in " ".join(marks(text, "b1")["mitigate"].reasons)


def test_an_estimated_age_is_shown_as_an_estimate(marks):
    assert "estimated age" in " ".join(marks("They study neoliberalism.")["neoliberalism"].reasons)


@pytest.mark.parametrize(
    "family", [("grade-2", "grade-4", "grade-6", "grade-8"), ("a2", "b1", "b2"), ("easy-read", "plain")]
)
def test_a_weaker_reader_gets_every_mark_of_a_stronger_one(engine, family):
    found = [{(mark.start, mark.end) for mark in engine.analyze(SAMPLE, reader).marks} for reader in family]
    assert all(weaker > stronger for weaker, stronger in pairwise(found))


def test_easy_read_advises_changing_every_metaphor(engine):
    labels = {mark.label for mark in engine.analyze(SAMPLE, "easy-read").marks if mark.is_metaphor}
    assert labels == {"change"}


def test_a_sentence_scores_the_same_in_any_company(engine):
    alone = engine.analyze("Rumours engulfed the tranquil town.").words
    together = engine.analyze("Rumours engulfed the tranquil town. Nobody could stop them.").words
    assert [(w.metaphor, w.complexity) for w in alone] == [(w.metaphor, w.complexity) for w in together[:4]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no text"),
        ("12 + 34 = 46 !!!", "no English words"),
        ("Правительство объявило о новых мерах.", "no English words"),
        ("Le gouvernement a annoncé hier de nouvelles mesures pour la population des villes.", "not English"),
        ("Die Regierung hat gestern in Berlin neue Pläne für die Schulen vorgestellt.", "not English"),
    ],
)
def test_text_that_cannot_be_checked_says_why(engine, text, cause):
    analysis = engine.analyze(text)
    assert cause in analysis.notice
    assert not analysis.marks


def test_a_foreign_sentence_in_an_english_article_is_left_alone(marks):
    found = marks(
        "The minister was reluctant to speak about the plan. Nous voulons toujours mieux vivre ensemble."
    )
    assert set(found) <= {"minister", "reluctant"}
    assert found


def test_text_past_the_limit_is_refused(engine):
    with pytest.raises(InputError, match="1,000,000"):
        engine.analyze("a" * 1_000_001)


def test_a_range_can_be_marked_first(workbench):
    start = SAMPLE.index("Work on a sea wall")
    within = Span(start, SAMPLE.index("\n", start))
    found = workbench.marker.analyze(SAMPLE, reader_named("grade-4"), within).marks
    assert "mitigate" in [mark.text for mark in found]
    assert all(within.start <= mark.start < within.end for mark in found)


def test_an_unmarked_word_can_be_described(workbench):
    mark = workbench.marker.describe("The dog slept.", 4, 7, reader_named("grade-4"))
    assert (mark.text, mark.label, mark.is_complex) == ("dog", "preserve", False)
    assert workbench.marker.describe("The dog slept.", 0, 3, reader_named("grade-4")) is None


PIECES = [
    *"They mitigate the grappling with carbon dioxide Erosion 12 🐝 **".split(),
    " ",
    " ",
    ". ",
    "\n",
    "“",
    "’s",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(list(READERS)))
def test_marks_are_ordered_spans_of_the_text(engine, text, reader):
    analysis = engine.analyze(text, reader)
    for found in (analysis.words, analysis.marks):
        assert all(text[item.start : item.end] == item.text and 0 <= item.change <= 1 for item in found)
        assert all(first.end <= second.start for first, second in pairwise(found))
