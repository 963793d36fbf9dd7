import pickle
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from plainer import Article, Block, Edit, Inline
from plainer.article.decisions import Decision
from plainer.article.history import History, Ruling, Step
from plainer.article.recording import Choice, record, take_back
from plainer.article.source import Source
from plainer.article.structure import ChosenSense
from plainer.article.work import Work

ARTICLE = Article(
    "Title\nA big dog2 ran.\nOne\nTwo",
    (Block(heading=1), Block(fixed=True), Block(depth=1, label="1."), Block(depth=1, label="2.")),
    (Inline(8, 15, "bold"), Inline(12, 15, "link", "u"), Inline(15, 16, "note mark")),
    senses=(ChosenSense(12, 15, "dog.1"),),
)
DECISIONS = (
    Decision("keep", 8, 11, "big"),
    Decision("cut", 17, 17, "x"),
    Decision("replace", 17, 20, "fled"),
)
WORK = Work(Source("a", "word", ARTICLE), ARTICLE, DECISIONS)
keys = st.tuples(st.integers(0, 40), st.sampled_from([0, 0, 1, 1, 6]), st.sampled_from(["", "a", " ", "\n"]))


@settings(max_examples=300)
@given(st.lists(st.tuples(keys, st.sampled_from(["type", "type", "edit", "format"])), max_size=8))
def test_undo_and_redo_restore_every_part_of_the_work(steps):
    work, history = WORK, History()
    for (at, length, text), how in steps:
        start = at % (len(work.text) + 1)
        edits = [Edit(start, min(start + length, len(work.text)), text)]
        after = work.edited(edits)
        if how == "format":
            spans, blocks = (*after.article.spans[1:], Inline(0, 0, "italic")), after.article.blocks[::-1]
            article = replace(after.article, spans=spans, blocks=blocks, kept=(text,))
            after = replace(after, article=article, decisions=after.decisions[::-1])
        history.add(work, after, edits, is_typing=how == "type")
        work = after
    last = work
    for replay, entries, expected in (
        (history.undo, history.done, WORK),
        (history.redo, history.undone, last),
    ):
        while entries:
            shown = Article(work.text)
            work, edits = replay(work)
            assert shown.edited(edits).text == work.text
        assert work == expected


@settings(max_examples=300)
@given(st.lists(st.tuples(keys, st.sampled_from(["type", "replace", "keep", "keep", "back"])), max_size=8))
def test_undo_restores_the_decisions_that_a_ruling_displaced_or_put_in_order(steps):
    article = Article("one two three four five six")
    states, history = [Work(Source("a", "text", article), article)], History()
    for (at, length, text), how in steps:
        work = states[-1]
        start = at % (len(work.text) + 1)
        edits = [Edit(start, end := min(start + length, len(work.text)), text)]
        after, ruling = work.edited(edits), Ruling()
        if how == "back" and work.decisions:
            ruling = Ruling(taken_back=(work.decisions[at % len(work.decisions)],))
            after, edits, _ = take_back(work, *ruling.taken_back)
        elif how in ("replace", "keep"):
            decision = Decision(how, start, end, "", reasons=(str(len(states)),))
            after, edits, made = record(work, [Choice(decision, tuple(edits) if how == "replace" else ())])
            ruling = Ruling(made=tuple(made))
        history.add(work, after, edits, ruling=ruling)
        states.append(after)
    work = states[-1]
    for expected in states[-2::-1]:
        work, _ = history.undo(work)
        assert work == expected


@settings(max_examples=300)
@given(st.integers(0, len(WORK.text)), st.lists(st.sampled_from("aa \n<<>"), max_size=12))
def test_the_keys_of_a_word_or_of_a_deletion_are_one_step(caret, pressed):
    work, history, states = WORK, History(), []
    for key in pressed:
        start, end = max(caret - (key == "<"), 0), min(caret + (key == ">"), len(work.text))
        edit = Edit(start, end, key.strip("<>"))
        history.add(work, after := work.edited([edit]), [edit], is_typing=True)
        states += [work] * (len(history.done) - len(states))
        work, caret = after, start + len(edit.text)
    if set(pressed) == {"a"} or set(pressed) in ({"<"}, {">"}, {"<", ">"}):
        assert len(history.done) == 1
    last = work
    for expected in reversed(states):
        work, _ = history.undo(work)
        assert work == expected
    for _ in states:
        work, _ = history.redo(work)
    assert work == last


def test_a_step_holds_none_of_the_decisions_that_only_moved():
    article = Article("word " * 5000)
    made = tuple(Decision("keep", at, at + 4, "word") for at in range(0, 25_000, 5))
    work, edits = Work(Source("a", "text", article), article, made), [Edit(2, 2, "x")]
    for is_typing in (True, False):
        assert len(pickle.dumps(Step.between(work, work.edited(edits), edits, is_typing=is_typing))) < 2000
