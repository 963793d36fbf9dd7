"""A substitute that the sentence model chose too."""

import pytest

from plainer.advice.seconding import Rewording, Seconds

TEXT = "It rained. They erected an enormous tent in the big field."


@pytest.mark.parametrize(
    ("wording", "substitute", "is_seconded"),
    [
        ("They put up a huge tent in the big field.", "huge", True),
        ("They put up a huge tent in the big field.", "vast", False),
        ("They put up an enormous, huge tent in the big field.", "huge", False),
        ("They put up a tent in the huge field.", "huge", False),
        ("They put up a tent in a big field.", "big", False),
    ],
)
def test_it_must_take_the_words_own_place(workbench, wording, substitute, is_seconded):
    slot = workbench.parser.slot(TEXT, TEXT.index("enormous"), TEXT.index(" tent"))
    assert Seconds([Rewording(11, len(TEXT), wording)]).has(slot, substitute) == is_seconded


def test_another_sentences_wording_does_not_count(workbench):
    slot = workbench.parser.slot(TEXT, TEXT.index("enormous"), TEXT.index(" tent"))
    assert not Seconds([Rewording(0, 10, "We saw a huge tent.")]).has(slot, "huge")
