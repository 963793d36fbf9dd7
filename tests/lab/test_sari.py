import pytest

from plainer_lab.sari import sari

SOURCE, SIMPLE = "The council commenced an arduous task today.", "The council commenced a very hard job."


def test_the_reference_itself_scores_full_marks_and_a_copy_only_for_what_it_keeps():
    source, simple = f"On Friday, {SOURCE}", f"On Friday, {SIMPLE}"
    assert sari([source], [simple], [[simple]]) == pytest.approx(100)
    assert 0 < sari([source], [source], [[simple]]) < 100 / 3
