import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.errors import InputError
from plainer.language.lemmas import lemma_of
from plainer.language.recent import REMEMBERED, RecentResults
from plainer.networks.dependencies import best_tree


@pytest.mark.parametrize(
    ("key", "tag", "lemma"),
    [
        ("left", "VBD", "leave"),
        ("left", "JJ", "left"),
        ("found", "VBD", "find"),
        ("children", "NNS", "child"),
        ("harder", "JJR", "hard"),
        ("co-founded", "VBD", "co-found"),
        ("vlogging", "VBG", "vlog"),
        ("gamified", "VBN", "gamify"),
        ("decarbonised", "VBN", "decarbonise"),
    ],
)
def test_lemmas(key, tag, lemma):
    assert lemma_of(key, tag) == lemma


def test_a_slot_knows_its_sentence_and_its_head(parser):
    text = "It rained. They were grappling with debt."
    slot = parser.slot(text, text.index(" grappling"), text.index("debt"))
    assert (slot.text, slot.lemma, slot.head.tag) == ("grappling with", "grapple with", "VBG")
    assert [token.text for token in (*slot.before, *slot.after)] == ["They", "were", "debt", "."]


@pytest.mark.parametrize("span", [(3, 3), (-1, 2), (0, 99), (2, 3)])
def test_a_span_with_no_word_is_refused(parser, span):
    with pytest.raises(InputError):
        parser.slot("It rained.", *span)


def test_a_sentence_longer_than_the_encoder_is_read_whole(parser):
    (sentence,) = parser.parse("a," * 550)
    assert len(sentence.tokens) == 1100


@given(st.text(st.characters(), max_size=40))
def test_tokens_point_into_the_untouched_text(parser, text):
    for sentence in parser.parse(text):
        assert all(text[token.start : token.end] == token.text for token in sentence.tokens)


def test_only_new_sentences_are_computed_however_long_the_article():
    asked = []
    recent = RecentResults(lambda new: [asked.append(sentence) or sentence.upper() for sentence in new])
    article = [f"s{number}" for number in range(2 * REMEMBERED)]
    recent.of(article)
    asked.clear()
    assert recent.of([*article, "new", "new"])[-3:] == [article[-1].upper(), "NEW", "NEW"]
    assert asked == ["new"]


def test_each_word_has_its_head_and_relation(parser):
    (sentence,) = parser.parse("The old rules were changed by the council.")
    arcs = {token.text: (sentence.tokens[token.head].text, token.relation) for token in sentence.tokens}
    assert arcs["rules"] == ("changed", "nsubj:pass")
    assert arcs["council"] == ("changed", "obl:agent")
    assert arcs["changed"] == ("changed", "root")
    assert sentence.subtree(2) == [0, 1, 2]


@given(size=st.integers(1, 12), seed=st.integers(0, 10_000))
def test_any_scores_give_one_tree(size, seed):
    heads = best_tree(np.random.default_rng(seed).normal(size=(size, size)))
    (root,) = (at for at, head in enumerate(heads) if head == at)
    for word in range(size):
        for _ in range(size):
            word = heads[word]
        assert word == root
