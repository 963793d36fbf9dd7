import pytest

from plainer import Edit, Option, Proposal
from plainer.formats.opening import open_work


def listed(hands):
    return [hands.text[item.start : item.end] for item in hands.parts.steps.shorten.in_order()]


def test_the_listed_cuts_reach_the_target(sample):
    standing = sample.parts.standing
    sample.run("step_shorten")
    assert standing.now.length > standing.target_length
    while sample.parts.current.place:
        words = sample.current
        sample.press("Ctrl+Return")
        assert words not in sample.text
    assert standing.now.length <= standing.target_length
    assert "within its target" in sample.parts.sidebar.hint.text()


def test_cuts_made_faster_than_the_list_is_renewed_take_only_their_own_words(sample):
    sample.run("step_shorten")
    original, cuts = sample.text, listed(sample)[:3]
    for _ in cuts:
        sample.parts.commands["remove"].trigger()
    sample.settle()
    gone = [each.original for each in sample.parts.article.work.decisions]
    assert gone and gone == cuts[: len(gone)]
    for words in gone:
        original = original.replace(words, "")
    assert sample.text.split() == original.split()


def test_keeping_one_brings_up_another_and_it_stays_kept(sample, tmp_path):
    article = sample.parts.article
    article.set_target_length(sample.parts.standing.now.length - 10)
    sample.run("step_shorten")
    before = listed(sample)
    while sample.current in before:
        kept = sample.current
        sample.run("keep")
    after = listed(sample)
    assert kept not in after and sample.current in after
    sample.run("undo")
    assert kept in listed(sample)
    sample.run("redo")
    assert sample.window.files.save_to(tmp_path / "work.plainer")
    article.open(open_work(tmp_path / "work.plainer")[0])
    sample.settle()
    assert listed(sample) == after


LONG = "The cakes were eaten by the children, and the songs were sung by the men in the old hall."


def keep_in_shorten(hands):
    hands.paste(f"The town has a new park. {LONG}")
    hands.parts.article.set_target_length(6)
    hands.run("step_shorten")
    assert listed(hands) == [LONG]
    hands.run("keep")


def test_a_kept_sentence_stays_kept_through_plainers_rewrite(hands):
    keep_in_shorten(hands)
    hands.run("step_sentences", "replace", "step_shorten")
    assert LONG not in hands.text and listed(hands) == []


@pytest.mark.parametrize(
    "edits",
    [
        [Edit(LONG.index(", and"), LONG.index(", and") + 7, ". T")],
        [Edit(0, len(LONG), "Boys ate cakes. Men sang songs.")],
        [Edit(0, 0, "Men sang songs. "), Edit(LONG.index(", and"), len(LONG) - 1, "")],
        [Edit(LONG.index(", and"), len(LONG) - 1, ""), Edit(len(LONG), len(LONG), " Men sang songs.")],
    ],
    ids=["split", "whole", "new start", "new end"],
)
def test_a_kept_sentence_stays_kept_whatever_edits_rewrite_it(hands, edits):
    keep_in_shorten(hands)
    article, start = hands.parts.article, hands.text.index(LONG)
    before, rewrite = article.work, Option("rewrite", edits=tuple(edits)).moved(start)
    article.decide([Proposal(start, start + len(LONG), "sentence").choose(rewrite)])
    hands.settle()
    after = article.work
    assert listed(hands) == []
    hands.run("undo")
    assert article.work == before
    hands.run("redo")
    assert article.work == after


def test_the_panel_says_why_and_what_would_be_lost(hands):
    hands.paste("The town has a new park. Mary Quill planted 40 oaks in the park.")
    hands.parts.article.set_target_length(7)
    hands.run("step_shorten")
    face = hands.parts.panel.cut
    assert "Saves 8 words." in face.card.text() and "Editors" in face.card.text()
    assert all(words in face.losses.text() for words in ("“Mary Quill”", "“40”", "“oaks”"))
    assert "park" not in face.losses.text()
    assert "Mary Quill" in face.accessibleDescription()


def test_any_sentence_can_be_cut_when_plainer_offers_none(hands):
    hands.paste("Cats nap all day. They sleep at night too.")
    hands.parts.article.set_target_length(2)
    hands.run("step_shorten", "keep")
    assert "over its target" in hands.parts.panel.idle.message.text()
    hands.click("nap")
    hands.parts.panel.cut.cut.click()
    hands.settle()
    assert hands.text == "They sleep at night too."
