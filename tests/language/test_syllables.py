import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.language.syllables import count_syllables

WORDS = {
    1: "walked make makes the league strength queue through 1990 don't",
    2: "wanted table boxes nation lifetime someone being science poem rhythm chaos safety ocean well-known",
    3: "idea area media video museum easier actual somebody religious element carefully",
    4: "associate geology cooperate reality",
}


@pytest.mark.parametrize("count", WORDS)
def test_syllables_are_counted_as_they_are_said(count):
    assert [word for word in WORDS[count].split() if count_syllables(word) != count] == []


@given(st.text(max_size=100))
def test_anything_has_at_least_one_syllable(key):
    assert count_syllables(key) >= 1
