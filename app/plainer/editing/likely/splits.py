"""Every likely split of a sentence."""

from collections.abc import Iterator
from itertools import chain

from plainer.article.edits import Edit
from plainer.editing.clauses import is_attributed, is_command, statement
from plainer.editing.likely.descriptions import (
    about_a_contrast,
    about_a_stranger,
    about_the_speaker,
    about_the_subject,
)
from plainer.editing.likely.joints import joints
from plainer.editing.likely.links import after_a_link, after_an_opening_clause, series_of_clauses
from plainer.editing.likely.participles import after_a_participle
from plainer.editing.likely.relatives import after_a_relative
from plainer.editing.recast import Recast
from plainer.editing.syntax import Node, nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet


def likely_splits(text: str, sentence: Sentence, wordnet: WordNet) -> Iterator[Recast]:
    for edit in about_the_speaker(text, nodes_of(sentence.tokens), wordnet):
        yield Recast("split", edit, False)
    root = statement(sentence)
    if root is None or is_command(root) or is_attributed(root.line):
        return
    middle = (sentence.start + sentence.end) / 2
    for edit in sorted(_splits(text, root, wordnet), key=lambda each: abs(each.start - middle)):
        yield Recast("split", edit, False)
    asides = about_the_subject(text, root, wordnet), about_a_stranger(text, root, wordnet)
    for edit in chain(*asides, about_a_contrast(text, root)):
        yield Recast("aside", edit, False)


def _splits(text: str, root: Node, wordnet: WordNet) -> Iterator[Edit]:
    yield from series_of_clauses(text, root)
    yield from after_an_opening_clause(text, root)
    for joint in joints(text, root):
        openings = (
            rule(text, joint, wordnet) for rule in (after_a_link, after_a_participle, after_a_relative)
        )
        if opening := next(filter(None, openings), None):
            yield joint.edit(text, opening)
