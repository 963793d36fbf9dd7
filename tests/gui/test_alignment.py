"""Whatever an editor does, in any order, the page, the marks and the decisions stay on the same words."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from plainer import Option, Proposal
from plainer.article.edits import Edit, apply_edits, edit_between
from plainer.article.mapper import EditMapper
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import start_work
from plainer.gui.widgets.offsets import Offsets

START = """🐝 Bees inhabit hives.

The council allocated a substantial sum to mitigate the damage.

The cakes were eaten by the children. The wall, which was very old, fell."""
FORMATS = ("bold", "italic", "heading_2", "body_text", "bullets", "numbers")
PASTES = (
    "An enormous 🐝🐝 habitat. ",
    "12\u00a0kg",
    "\r\nThey commenced work.\r\n",
    "sub\u00adstantial ",
    "<b>",
)
texts = st.text("ab 🐝\n", max_size=12)
anywhere = st.integers(0, 500)


def letters(text):
    return re.sub(r"</?(?:strong|em)>|[^a-zA-Z]", "", text)


@pytest.mark.parametrize(("source", "examples"), [(plain_source, 12), (markdown_source, 5)])
def test_text_formatting_marks_and_decisions_stay_aligned(hands, tmp_path, source, examples):
    parts, article = hands.parts, hands.parts.article
    reached = set()

    class Editing(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            hands.window.files.take(start_work(source(START, "start")))
            hands.settle()
            self.opened_as = article.work

        def select(self, at, length):
            start = at % (len(hands.text) + 1)
            end = min(start + length, len(hands.text))
            hands.editor.select(start, end)
            return hands.text[:start], hands.text[end:]

        @rule(at=anywhere, length=st.integers(0, 8), keys=st.text("ae .\n", min_size=1, max_size=4))
        def type(self, at, length, keys):
            before, after = self.select(at, length)
            writes_marks = source is markdown_source or any(block.depth for block in article.now.blocks)
            hands.type(keys)
            assert writes_marks or hands.text == before + keys + after
            assert letters(hands.text) == letters(before + keys + after) or "<" in hands.text

        @rule(at=anywhere, length=st.sampled_from([0, 3, 12, 60]), command=st.sampled_from(FORMATS))
        def format(self, at, length, command):
            self.select(at, length)
            before = self.as_one_step(command)
            assert letters(hands.text) == letters(before.text) or "<" in before.text
            if "cannot become" in hands.messages:
                parts.notices.dismiss("problem")

        @rule()
        def rewrite(self):
            hands.run("step_sentences")
            self.as_one_step("replace")
            hands.run("step_words")

        def listed_in_check(self, wanted):
            hands.run("step_check")
            if item := next(filter(wanted, parts.steps.check.in_order()), None):
                parts.current.go(item.place)
            return item

        @rule(slip=st.sampled_from(["", "It took a hour. ", "It is realy old. ", "We we won. "]))
        def mend(self, slip):
            hands.caret(0)
            hands.type(slip)
            hands.settle()
            if self.listed_in_check(lambda item: item.kind == "check" and len(item.value.options) > 1):
                assert self.as_one_step("replace").text != hands.text
                reached.add("mend")
            hands.run("step_words")

        @rule()
        def draft_and_read(self):
            hands.settle()
            if (start := hands.text.find("the ")) >= 0:
                option = Option("drafted", edits=(Edit(start, start + 3, "that one"),))
                article.decide([Proposal(start, start + 3, "sentence").choose(option)])
                hands.settle()
            if item := self.listed_in_check(lambda item: item.kind == "decision"):
                text, steps = hands.text, len(article.history.done)
                hands.run("keep")
                assert (hands.text, len(article.history.done)) == (text, steps)
                assert parts.steps.check.item_for(item.place) is None
                reached.add("read")
            hands.run("step_words")

        def as_one_step(self, command):
            before = article.work
            parts.commands[command].trigger()
            hands.settle()
            if (after := article.work) != before:
                hands.run("undo")
                assert article.work == before
                hands.run("redo")
                assert article.work == after
            return before

        @rule(
            at=anywhere,
            length=st.integers(0, 20),
            key=st.sampled_from([Qt.Key.Key_Backspace, Qt.Key.Key_Delete]),
        )
        def delete(self, at, length, key):
            self.select(at, length)
            QTest.keyClick(hands.editor, key)

        @rule(at=anywhere, length=st.integers(0, 8), text=st.sampled_from(PASTES))
        def paste(self, at, length, text):
            before, after = self.select(at, length)
            hands.paste(text, wait=False)
            assert hands.text == before + text.replace("\r\n", "\n") + after

        @rule(
            decision=st.sampled_from(["replace", "keep", "remove", "cut_sentence"]), everywhere=st.booleans()
        )
        def decide(self, decision, everywhere):
            hands.run("next")
            hands.panel.everywhere.setChecked(everywhere)
            self.as_one_step(decision)

        @precondition(lambda _: article.history.done)
        @rule()
        def undo(self):
            parts.commands["undo"].trigger()

        @precondition(lambda _: article.history.undone)
        @rule()
        def redo(self):
            parts.commands["redo"].trigger()

        @rule()
        def save_and_reopen(self):
            saved = article.work
            assert hands.window.files.save_to(tmp_path / "work.plainer")
            hands.window.files.open(tmp_path / "work.plainer")
            hands.settle()
            assert article.work == saved
            self.opened_as = saved

        @invariant()
        def page_shows_the_article(self):
            assert hands.editor.document().toRawText().replace("\u2029", "\n") == hands.text
            assert "problem" not in parts.notices.open

        @invariant()
        def page_shows_the_formatting(self):
            cursor, offsets = QTextCursor(hands.editor.document()), Offsets(hands.text)
            for start, line, block in article.now.lines():
                for at in range(start, start + len(line)):
                    kinds = {span.kind for span in article.now.spans if span.start <= at < span.end}
                    cursor.setPosition(offsets.to_qt(at + 1))
                    font = cursor.charFormat().font()
                    assert font.bold() == bool(block.heading or "bold" in kinds)
                    assert font.italic() == ("italic" in kinds)

        @invariant()
        def marks_are_on_their_words(self):
            assert hands.marked == [
                parts.review.marks.values[number].text for number in parts.review.in_order()
            ]

        @invariant()
        def decisions_are_on_their_words(self):
            for decision in article.work.decisions:
                assert 0 <= decision.start <= decision.end <= len(hands.text)
                if decision.kind == "keep":
                    assert hands.text[decision.start : decision.end] == decision.original

        def teardown(self):
            while article.history.done:
                article.undo()
            assert article.work == self.opened_as

    run_state_machine_as_test(Editing, settings=settings(max_examples=examples, stateful_step_count=20))
    assert reached == {"mend", "read"}


@given(texts, st.data(), texts)
def test_positions_convert_both_ways_after_an_edit(text, data, added):
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2)))
    offsets = Offsets(text)
    offsets.replace(start, end, added)
    text = text[:start] + added + text[end:]
    for index in range(len(text) + 1):
        units = len(text[:index].encode("utf-16-le")) // 2
        assert (offsets.to_qt(index), offsets.from_qt(units)) == (units, index)


@given(texts, texts)
def test_the_edit_between_two_texts_turns_one_into_the_other(old, new):
    assert edit_between(old, new).apply(old) == new


@given(texts, st.data())
def test_a_batch_of_edits_can_be_taken_back(text, data):
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=6)))
    edits = [Edit(start, end, data.draw(texts)) for start, end in zip(cuts[::2], cuts[1::2], strict=False)]
    assert apply_edits(apply_edits(text, edits), EditMapper(edits).backwards(text)) == text
