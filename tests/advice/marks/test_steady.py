import re
from dataclasses import replace

import pytest

from plainer import Article, Edit, SteadyMarks, paths
from plainer.article.mapper import EditMapper
from plainer.article.readers import READERS

SAMPLE = paths.resource("sample.txt").read_text(encoding="utf-8")
FOR_KEEPING = re.compile("keep|explain|leave it|stay|full name")


def words(marks):
    return [mark.text for mark in marks]


@pytest.mark.parametrize("text", [SAMPLE, SAMPLE + "\n" + SAMPLE])
def test_marks_in_untouched_sentences_stay_and_undo_brings_back_the_rest(engine, text):
    steady, states, drifts = SteadyMarks(), [], 0
    marks = engine.analyze(text, "a2", steady=steady).marks
    assert marks == engine.analyze(text, "a2").marks
    for _ in range(8):
        states.append((text, marks))
        edit = Edit(marks[1].start, marks[1].end, "thing")
        sentence, mapper = engine.sentences_at(text, edit.start, edit.end)[0], EditMapper([edit])
        elsewhere = [
            replace(mark, start=mapper.span(mark).start, end=mapper.span(mark).end)
            for mark in marks
            if not sentence.start <= mark.start < sentence.end
        ]
        text = edit.apply(text)
        marks = engine.analyze(text, "a2", steady=steady).marks
        stop = mapper.index(sentence.end)
        assert [mark for mark in marks if not sentence.start <= mark.start < stop] == elsewhere
        drifts += marks != engine.analyze(text, "a2").marks
    assert drifts
    for text, marks in reversed(states):
        assert engine.analyze(text, "a2", steady=steady).marks == marks


def test_a_first_guess_is_not_held_and_another_reader_gets_their_own(engine):
    steady = SteadyMarks()
    engine.analyze(SAMPLE, "a2", within=(0, 200), steady=steady)
    for reader in ("a2", "b2"):
        assert engine.analyze(SAMPLE, reader, steady=steady).marks == engine.analyze(SAMPLE, reader).marks


def test_an_acronyms_first_use_and_an_open_quotation_still_reach_other_sentences(engine):
    steady, last = SteadyMarks(), "The DWP must mitigate it."
    assert words(engine.analyze(f"Ask the DWP. {last}", "a2", steady=steady).marks) == ["DWP", "mitigate"]
    marks = engine.analyze(f"“Ask them. {last}", "a2", steady=steady).marks
    assert words(marks) == ["DWP", "mitigate"]
    assert marks[1].quoted


def test_a_kept_term_has_no_mark_in_any_form_or_compound(engine):
    text = (
        "A smartphone is useful. Many smartphone apps are free. Smartphones break. The smartphone’s case is "
        "smartphone-sized. They mortgaged it to mitigate the deficit. The budget deficit grew."
    )
    steady, kept = SteadyMarks(), ("smartphone", "mortgage", "deficit")
    before = engine.analyze(text, "a2", steady=steady).marks
    assert {"Smartphones", "smartphone-sized", "mortgaged", "deficit"} <= set(words(before))
    after = words(engine.analyze(Article(text, kept=kept), "a2", steady=steady).marks)
    assert "mitigate" in after
    assert not [word for word in after if re.search("smartphone|mortgage|^deficit", word.lower())]
    assert engine.analyze(text, "a2", steady=steady).marks == before


@pytest.mark.parametrize("reader", READERS)
def test_reasons_speak_for_their_label_and_give_no_count_of_their_own(engine, reader):
    for mark in engine.analyze(SAMPLE + "\nThe club is a sleeping giant on thin ice.", reader).marks:
        said = " ".join(mark.reasons)
        assert not re.search(r"\b(once|twice|\d+ times)\b", re.sub("“.*?”|full name once", "", said))
        if mark.label == "preserve":
            assert FOR_KEEPING.search(said), mark
            assert not re.search("Rare:|reword it|would help|not a key term", said), mark
        else:
            assert not re.search("Common:|tend to keep|leave it|keeping|keep it|can stay", said), mark
