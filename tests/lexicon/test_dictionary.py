import numpy as np
import pytest

from plainer import paths
from plainer.lexicon.dictionary import FILE, Dictionary, Substitute
from plainer.lexicon.table import pack_table
from plainer.lexicon.wordnet import WordNet
from plainer_lab.dictionary.checking import read_checked
from plainer_lab.dictionary.compiling import tables
from plainer_lab.dictionary.defining import DefiningVocabulary
from plainer_lab.dictionary.source import parse_line, split_substitute


@pytest.fixture(scope="module")
def checked():
    return read_checked(WordNet.load())


def test_every_definition_is_short_and_in_the_defining_vocabulary(checked):
    assert checked[1] == []
    assert 2400 <= len(DefiningVocabulary().words) <= 2600
    assert DefiningVocabulary().strangers("Britain's 3 biggest instrumentalities") == ["instrumentalities"]


def test_it_covers_what_it_promises(checked):
    lines = checked[0]
    assert len({line.head for line in lines if " " not in line.head}) >= 12_000
    assert (
        len({line.head for line in lines if " " in line.head and ("idiom" in line.flags or line.pos == "v")})
        >= 2500
    )
    for flag in ("wordy", "term", "acronym"):
        assert len({line.head for line in lines if flag in line.flags}) >= 300


def test_the_compiled_file_is_up_to_date(checked, norms):
    with np.load(paths.resource(FILE)) as stored:
        for name, rows in tables(checked[0], WordNet.load(), norms).items():
            assert np.array_equal(stored[name], pack_table(rows)), "Run `plainer-lab build dictionary`."


def test_a_line_is_written_as_it_is_read():
    line = "furnish | v fig | 1,2 | C1 14 | to give | give {X with Y > X Y / X}, ~lend | One use / Another"
    assert str(parse_line(line)) == line
    patterns = (("X with Y", "X Y"), ("X", "X"))
    assert split_substitute(parse_line(line).substitutes[0]) == Substitute("give", False, patterns)
    assert split_substitute("!buy") == Substitute("buy", False, (), safe=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("word | n", "fields"),
        ("word | x | 1 | A1 3 | a thing", "part of speech"),
        ("word | n | one | A1 3 | a thing", "sense numbers"),
        ("word | n | 1 | easy | a thing", "level"),
        ("word | n | 1 | A1 3 | a thing | term {Z!}", "pattern"),
    ],
)
def test_a_faulty_line_says_what_is_wrong(line, cause):
    with pytest.raises(ValueError, match=cause):
        parse_line(line)


def test_senses_are_numbered_within_their_part_of_speech():
    verbs = Dictionary.load().senses("decline", "verb")
    assert [entry.number for entry in verbs] == list(range(1, len(verbs) + 1))
    assert len(verbs) > 1
    assert Dictionary.load().entries("florbish") == ()
