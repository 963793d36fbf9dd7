"""Every single change that the rules can make to the build of a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainer.article.edits import Span
from plainer.editing.active import active_voice
from plainer.editing.clauses import RESULTS, last_word
from plainer.editing.endings import split_endings
from plainer.editing.likely.splits import likely_splits
from plainer.editing.mentions import is_a_role
from plainer.editing.openings import split_openings
from plainer.editing.recast import Recast
from plainer.editing.series import as_list
from plainer.editing.splits import Split, aside_splits, clause_splits
from plainer.editing.syntax import nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

_GUESSED_LINK = re.compile(r"\. (Meanwhile|At the same time|There,|At that time)")
"""Openings that choose one reading of "while", "where" or "when"."""


def recasts(
    text: str, sentence: Sentence, quotations: Sequence[Span], wordnet: WordNet, *, only_sure: bool = False
) -> list[Recast]:
    """The sure ones first. None changes the words of a quotation, or divides one."""
    if only_sure:
        return [
            each for each in _all(text, sentence, wordnet) if each.is_sure and _spares(text, each, quotations)
        ]
    likely = list(likely_splits(text, sentence, wordnet))
    # A likely split may know the noun that a vague "This" would stand for.
    named = {each.edit.start for each in likely}
    found = [
        each
        for each in _all(text, sentence, wordnet)
        if each.is_sure or each.edit.start not in named or not each.edit.text.endswith("This ")
    ]
    taken = {each.edit.start for each in found if each.kind != "list"}
    found += (each for each in likely if each.edit.start not in taken)
    free = (each for each in found if _spares(text, each, quotations))
    return sorted(free, key=lambda each: not each.is_sure)


def _all(text: str, sentence: Sentence, wordnet: WordNet) -> Iterator[Recast]:
    for split in clause_splits(text, sentence):
        yield Recast("split", split.edit, split.is_sure and not _GUESSED_LINK.search(split.edit.text))
    yield from split_openings(text, sentence)
    for split in aside_splits(text, sentence):
        yield Recast("aside", split.edit, _is_sure_aside(sentence, split, wordnet))
    yield from split_endings(text, sentence)
    yield from active_voice(text, sentence, wordnet)
    yield from as_list(text, sentence)


def _is_sure_aside(sentence: Sentence, split: Split, wordnet: WordNet) -> bool:
    """False where the new sentence has to guess a tense, or what a "this" stands for."""
    line, edit = nodes_of(sentence.tokens), split.edit
    words = [
        node for node in line if split.joint.start <= node.start < split.joint.end and node.key not in "()"
    ]
    top = next(node for node in words if node.parent not in words and not node.is_mark)
    may_run_on = any(
        comma.key == "," and node.tag in ("CC", "IN", "WDT", "WP") for comma, node in pairwise(words)
    )
    is_moved = edit.end == sentence.end and words[-1].at < last_word(line).at
    guesses_tense = top.relation == "appos" and re.search(
        rf"\b(was|were) ({re.escape(words[0].text)} |$)", edit.text
    )
    is_vague = edit.text.endswith("This ") and top.lemma not in RESULTS
    # In "…, said Ada Osei, a smile on her face", the smile is not what she is.
    is_no_role = (
        top.relation == "appos"
        and top.parent.child("flat")
        and top.tag == "NN"
        and not is_a_role(top, wordnet)
    )
    return not (
        may_run_on
        or is_no_role
        or guesses_tense
        or is_vague
        or words[0].key == "whose"
        or (is_moved and (top.parent.tag != "NNP" or top.relation == "parataxis"))
        or _GUESSED_LINK.search(edit.text)
    )


def _spares(text: str, recast: Recast, quotations: Sequence[Span]) -> bool:
    edit = recast.edit
    return all(
        edit.start <= start and end <= edit.end and text[start:end] in edit.text
        for start, end in quotations
        if start < edit.end and edit.start < end
    )
