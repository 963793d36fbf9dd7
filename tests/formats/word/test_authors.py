"""Whose name each tracked change carries, where the editor has worked beside a draft."""

import io
import re
from zipfile import ZipFile

import pytest

from plainer.article.decisions import Decision
from plainer.article.edits import Edit
from plainer.article.recording import Choice, record
from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.formats.word.writing import as_word

TEXT = "We met at noon. Dogs ran on the grass. Rain fell later. Old men purchase ten stones."
DOGS = "Dogs ran on the grass. "


def changed(work, old, new="", kind="", author=""):
    """With no kind of decision, it is typed."""
    edit = Edit(start := work.text.index(old), start + len(old), new)
    decision = Decision(kind, edit.start, edit.end, old, new, about="sentence", author=author)
    return record(work, [Choice(decision, (edit,))]).work if kind else work.edited([edit])


def drafted(*cuts, text=TEXT):
    work = start_work(plain_source(text))
    for words in cuts:
        work = changed(work, words, "", "cut", "Plainer")
    return work


def deletions(work):
    data, warning = as_word(work, tracked=True, comments=True, author="Ann")
    assert warning == ""
    xml, signed = ZipFile(io.BytesIO(data)).read("word/document.xml").decode(), {}
    for author, inner in re.findall(r'<w:del [^>]*?w:author="(\w+)"[^>/]*>(.*?)</w:del>', xml):
        signed[author] = f"{signed.get(author, '')} {re.sub('<.*?>', '', inner)}"
    return {author: " ".join(words.split()) for author, words in signed.items()}


@pytest.mark.parametrize("kind", ["", "cut"])
@pytest.mark.parametrize("own", ["We met at noon. ", "Rain fell later. ", "Rain "])
def test_a_deletion_beside_a_drafted_cut_is_the_editors(own, kind):
    work = changed(drafted(DOGS), own, "", kind)
    assert deletions(work) == {"Plainer": DOGS.strip(), "Ann": own.strip()}


def test_so_is_one_between_two_drafted_cuts_or_in_the_next_paragraph():
    work = changed(drafted("We met at noon. ", "Rain fell later. "), DOGS)
    assert deletions(work) == {"Plainer": "We met at noon. Rain fell later.", "Ann": DOGS.strip()}
    work = changed(drafted("Dogs ran.\n", text="We met.\nDogs ran.\nRain fell.\nSo."), "Rain fell.\n")
    assert deletions(work) == {"Plainer": "Dogs ran.", "Ann": "Rain fell."}


def test_no_word_of_the_editors_goes_to_the_draft_where_sentences_begin_alike():
    work = drafted("The dog ran. ", text="We met. The dog ran. The cat sat. The end came.")
    assert deletions(changed(work, "The cat sat. ")) == {"Plainer": "The dog ran.", "Ann": "The cat sat."}


def test_a_change_that_cannot_be_divided_is_the_editors():
    work = changed(drafted(), "purchase", "buy", "drafted", "Plainer")
    assert deletions(changed(work, " ten")) == {"Ann": "purchase ten"}


@pytest.mark.parametrize("order", [1, -1])
def test_drafts_that_meet_or_lie_over_one_another_stay_plainers(order):
    assert set(deletions(drafted(*[DOGS, "Rain fell later. "][::order]))) == {"Plainer"}
    work = changed(drafted(), "ran", "went", "drafted", "Plainer")
    work = changed(work, "Dogs went on the grass. ", "", "cut", "Plainer")
    assert deletions(work) == {"Plainer": DOGS.strip()}
