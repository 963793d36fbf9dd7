import csv
import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.advice.house_rules import house_marks
from plainer.advice.marks.results import Analysis, Mark, Word
from plainer.errors import InputError
from plainer.house.lists import HouseEntry, HouseLists
from plainer.house.spreadsheet import read_house_csv, write_house_csv
from plainer.house.store import change_house_lists, house_file, load_house_lists

FILES = Path(__file__).parent / "files"
ENTRIES = (
    HouseEntry("known", "café"),
    HouseEntry("keep", "habitat"),
    HouseEntry("replace", "in the vicinity of", "near"),
    HouseEntry("define", "erosion", 'when water, wind or ice "eats" land; it’s slow'),
)
HEADER = "list,word,replacement or definition\n"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINER_HOME", str(tmp_path))


def applied(text, entries, marked=(), figurative=(), lemmas=None):
    def span(words):
        return text.index(words), text.index(words) + len(words), words

    words = [
        Word(*span(w), 0, 0, 0, False, False, "change", lemma, "verb") for w, lemma in (lemmas or {}).items()
    ]
    marks = [
        Mark(*span(w), w in figurative, True, 0.9, "change", False, False, (), w, "noun") for w in marked
    ]
    return house_marks(HouseLists(tuple(entries)), text, Analysis(tuple(words), tuple(marks)))


def test_known_and_kept_words_lose_their_marks_in_any_form():
    entries = [HouseEntry("known", "Habitat"), HouseEntry("keep", "coastal erosion")]
    marked = ["HABITATS", "suffer", "coastal", "erosion"]
    marks = applied("HABITATS suffer coastal erosion.", entries, marked, lemmas={"HABITATS": "habitat"})
    assert [mark.text for mark in marks] == ["suffer"]


def test_a_known_word_is_still_marked_where_it_is_figurative():
    (mark,) = applied("Letters flood in.", [HouseEntry("known", "flood")], ["flood"], ["flood"])
    assert (mark.is_metaphor, mark.is_complex) == (True, False)


def test_always_replace_marks_words_and_phrases_that_had_no_mark():
    entries = [*ENTRIES, HouseEntry("replace", "purchase", "buy")]
    text = "“We purchased it,” she said in the vicinity of the sea, not in the vicinity. Of course."
    marks = applied(text, entries, ["vicinity"], lemmas={"purchased": "purchase"})
    assert [(mark.text, mark.quoted) for mark in marks] == [
        ("purchased", True),
        ("in the vicinity of", False),
    ]
    assert [HouseLists(tuple(entries)).substitute_for(mark.text, mark.lemma) for mark in marks] == [
        "buy",
        "near",
    ]


def test_a_word_is_not_both_kept_and_replaced():
    lists = HouseLists(ENTRIES).changed([HouseEntry("replace", "Habitat", "home")], remove=ENTRIES[:1])
    assert lists.entries == (HouseEntry("replace", "Habitat", "home"), *ENTRIES[2:])


def test_version_1_lists_and_their_csv_still_load():
    shutil.copy(FILES / "house-lists-version-1.json", house_file())
    assert load_house_lists().entries == read_house_csv(FILES / "house-lists-version-1.csv") == ENTRIES


def test_windows_changing_the_lists_at_once_keep_each_others_words():
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda number: change_house_lists([HouseEntry("known", f"w{number}")]), range(16)))
    assert len(load_house_lists().known_words) == 16


@pytest.mark.parametrize(
    ("content", "cause"), [("{", "is damaged"), ('{"format": "plainer-house-lists", "version": 2}', "newer")]
)
def test_lists_that_cannot_be_read_are_not_written_over(content, cause):
    house_file().write_text(content)
    with pytest.raises(InputError, match=cause):
        change_house_lists(ENTRIES)
    assert house_file().read_text() == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(("opened_at", "saved_with"), [(",", ","), (",", ";"), (",", "\t"), (";", ";")])
def test_lists_survive_a_trip_through_a_spreadsheet(tmp_path, encoding, opened_at, saved_with):
    path, saved = tmp_path / "lists.csv", io.StringIO()
    write_house_csv(HouseLists(ENTRIES), path)
    rows = csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=opened_at)
    csv.writer(saved, delimiter=saved_with).writerows(rows)
    path.write_bytes(saved.getvalue().encode(encoding))
    assert read_house_csv(path) == ENTRIES


@pytest.mark.parametrize("cell", ["=1+1", "+44", "-ing", "@home", "007", "1/2", "May 1", "true", "'=x", "£5"])
def test_a_spreadsheet_is_given_nothing_to_work_out(tmp_path, cell):
    entries = (HouseEntry("define", cell, cell),)
    write_house_csv(HouseLists(entries), tmp_path / "lists.csv")
    assert (
        list(csv.reader((tmp_path / "lists.csv").read_text("utf-8").splitlines()))[1][1:3] == [f"'{cell}"] * 2
    )
    assert read_house_csv(tmp_path / "lists.csv") == entries


cells = st.text("aé'\"=,;|\t\n 1#", min_size=1).map(str.strip).filter(bool)


@given(cells, cells)
def test_any_words_come_back_from_the_csv(tmp_path, word, meaning):
    lists = HouseLists().changed([HouseEntry("define", word, meaning)])
    write_house_csv(lists, tmp_path / "lists.csv")
    assert read_house_csv(tmp_path / "lists.csv") == lists.entries


def test_a_list_typed_by_hand_may_have_a_title_gaps_and_other_columns(tmp_path):
    (tmp_path / "a.csv").write_text("Our words\n\nWord; Notes; LIST\nnull; x; Always Keep\n;;\ntide;; known")
    assert read_house_csv(tmp_path / "a.csv") == (HouseEntry("keep", "null"), HouseEntry("known", "tide"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row"),
        ("tide\nwall\n", "no header row"),
        (f"{HEADER}\nkept,tide,\n", "row 3: there is no list called 'kept'"),
        (f"{HEADER}replace,tide,\n", "row 2: the replacement is missing"),
        (f"{HEADER}define,tide,#NAME?\n", "row 2: Excel took a cell for a formula"),
        (f"{HEADER}define,tide,the sea, rising\n", "row 2 has too many cells"),
        (f'{HEADER}define,tide,"the sea\nkeep,wall,\n', "never closed"),
        ("list,word,,Plainer house lists version 2\n", "newer version"),
    ],
)
def test_a_faulty_csv_names_the_row_and_the_fix(tmp_path, content, cause):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_house_csv(tmp_path / "a.csv")
