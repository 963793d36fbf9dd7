"""The sentences that Engine lists to rewrite or to cut."""

from plainer.article.decisions import Decision
from plainer.article.edits import apply_edits

PASSIVE = "The cakes were eaten by the children."
ASIDE = (
    "The wall, which was very old, was hit by a truck that came down the hill at night in the rain and wind."
)
PARK = "The town has a new park. Mary Quill planted 40 oaks in the park. Dogs run in the park all day."


def on(text, words, kind, about):
    start = text.index(words)
    return Decision(kind, start, start + len(words), words, about=about)


def test_a_sentence_is_listed_once_with_all_that_is_wrong_with_it(engine):
    text = f"It was late. **{PASSIVE}** {ASIDE}"
    passive, aside = engine.sentences_to_rewrite(text, "a2")
    assert PASSIVE in text[passive.start : passive.end]
    assert (passive.notes, passive.words) == (("passive",), 7)
    assert aside.notes == ("long", "passive", "aside")
    assert aside.reasons[0].startswith("It holds an aside")
    assert aside.difficulty > passive.difficulty


def test_keeping_answers_only_the_question_that_was_asked(engine):
    for about, count in (("sentence", 0), ("cut", 1), ("word", 1)):
        kept = [on(PASSIVE, PASSIVE, "keep", about)]
        assert len(engine.sentences_to_rewrite(PASSIVE, decisions=kept)) == count


def test_a_rewritten_sentence_comes_back_only_if_it_is_still_long(engine):
    text = f"{PASSIVE} {ASIDE}"
    rewrites = [on(text, words, "rewrite", "sentence") for words in ("cakes", "truck")]
    assert [
        text[each.start : each.end] for each in engine.sentences_to_rewrite(text, decisions=rewrites)
    ] == [ASIDE]


def test_other_languages_and_empty_text_have_nothing_to_list(engine):
    assert engine.sentences_to_rewrite("") == engine.propose_shortening("", 5) == []
    assert (
        engine.sentences_to_rewrite("Der Kuchen wurde von den Kindern in der alten Schule gegessen. " * 5)
        == []
    )


def test_each_cut_that_is_kept_gives_way_to_another(engine):
    (first,) = engine.propose_shortening(PARK, 15)
    kept = [on(PARK, PARK[first.start : first.end], "keep", "cut")]
    (second,) = engine.propose_shortening(PARK, 15, decisions=kept)
    assert second.start != first.start
    assert engine.measure(apply_edits(PARK, second.options[0].edits)).length <= 15
    assert engine.propose_shortening(PARK, 100) == []


def test_each_passage_that_can_go_alone_is_a_cut_of_its_own(engine):
    passages = ["Dogs run in the park all day.", "The pond is full of ducks. They are very noisy."]
    text = " ".join(["The town has a new park.", *passages])
    cuts = engine.propose_shortening(text, 6)
    assert [text[cut.start : cut.end] for cut in cuts] == passages
    for cut, other in zip(cuts, passages[::-1], strict=True):
        assert apply_edits(text, cut.options[0].edits) == f"The town has a new park. {other}"
    assert apply_edits(text, engine.draft(text, length=6)) == "The town has a new park."


def test_a_place_is_not_cut_from_under_a_sentence_that_points_to_it(engine):
    passages = ["Dogs run in a field by the river. The grass there is long.", "There is a pond too."]
    text = " ".join(["The town has a new park.", *passages])
    assert [text[cut.start : cut.end] for cut in engine.propose_shortening(text, 6)] == passages


def test_a_title_is_no_new_name(engine):
    text = "Ada Osei opened the new park. Mrs Osei likes the ducks on the pond."
    (cut,) = engine.propose_shortening(text, 6)
    assert [each.kind for each in cut.options[0].cautions] == ["topic"]


def test_a_decision_on_a_word_does_not_spare_its_sentence(engine):
    words = [on(PARK, word, "keep", "word") for word in ("oaks", "Dogs")]
    assert engine.propose_shortening(PARK, 15, decisions=words) == engine.propose_shortening(PARK, 15)
