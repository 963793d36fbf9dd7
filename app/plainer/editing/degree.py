"""Comparatives and superlatives, in one word or with "more" and "most"."""

import re

from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.editing.syntax import Node
from plainer.language import forms

_INTENSIFIERS = frozenset({"extremely", "really", "very"})
_GRADERS = _INTENSIFIERS | frozenset(
    """as deeply equally especially fairly highly how however increasingly incredibly least less more most
    particularly pretty quite rather relatively slightly so somewhat too utterly""".split()
)


def degree_word(word: Node) -> Node | None:
    """The "more" or "most" that grades a word, as opposed to counting the noun after it."""
    before = word.previous
    if not before or before.key not in ("more", "most") or not word.tag.startswith(("JJ", "RB", "VBN")):
        return None
    if word.is_attributive:
        # To grade "young", the writer would have put "younger", not "more young".
        is_bare = before.key == "most" and not word.parent.child("det", "nmod:poss")
        if is_bare or forms.graded(word.key, superlative=False) or before.parent is not word:
            return None
    return before


def without_intensifier(words: list[str], word: Node) -> list[str]:
    """ "Very big" is only "big" for a word that is graded already: "the most", "so" or "fairly enormous"."""
    before = word.previous
    has_adverb = before is not None and before.parent is word and before.key in _GRADERS
    is_graded = has_adverb or degree_word(word) is not None or word.tag in ("JJR", "JJS", "RBR", "RBS")
    return words[1:] if is_graded and len(words) > 1 and words[0] in _INTENSIFIERS else words


def with_degree(phrase: str, *, superlative: bool) -> str:
    words = phrase.split()
    if len(words) > 1 and words[0] in ("less", "least"):
        return " ".join(["least" if superlative else "less", *words[1:]])
    if len(words) > 1 and words[0] in ("more", "most"):
        words = words[1:]
    # The adjective leads in "hard to do" and "well-known", but not in "old-fashioned" or "very big".
    first, joint, rest = re.split(r"([ -]|$)", " ".join(words), maxsplit=1)
    leads = not rest or first in ("well", "better", "best") or rest.split()[0] in PREPOSITIONS | PARTICLES
    graded = forms.graded(first, superlative=superlative) if leads else None
    return graded + joint + rest if graded else " ".join(["most" if superlative else "more", *words])


def without_degree(words: list[str]) -> list[str]:
    if len(words) > 1 and words[0] in ("more", "most"):
        return words[1:]
    return [forms.positive(words[0]), *words[1:]]
