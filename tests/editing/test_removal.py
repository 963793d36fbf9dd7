import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.editing.closing import closed_gap
from plainer.editing.removal import removal, removal_warning


@pytest.fixture(scope="module")
def removed(slot_in):
    def without(marked):
        slot = slot_in(marked)
        return removal(slot).apply(slot.article)

    return without


def cases(table):
    rows = [line.strip().replace("¶", "\n").split(" | ") for line in table.strip().split("\n")]
    return pytest.mark.parametrize(("marked", "expected"), rows)


@cases("""
    It was a {substantial} risk. | It was a risk.
    It was a {substantial }risk. | It was a risk.
    It was a {substantial} error. | It was an error.
    An {enormous} dog barked. | A dog barked.
    It was a “{very} odd” idea. | It was an “odd” idea.
    {Numerous} birds came. | Birds came.
    On {average}, they won. | They won.
    With {cold}, wet hands, we dug. | With wet hands, we dug.
    It rained and, {consequently}, we left. | It rained and we left.
    She thinks {very}, very hard. | She thinks very hard.
    We were told – {explicitly} or by a hint – to go. | We were told – by a hint – to go.
    It rained. {However}, we left. | It rained. We left.
    He said, “{Frankly}, it failed.” | He said, “It failed.”
    - {Fresh} eggs¶- Milk | - Eggs¶- Milk
    He left {abruptly}. | He left.
    He left, {regrettably}. | He left.
    He left {abruptly}, and we wept. | He left, and we wept.
    The plan, {however}, failed. | The plan failed.
    In March, {however}, work began. | In March, work began.
    It was a {substantial}, lasting change. | It was a lasting change.
    It was a big, {substantial} risk. | It was a big risk.
    It was a big and {substantial} risk. | It was a big risk.
    It was a {substantial} and ugly risk. | It was an ugly risk.
    He was “a simple, {humble} worker”. | He was “a simple worker”.
    It was a grey, cold, {blustery} day. | It was a grey, cold day.
    It was long and {traumatic} for them. | It was long for them.
    The sky was blue and {numerous} birds came. | The sky was blue and birds came.
    In general, {young} people agree. | In general, people agree.
    They saw serious {drunkenness} and crime. | They saw serious crime.
    It was a very {substantial} error. | It was an error.
    It was the most {arduous} climb. | It was the climb.
    It is an understandably {nervous} city. | It is a city.
    It was a very {substantial} and ugly risk. | It was a very ugly risk.
    Most {affluent} people agree. | Most people agree.
    However, {numerous} birds came. | However, birds came.
    We took maps, {pens}, ink and paper. | We took maps, ink and paper.
    We took maps, {pens} and ink. | We took maps and ink.
    We took maps and {pens}. | We took maps.
    The {physician}’s aide came. | The aide came.
    It is {ultra}-modern. | It is modern.
    Dr. {Ada} Osei came. | Dr. Osei came.
    It weighs 12\u00a0kg {precisely}. | It weighs 12\u00a0kg.
    She is un{believ}able. | She is unable.
""")
def test_a_word_goes_without_a_trace(removed, marked, expected):
    assert removed(marked) == expected


@cases("""
    The wall {(built in 1950)} fell. | The wall fell.
    The wall ({built in 1950}) fell. | The wall fell.
    The wall fell {(again)}. | The wall fell.
    The wall {(old)}, which leant, fell. | The wall, which leant, fell.
    The wall – {all of it} – fell. | The wall fell.
    The wall—{all of it}—fell. | The wall fell.
    The wall fell – {all of it}. | The wall fell.
    Tom, {who is 40}, smiled and left. | Tom smiled and left.
    He left, {which was odd}, but she stayed. | He left, but she stayed.
    When we met Tom, {who is 40}, we smiled. | When we met Tom, we smiled.
    “We met Tom, {who is 40},” she said. | “We met Tom,” she said.
    We met Tom{, who is 40.} He smiled. | We met Tom. He smiled.
""")
def test_an_aside_takes_its_punctuation_with_it(removed, marked, expected):
    assert removed(marked) == expected


@cases("""
    {One came.} Two came. | Two came.
    One came. {Two came.} Three came. | One came. Three came.
    One came. {Two came}. Three came. | One came. Three came.
    One came. {Two came.}¶Next. | One came.¶Next.
    {“One came.} Two came.” | “Two came.”
    “{One came.} Two came.” | “Two came.”
    “One came. {Two came.”} We left. | “One came.” We left.
    "One came. {Two came," she said.} | "One came."
    One.¶¶{Two.}¶¶Three. | One.¶¶Three.
    One.¶{Two.}¶Three. | One.¶Three.
    One.¶{Two.}¶¶Three. | One.¶¶Three.
    {One.}¶¶Two. | Two.
    One.¶¶{Two.} | One.
    One.¶¶{Two.}¶ | One.¶
    - One¶- {Two}¶- Three | - One¶- Three
    1. One¶{2. Two}¶3. Three | 1. One¶3. Three
""")
def test_sentences_and_paragraphs_leave_no_gap(removed, marked, expected):
    assert removed(marked) == expected


@cases("""
    He was neither rich nor {famous}. | He was not rich.
    He was neither {rich} nor famous. | He was not famous.
    She is both kind and {diligent}. | She is kind.
    She is both {diligent} and kind. | She is kind.
    Bring either a pen or a {pencil}. | Bring a pen.
    We took maps, pens and {ink}. | We took maps and pens.
    We took maps, pens, and {ink}. | We took maps and pens.
    We took {maps}, pens and ink. | We took pens and ink.
    Tom and {Ann} are here. | Tom is here.
    {Tom} and Ann are here. | Ann is here.
    He left in the {evening}. | He left.
    It was a {substantial} risk. | It was a risk.
""")
def test_what_can_be_mended_needs_no_warning(removed, slot_in, marked, expected):
    assert (removed(marked), removal_warning(slot_in(marked))) == (expected, "")


@pytest.mark.parametrize(
    "marked",
    [
        "They neither ate nor {drank}.",
        "It is a more {substantial} risk than before.",
        "It is more {arduous} than it looks.",
        "They {demolished} the bridge.",
        "The plan was {ambitious}.",
        "We saw the {dog}.",
        "It is {not} safe.",
        "It is a choice between tea and {coffee}.",
        "It was so {arduous} that we wept.",
        "It is as {substantial} a risk as before.",
        "It was not only cheap but also {durable}.",
        "He ran too {rapidly} to stop.",
        "They {rarely} come.",
        "It holds {approximately} 60 people.",
    ],
)
def test_what_cannot_be_mended_has_a_warning(slot_in, marked):
    assert removal_warning(slot_in(marked))


def test_a_comparison_goes_whole(removed):
    assert removed("It is a more {substantial} risk than before.") == "It is a risk."
    assert removed("They built a {higher} wall than the old one.") == "They built a wall."


def test_removing_everything_leaves_nothing(removed):
    assert removed("{It rained.}") == ""


@given(
    st.lists(st.sampled_from(["a", "old", "dog", "ran", "big", "home"]), min_size=3, max_size=8), st.data()
)
def test_the_other_words_stay_and_the_spacing_is_clean(removed, words, data):
    at = data.draw(st.integers(0, len(words) - 1))
    result = removed(
        " ".join(f"{{{word}}}" if index == at else word for index, word in enumerate(words)) + "."
    )
    assert re.sub(r"\ban\b", "a", result) == " ".join(words[:at] + words[at + 1 :]) + "."


@given(st.text('aA .,\n“”"()*-–', max_size=20), st.data())
def test_any_span_of_any_text_can_be_removed(text, data):
    start = data.draw(st.integers(0, len(text)))
    edit = closed_gap(text, start, data.draw(st.integers(start, len(text))))
    assert 0 <= edit.start <= edit.end <= len(text)
    assert len(edit.apply(text)) <= len(text) + 1
