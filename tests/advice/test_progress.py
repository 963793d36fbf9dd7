import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.advice.progress import count_words, measure
from plainer.article.figures import suggested_length
from plainer.article.readers import READERS


@pytest.fixture(scope="module")
def progress(parser, norms):
    def of(text, reader="grade-4", known=()):
        return measure(parser.parse(text), norms, READERS[reader], known)

    return of


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("", 0),
        ("The physician’s aide couldn’t come.", 5),
        ("A well-known dog – aged 12 – cost £3,500.", 7),
        ("# See [the **big** guide](https://example.org/a) 🐝", 4),
        ("It will demol-\nish a sub\u00adstantial part.", 6),
        ("1. Mix it.\n(b) Bake it.\no\tEat it.\n2.1\tWash up.", 8),
        ("It is old.[3] It leans.¹ It may fall.[citation needed]", 8),
        ("On 12/05/2024 it did 90 km/h.", 6),
        ("A Q&A for ages 10–12, and/or R & D.", 8),
        ("1990 was dry–very dry.", 5),
    ],
)
def test_length_counts_words_and_numbers_but_not_marks_or_addresses(progress, text, length):
    assert count_words(text) == progress(text).length == length


def test_the_grade_is_flesch_kincaid_without_the_headings(progress):
    text = "The idea of a new area is popular. People walked to the meeting."
    assert progress(text).grade == pytest.approx(0.39 * 13 / 2 + 11.8 * 21 / 13 - 15.59)
    assert progress(f"Considerable Municipal Enthusiasm\n\n{text}").grade == progress(text).grade


def test_names_and_numbers_have_no_effect_on_words_known(progress):
    named = progress("Prudence Sterling joined Amnesty International in 1990. It was calamitous.")
    assert named.known_share == progress("Tom joined in. It was calamitous.").known_share == 4 / 5


def test_changes_needed_is_the_fewest_that_reach_the_target(progress):
    easy = "The big dog ran home. " * 7
    assert progress(f"{easy}It was an arduous debacle.").changes_needed == 0
    assert progress(f"{easy}An arduous, calamitous, egregious debacle.").changes_needed == 2


def test_each_reader_has_its_own_target_for_words_known(progress):
    text = "The big dog ran home. " * 3 + "An arduous, calamitous, egregious debacle."
    needed = {name: progress(text, name).changes_needed for name in ("a1", "a2", "b1", "b2")}
    assert needed == {"a1": 0, "a2": 1, "b1": 3, "b2": 4}


def test_a_glossary_or_house_list_makes_words_and_phrases_known_in_any_form(progress):
    text = "The habitats had coastal erosion."
    assert progress(text, "grade-2").known_share == 2 / 5
    assert progress(text, "grade-2", known=["Habitat", "coastal erosion"]).known_share == 1


@pytest.mark.parametrize("reader", READERS)
def test_the_chart_holds_every_word_and_its_hard_bars_are_the_unknown_ones(progress, reader):
    found = progress("The dog won’t tolerate a calamitous and arduous journey.", reader)
    assert sum(band.count for band in found.bands) == found.length == 9
    assert sum(band.count for band in found.bands if not band.above_reader) == round(9 * found.known_share)


def test_a_weaker_reader_gets_a_shorter_target():
    assert [suggested_length(1000, READERS[name]) for name in ("a2", "b1", "b2")] == [700, 780, 850]
    assert suggested_length(30, READERS["a2"]) == 30


@given(st.text(max_size=40))
def test_any_text_can_be_measured(progress, text):
    found = progress(text)
    assert 0 <= found.known_share <= 1 and found.grade >= 0 and found.changes_needed >= 0
