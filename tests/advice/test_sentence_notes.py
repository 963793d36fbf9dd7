import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.advice.sentence_notes import sentence_notes
from plainer.article.readers import READERS

STRICT = replace(READERS["grade-4"], longest_sentence=5)


@pytest.fixture(scope="module")
def notes(parser):
    def of_kind(text, kind, reader=STRICT):
        return [note for note in sentence_notes(text, parser.parse(text), reader) if note.kind == kind]

    return of_kind


def lines(table):
    return pytest.mark.parametrize("line", [line.strip() for line in table.strip().split("\n")])


def both_ways(line):
    """A line holds its change as {old|new}."""
    return (re.sub(r"\{(.*?)\|(.*?)\}", side, line) for side in (r"\1", r"\2"))


def test_a_sentence_is_long_only_for_some_readers(notes):
    text = "The people of the small town met in the old school hall on a cold Friday night last May."
    assert [note.reason for note in notes(text, "long", READERS["grade-4"])] == [
        "This sentence has 19 words. Aim for 17 or fewer."
    ]
    assert not notes(text, "long", READERS["b1"])


@lines("""
    The town built a wall{, but|. But} the sea broke it down.
    The town built a wall{, and the|. The} sea broke it down.
    The town built a wall{; the|. The} sea broke it down.
    The road was under water{, so|. So} we took the train home.
    The town built a wall{, but,|. But} in March, the sea broke it.
    The north has more rain{, while|. Meanwhile,} the south has more sun.
    The school closed on Monday{ because|. This was because} the roof had fallen in.
    The bridge is now shut{, which|. This} means a longer trip for us.
    They moved to Leeds in May{, but|. But they} did not like the city.
    The farmers sold their cows{ and|. They} bought a small shop instead.
    The campaign has a website{ and|. The campaign} is supported by many groups.
    The family now lives in Leeds{, where|. There,} the children go to school.
    “We need more help,” said Ada Osei{, who|. Ada Osei} runs the only school.
    The town built a new wall{, which|. This} has kept the sea out.
    The town built two new walls{, which|. These} have kept the sea out.
    The plan has angered the farmers{, who|. They} want a much higher wall.
    The old wall{, which was built in 1900,| was built in 1900. It} fell down.
    The farmers{, who own the land,| own the land. They} want a wall.
    Ada Osei{, who runs the school,| runs the school. Ada Osei} wants a wall.
    They gave the prize to a writer of books for children{, who|. The writer} lives on a boat.
    The farmers met the workers{, who|. The workers} want a much higher wall.
    They won 3 – 1 at home{ and|. They} lost 2 – 0 away.
    The storm hit the coast on Monday{, leaving|. This left} ten people dead.
    {Although the|The} wall was old{,|. But} the town did not mend it.
    Ada Osei{, a teacher from Leeds,| is a teacher from Leeds. Ada Osei} said that it fell.
    The figures{, released by the bank,| were released by the bank. They} show a sharp fall.
    Ten people came to the fair{, partly|. This was partly} because it rained all day.
    We set off at 6 a.m.{, but| But} the train had already left.
""")
def test_a_split_gives_two_sentences(notes, line):
    before, after = both_ways(line)
    assert [note.edit and note.edit.apply(before) for note in notes(before, "long")] == [after]


@lines("""
    We took maps, pens, ink, and a box of paper.
    When the sea broke the wall, the town built a new one.
    If the wall falls, and the sea comes in, we will leave.
    She said that the wall was old, and the sea was rising.
    The wall was very old, and the sea was rising, she said.
    “The town built a wall, but the sea broke it down.”
    They did not leave the town because the sea was rising.
    We left the house early so we could catch the train.
    Not only was the wall old, but it was also weak.
    The town has built a wall and planted some new trees.
    We met the mayor of Leeds, who opened the new school.
    The top of the wall, which was built in 1900, fell down.
    No farmers, who own the land, want a wall.
    The wall, which we built in 1900, fell down.
    Men earn twice as much – a gap that means women save less.
    The minister denied the rumours were true and he was planning to resign.
    She doubted the bridge was safe and the town could afford a new one.
    Police suspect the driver was drunk, and the car was stolen last week.
    He dreamt he was flying, and the town lay far below him.
    It is not true that the wall is old and the sea is rising.
    There are rumours the firm is closing and the staff will lose their jobs.
    One fear is that the hill is moving and a storm could bring it down.
    The claim is false, the minister said, and the paper must say sorry.
    In her view, the plan is at fault because the site has no water.
    He allegedly stole the car and drove it to Leeds.
    When the alarm rings, the doors lock and the lights go out.
    Had the wall fallen, the sea would have come in and the town would have flooded.
    Take two tablets a day, and the pain will soon go.
    She thanked the mother of the boy, who was still in tears.
    Did the town build a wall, and did the sea break it?
""")
def test_no_split_leaves_a_fragment_or_changes_the_meaning(notes, line):
    assert [note.edit for note in notes(line, "long")] == [None]


@lines("""
    The bridge {was built} by the council.
    The bridge {has not been repaired} yet.
    Phones {will be banned} by 2030.
    The plan {was approved} last month by the council.
    The old wall {was knocked down} in May.
    Bones {are used} to make glue.
    Mistakes {were made}.
    Why {were the trees cut down}?
    When {was the bridge built}?
    The work {was done} on Monday.
    English {is spoken} here.
    My uncle is retired.
    The chair is made of wood.
    The shop is closed.
    The town is located on a hill.
    We are used to the cold.
    She was very surprised.
    They have built a bridge.
    “The bridge was built by us,” she said.
""")
def test_a_passive_is_found_and_a_state_is_not(notes, line):
    text = re.sub("[{}]", "", line)
    found = notes(text, "passive")
    assert [text[slice(*note.focus)] for note in found] == re.findall(r"\{(.*?)\}", line)
    assert all(("“by”" in note.reason) == ("by the council" in text) for note in found)


@lines("""
    The wall{ (built in the war)|} fell down.
    The wall{ – all ten miles of it –|} fell down.
    At that price{ – five pounds a day –|,} the hotel is full.
    The wall{, which was very old,|} fell down.
    Ada Osei{, a teacher from Leeds,|} said that it fell.
    “It fell,” said Ada Osei{, a teacher and writer|}.
    Many birds nest there{, including gulls and terns|}.
""")
def test_an_aside_can_be_cut_cleanly(notes, line):
    before, after = both_ways(line)
    assert [note.edit.apply(before) for note in notes(before, "aside")] == [after]


@lines("""
    In Paris, the new mayor opened a school.
    She met Ada, a doctor and a nurse.
    The war of 1914–18 and that of 1939–45 changed the town.
    They won 3 – 1 at home and lost 2 – 0 away.
    Take 10 mg – 20 mg in the morning and 5 mg – 10 mg at night.
    Tickets cost £5 – £10 for children and £12 – £20 for adults.
    The London – Paris train and the Leeds – York bus are late.
    They feared for the wall, which was very old, and left.
    The World Health Organization (WHO) agreed.
""")
def test_other_commas_dashes_and_brackets_are_not_asides(notes, line):
    assert not notes(line, "aside")


@lines("""
    We will test your INR{, which|. This} must be checked often.
    Your INR{, which must be checked often,| must be checked often. It} shows how fast your blood clots.
    It depends on your INR{, which must be checked,|} and on your age.{| Your INR must be checked.}
    Ada Osei{, whose son died in May,|’s son died in May. Ada Osei} wants a wall.
    “It fell,” said Ada Osei{,|. Ada Osei is} a teacher from Leeds.
""")
def test_an_aside_is_offered_as_a_sentence_before_it_is_cut(engine, line):
    before, after = both_ways(line)
    [aside] = [each for each in engine.propose_sentences(before) if each.kind == "aside"]
    assert [option.action for option in aside.options] == ["rewrite", "cut"]
    assert aside.options[0].preview(before).apply(before) == after


@lines("""
    She said that the wall, which was very old, had fallen.
    If the wall, which is very old, falls, we will leave.
    Then Ada Osei, the head of the school, said: “It fell. We ran.”
""")
def test_an_aside_never_leaves_a_report_or_a_condition_nor_enters_a_speech(notes, line):
    assert [note.own_sentence for note in notes(line, "aside")] == [None]


def test_markdown_is_no_part_of_a_split_or_an_aside(engine):
    text = "The people of the town built a long and high wall of stone, and **the sea** broke it down in May."
    [note] = engine.propose_sentences(text + " See [the guide](https://example.org/a) first.", "grade-4")
    assert note.options[0].preview(text).apply(text) == text.replace(", and **the", ". **The")


PIECES = "she|the wall|fell|was built|by Ada|,|,|and|but|who|because|–|(|)|“|”|;|.".split("|")


@given(st.lists(st.sampled_from(PIECES), max_size=20).map(" ".join))
def test_any_words_give_notes_whose_edits_stay_in_the_text(parser, text):
    for note in sentence_notes(text, parser.parse(text), STRICT):
        assert note.start <= note.focus.start <= note.focus.end <= note.end
        assert note.edit is None or 0 <= note.edit.start <= note.edit.end <= len(text)
