"""Drafts that cut and rewrite sentences as well as replacing words."""

from itertools import pairwise

import pytest

from plainer import Article, Block, Decision, HouseEntry, HouseLists, InputError
from plainer.article.edits import apply_edits
from plainer.article.recording import record, take_back
from plainer.article.source import plain_source
from plainer.article.work import start_work

LONG = (
    "The people of the town met in the old hall on a wet Friday night, but they could not agree on the road."
)
OPENING = "The town has a new park. "
FILLER = "Dogs ran on the grass. Birds sang in the trees. Rain fell at noon. "


def drafted(engine, text, **how):
    edits = engine.draft(text, **how)
    assert all(first.end <= second.start for first, second in pairwise(edits))
    return apply_edits(getattr(text, "text", text), edits)


def test_sentences_are_rewritten_only_when_asked(engine):
    assert ", but" in drafted(engine, LONG)
    assert drafted(engine, LONG, rewrite=True) == LONG.replace(", but", ". But")


@pytest.mark.parametrize("text", [f"“{LONG[:-1]},” she said.", f"> {LONG}", f"# {LONG}", f"```\n{LONG}\n```"])
def test_quotations_headings_and_code_are_left_alone(engine, text):
    assert drafted(engine, text, rewrite=True) == text


def test_cuts_reach_the_length_and_keep_the_opening(engine):
    text = (
        f"{OPENING}{FILLER.strip()}\n\nCats slept on a wall. Boys played in the mud.\n\nNight came at last."
    )
    short = drafted(engine, text, length=20)
    assert short.startswith(OPENING.strip())
    assert 10 < engine.measure(short).length <= 20
    assert "  " not in short and "\n\n\n" not in short
    assert drafted(engine, text, length=500) == text


@pytest.mark.parametrize(
    ("needed", "needing"),
    [
        ("A farmer gave the land.", "She lives in a hut."),
        ("Ada Osei gave the land.", "Children love Osei."),
        ("A flood came in the spring.", "This ruined the paths."),
        ("The gate is often shut.", "But people climb the wall."),
        ("The mayor spoke at the gate.", "“The park is a gift.”"),
        ("“The park is a gift.", "Children need trees,” the mayor said."),
    ],
)
def test_no_cut_strands_a_pronoun_a_name_or_a_quotation(engine, needed, needing):
    text = f"{OPENING}{needed} {needing} {FILLER}"
    at = text.index(needing)
    proposals = engine.propose_draft(text, length=1, decided=[engine.words_at(text, at + 2, at + 2)])
    short = apply_edits(text, [edit for each in proposals for edit in each.options[0].edits])
    assert short.strip() == f"{OPENING}{needed} {needing}"


def test_headings_and_list_items_are_never_cut(engine):
    lines = ("Parks", OPENING + FILLER.strip(), "Shut the gate.", "Feed no ducks.")
    article = Article("\n".join(lines), (Block(heading=1), Block(), Block(depth=1), Block(depth=1)))
    assert drafted(engine, article, length=1).split("\n") == [lines[0], OPENING.strip(), *lines[2:]]


@pytest.mark.parametrize("length", [0, -5, 2.5])
def test_a_length_must_be_a_number_of_words(engine, length):
    with pytest.raises(InputError, match="length"):
        engine.draft(LONG, length=length)


def test_a_sentence_kept_from_a_cut_stays_but_may_be_rewritten(engine):
    last = "The cakes were eaten by the children."
    text = f"{OPENING}{last}"
    kept = Decision("keep", len(OPENING), len(text), last, about="cut")
    length = len(OPENING.split())
    assert "cakes" not in drafted(engine, text, rewrite=True, length=length)
    proposals = engine.propose_draft(text, rewrite=True, length=length, passages=[kept])
    assert apply_edits(text, [edit for each in proposals for edit in each.options[0].edits]).endswith(
        "The children ate the cakes."
    )


def test_each_change_is_a_decision_that_can_be_taken_back_alone(engine):
    text = f"{LONG} The hall was sold by the council. Spaniels frolicked on the verge.\n"
    house = HouseLists((HouseEntry("replace", "hall", "barn"),))
    at = text.index("hall was")
    proposals = engine.propose_draft(text, house=house, rewrite=True, length=30)
    work, _, made = record(
        start_work(plain_source(text)), (each.choose(each.options[0]) for each in proposals)
    )
    split = LONG.replace("hall", "barn").replace(", but", ". But")
    assert work.text == f"{split} The council sold the barn.\n"
    assert [(each.kind, each.about) for each in made] == [
        *(("drafted", "word"), ("drafted", "sentence"), ("drafted", "sentence"), ("cut", "sentence"))
    ]
    assert all(each.author == "Plainer" for each in made)
    assert take_back(work, made[1]).work.text == work.text.replace(". But", ", but")
    assert text[at:].split(".")[0] in take_back(work, made[2]).work.text
    while work.decisions:
        work = take_back(work, work.decisions[0]).work
    assert work.text == text
