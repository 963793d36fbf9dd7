"""Work that Plainer 0.1 saved, whose reading of its Word file had no symbols, marks or pictures."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from plainer.article.edits import Edit
from plainer.article.work import start_work
from plainer.formats.opening import open_work
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word


@pytest.fixture(scope="module")
def work():
    return open_work(Path(__file__).parents[1] / "files" / "word-version-1.plainer")[0]


def changed(xml, kind):
    return [re.sub("<.*?>", "", each) for each in re.findall(f"<w:{kind} [^>]*[^/]>(.*?)</w:{kind}>", xml)]


def test_only_the_editors_changes_go_out(work, exported):
    assert "50 g" in work.text
    seen = exported(work)
    assert word_source(seen.data, "b.docx").text.split("\n") == [
        "Dosage",
        "Some work began1 in May.",
        "Take 50 µg each day, and keep it at −18 degrees.",
        "We used12 106 litres. It helps.",
        "\ufffc",
        *("≥5", "", "Cheap"),
        "Sand.2",
        "Clay.",
        "\ufffc",
        "So. The end",
        "It stopped in 1990.",
        "Or gravel.",
    ]
    assert "Dose 1¶" in str(seen)
    assert "Item: Clay.¶" in str(seen)
    assert "{b:began}" in str(seen)
    assert "used{vertAlign:12} 10{vertAlign:6}" in str(seen)
    assert changed(seen.xml(), "del") == [
        *("Dosage", "ubstantial", "commenced", "Administer", "daily", "utilised"),
        *("This is superfluous. ", "Inexpensive"),
    ]


def test_with_no_changes_nothing_is_tracked(work, exported):
    assert "Plainer" not in exported(start_work(work.source)).xml()


def test_a_comment_stays_on_its_word(work, seen):
    xml = seen(as_word(work, tracked=False, comments=True).data).xml()
    assert re.sub("<.*?>", "", re.search("<w:commentRangeStart.*?<w:commentRangeEnd.*?>", xml)[0]) == "Take"


@seed(9)
@settings(max_examples=40)
@given(
    st.integers(0, 300), st.sampled_from([0, 1, 5, 30]), st.sampled_from(["QQ", "QQ\n", "\nQQ ZZ", " ZZ "])
)
def test_whatever_is_typed_in_it_later_goes_out_with_every_picture(work, seen, start, length, typed):
    start %= len(work.text)
    edits = work.article.around_fixed_breaks(Edit(start, min(start + length, len(work.text)), typed))
    data, warning = as_word(replace(work.edited(edits), decisions=()), tracked=True, comments=False)
    assert all(word in re.sub(r"{\w+:|[}¶]", "", str(seen(data))) for word in typed.split())
    assert str(seen(data)).count("[drawing]") == 2
    assert not warning or "cut its mark" in warning
