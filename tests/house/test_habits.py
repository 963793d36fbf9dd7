import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer import Article, Habits, HouseEntry, HouseLists, InputError, Option
from plainer.article.decisions import Decision, Lesson
from plainer.article.edits import apply_edits
from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.formats.work_file import pack_work, unpack_work
from plainer.house.habit_store import change_habits, damaged_copy, load_habits
from plainer.house.habits import MOST_HABITS, Habit

VERSION_1 = Path(__file__).parent / "files" / "habits-version-1.json"


def place(marked):
    before, rest = marked.split("[")
    word, after = rest.split("]")
    return before + word + after, len(before), len(before) + len(word)


def decision(lemma="purchase", words="get", reader="a2", kind="replace"):
    return Decision(kind, 0, 0, "", lemma=lemma, lesson=Lesson(reader, words))


@pytest.fixture
def choose(engine):
    def choose(marked, words, action="type", reader="a2"):
        text, start, end = place(marked)
        proposal = engine.propose_action(text, start, end, action, words)[0]
        lesson = proposal.lesson(proposal.options[0], reader, text[start:end])
        return Habits().learned([replace(proposal.choose(proposal.options[0]).decision, lesson=lesson)])

    return choose


@pytest.fixture
def offers(engine):
    return lambda marked, habits, reader="a2", **more: (
        engine.propose_word(*place(marked), reader, habits=habits, **more).options
    )


@pytest.mark.parametrize(
    ("first", "words", "later", "result"),
    [
        ("She [purchased] a hat.", "picked up", "He [purchases] a boat.", "He picks up a boat."),
        ("She [purchased] a hat.", "get", "They are [purchasing] a boat.", "They are getting a boat."),
        ("[Commence] the work.", "Kick off", "They [commenced] the work.", "They kicked off the work."),
        ("The [vessels] sailed.", "big boats", "A [vessel] sailed.", "A big boat sailed."),
        ("It was a [candid] reply.", "open", "She gave a [candid] answer.", "She gave an open answer."),
    ],
)
def test_a_choice_leads_next_time_in_the_form_that_its_place_needs(
    choose, offers, first, words, later, result
):
    leading, *others = offers(later, choose(first, words))
    assert apply_edits(place(later)[0], leading.edits) == result
    assert leading.habit
    assert not any(each.habit or each.text == leading.text for each in others)


def test_words_that_cannot_be_inflected_come_back_only_for_the_same_form(choose, offers):
    habits = choose("The work had [commenced].", "begin", "type exactly")
    assert offers("The show had [commenced].", habits)[0].text == "begin"
    assert not any(each.habit for each in offers("The show [commences] at six.", habits))


def test_a_habit_is_for_one_sense_and_one_reader_and_only_if_it_is_passed(engine, choose, offers):
    marked = "She [purchased] a hat."
    habits = choose(marked, "picked up")
    assert offers(marked, habits)[0].habit
    text, start, end = place("The [vessel] sailed.")
    other_sense = Article(text).with_sense(start, end, engine.meanings(text, start, end)[1].sense)
    for options in (
        offers(marked, None),
        offers(marked, habits, "b2"),
        offers(marked, replace(habits, is_on=False)),
        offers("The [purchase] was cheap.", habits),
        engine.propose_word(
            other_sense, start, end, "a2", habits=choose("The [vessel] sailed.", "tub")
        ).options,
    ):
        assert options
        assert not any(each.habit for each in options)


def test_a_habit_keeps_its_figures_and_cautions_and_makes_nothing_confident(choose, offers):
    marked = "“We will [purchase] a boat,” she said."
    last = offers(marked, None)[-1]
    assert last.cautions
    leading, *others = offers(marked, choose(marked, last.text, "replace"))
    assert leading == replace(last, habit=True)
    assert not any(each.confident or each.suggestion.confident for each in (leading, *others))


def test_the_house_list_comes_before_a_habit(choose, offers):
    marked, house = "They [purchase] food.", HouseLists((HouseEntry("replace", "purchase", "order"),))
    assert [each.text for each in offers(marked, choose(marked, "grab"), house=house)[:2]] == [
        "order",
        "grab",
    ]


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("[The patient has a rare disease].", "He is ill"),
        ("They met [Okonkwo] in May.", "the doctor"),
        ("It cost [4,000] pounds.", "many"),
        ("They [purchase] food.", "go out every day to the shop for"),
        ("They [purchase] food.", "eat. They buy"),
    ],
)
def test_sentences_names_and_numbers_are_never_learned(choose, marked, words):
    assert choose(marked, words) == Habits()


def test_only_the_editors_own_definition_is_learned(engine, choose):
    marked = "The [erosion] is bad."
    meaning = engine.meanings(*place(marked))[0]
    assert choose(marked, meaning.definition, "explain") == Habits()
    habits = choose(marked, "wearing away", "explain in line")
    assert habits.definition_of("erosion", meaning.sense, "b1") == "wearing away"
    assert habits.definition_of("erosion", "another sense", "a2") is None
    assert engine.describe(*place(marked)).lesson(Option("keep"), "a2", "erosion") is None


@given(st.lists(st.builds(decision, st.sampled_from("ab"), st.sampled_from("xyz")), max_size=10))
def test_taking_back_the_last_choice_restores_the_order_before_it(decisions):
    def order(habits):
        return [habits.substitutes_for(lemma, lemma, "", "a2") for lemma in "ab"]

    states = [Habits()]
    for each in decisions:
        states.append(states[-1].learned([each]))
        assert states[-1].substitutes_for("", each.lemma, "", "a2")[0].words == each.lesson.words
    habits = states.pop()
    for each in reversed(decisions):
        habits = habits.unlearned([each])
        assert order(habits) == order(states.pop())
    assert habits == Habits()


def test_the_oldest_are_forgotten_first():
    habits = Habits(tuple((Habit("substitute", f"w{n}", "", "a2", "x"), 1) for n in range(MOST_HABITS)))
    lemmas = [habit.lemma for habit, _ in habits.learned([decision()]).choices]
    assert (len(lemmas), lemmas[0], lemmas[-1]) == (MOST_HABITS, "w1", "purchase")


def test_a_saved_decision_can_still_be_unlearned():
    work = replace(start_work(plain_source("get")), decisions=(decision(),))
    reopened = unpack_work(pack_work(work), "work")
    assert Habits().learned(work.decisions).unlearned(reopened.decisions) == Habits()


def test_version_1_is_read():
    habits = load_habits(VERSION_1)
    assert habits.substitutes_for("purchased", "purchase", "purchase.v.1", "a2")[0].words == "get"
    assert habits.definition_of("erosion", "", "b1") == "wearing away"


def test_two_writers_lose_nothing(tmp_path):
    file = tmp_path / "habits.json"
    with ThreadPoolExecutor(2) as threads:
        list(
            threads.map(
                lambda n: change_habits(lambda each: each.learned([decision(f"w{n}")]), file), range(8)
            )
        )
    assert {habit.lemma for habit, _ in load_habits(file).choices} == {f"w{n}" for n in range(8)}


@pytest.mark.parametrize(
    "data", [b"", b"\xff\x00", b"[]", b'{"format": "other"}', VERSION_1.read_bytes()[:90]]
)
def test_a_damaged_file_is_set_aside_and_learning_goes_on(tmp_path, data):
    file = tmp_path / "habits.json"
    file.write_bytes(data)
    stored = change_habits(lambda habits: habits.learned([decision()]), file)
    assert damaged_copy(file).name in stored.notice
    assert damaged_copy(file).read_bytes() == data
    assert load_habits(file) == Habits().learned([decision()])


def test_one_damaged_habit_does_not_cost_the_others_nor_turn_learning_on(tmp_path):
    file, record = tmp_path / "habits.json", json.loads(VERSION_1.read_text())
    record["habits"][0]["words"], record["is_on"] = 7, False
    file.write_text(json.dumps(record))
    assert [habit.lemma for habit, _ in change_habits(lambda habits: habits, file).habits.choices] == [
        "erosion"
    ]
    file.write_bytes(file.read_bytes()[:-20])
    assert load_habits(file) == Habits(is_on=False)


def test_a_newer_file_is_left_alone(tmp_path):
    file = tmp_path / "habits.json"
    file.write_text(newer := VERSION_1.read_text().replace('"version": 1', '"version": 2'))
    with pytest.raises(InputError, match="newer version"):
        change_habits(lambda habits: habits.learned([decision()]), file)
    assert file.read_text() == newer
