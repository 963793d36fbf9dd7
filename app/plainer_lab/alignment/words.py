"""Sorts each content word into one of Clausen & Nastase's six kinds of simplification (section 3.3)."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np
from gensim.models import KeyedVectors
from scipy.optimize import linear_sum_assignment

from plainer.language.tokens import Sentence, Token
from plainer_lab.alignment.sentences import match_sentences

Kind = Literal["same", "metaphor", "literal", "phrase with metaphor", "literal phrase", "removed"]
"""What stands in the word's place: itself, another word, a phrase, or nothing."""

DROPPED_CLAUSE = 5
"""This many changed content words in a row are left out, as the paper leaves out dropped clauses."""
LONGEST_PHRASE = 3
"""More new content words than this in one place are new matter, and stand for no single word."""
METAPHOR = 0.5
_SAME_PLACE = 0.35
_SAME_PART = 0.1
_LEAST_LIKENESS = 0.5


class Aligned(NamedTuple):
    token: Token
    sentence: Sentence
    kind: Kind
    substitute: tuple[Token, ...]

    @property
    def changed(self) -> bool:
        return self.kind != "same"


class _Placed(NamedTuple):
    token: Token
    stretch: int
    """Which stretch of the two sentences' diff holds it."""


def align(original: Sequence[Sentence], rewrite: Sequence[Sentence], vectors: KeyedVectors) -> list[Aligned]:
    """The original's content words in order, except those of sentences and clauses that were cut."""
    runs = match_sentences(original, rewrite)
    return [
        word
        for sentence, run in zip(original, runs, strict=True)
        if run
        for word in _align_sentence(sentence, [token for at in run for token in rewrite[at].tokens], vectors)
    ]


def is_metaphor(token: Token) -> bool:
    return token.is_content and token.scores.metaphor >= METAPHOR


def _align_sentence(
    sentence: Sentence, rewritten: Sequence[Token], vectors: KeyedVectors
) -> Iterator[Aligned]:
    old, new = _placed(sentence.tokens, rewritten)
    kept = _forms(sentence.tokens) & _forms(rewritten)
    lost: list[_Placed] = []
    for is_lost, group in groupby((word for word in old if word.token.is_content), lambda w: _lacks(kept, w)):
        if is_lost and len(run := list(group)) < DROPPED_CLAUSE:
            lost += run
    gained = [word for word in new if _lacks(kept, word) and _could_substitute(word.token)]
    partners = _pair_off(lost, [word for word in gained if word.token.is_content], vectors)
    spare = [word for word in gained if word not in partners.values()]
    unpaired = {word.stretch for word in lost if word not in partners}
    for word in old:
        if word.token.is_content and not _lacks(kept, word):
            yield Aligned(word.token, sentence, "same", ())
        elif word in lost:
            partner = partners.get(word)
            rest = [other for other in spare if other.stretch == (partner or word).stretch]
            is_anothers = partner and partner.stretch in unpaired
            if is_anothers or sum(other.token.is_content for other in rest) > LONGEST_PHRASE:
                rest = []
            substitute = tuple(sorted(each.token for each in ([partner] if partner else []) + rest))
            yield Aligned(word.token, sentence, _kind(substitute), substitute)


def _placed(old: Sequence[Token], new: Sequence[Token]) -> tuple[list[_Placed], list[_Placed]]:
    # Articles change with the words beside them, and would cut one replacement into two.
    old, new = ([token for token in side if token.key not in ("a", "an", "the")] for side in (old, new))
    matcher = SequenceMatcher(
        None, [token.lemma for token in old], [token.lemma for token in new], autojunk=False
    )
    stretches = list(enumerate(matcher.get_opcodes()))
    return (
        [_Placed(token, number) for number, (_, start, end, _, _) in stretches for token in old[start:end]],
        [_Placed(token, number) for number, (_, _, _, start, end) in stretches for token in new[start:end]],
    )


def _could_substitute(token: Token) -> bool:
    """A new "is" nearly always comes from recasting the sentence."""
    return (token.is_content and token.lemma != "be") or token.tag == "RP"


def _forms(tokens: Sequence[Token]) -> set[str]:
    return {form.replace("-", "") for token in tokens for form in (token.key, token.lemma)}


def _lacks(forms: set[str], word: _Placed) -> bool:
    return forms.isdisjoint(_forms([word.token]))


def _pair_off(
    lost: Sequence[_Placed], gained: Sequence[_Placed], vectors: KeyedVectors
) -> dict[_Placed, _Placed]:
    likeness = np.reshape(
        [[_likeness(old, new, vectors) for new in gained] for old in lost], (len(lost), len(gained))
    )
    likeness[likeness < _LEAST_LIKENESS] = 0
    pairs = zip(*linear_sum_assignment(likeness, maximize=True), strict=True)
    return {lost[row]: gained[column] for row, column in pairs if likeness[row, column]}


def _likeness(old: _Placed, new: _Placed, vectors: KeyedVectors) -> float:
    lemmas = old.token.lemma, new.token.lemma
    meaning = float(vectors.similarity(*lemmas)) if all(lemma in vectors for lemma in lemmas) else 0.1
    return (
        meaning + _SAME_PLACE * (old.stretch == new.stretch) + _SAME_PART * (old.token.pos == new.token.pos)
    )


def _kind(substitute: Sequence[Token]) -> Kind:
    if not any(token.is_content for token in substitute):
        return "removed"
    figurative = any(map(is_metaphor, substitute))
    if len(substitute) == 1:
        return "metaphor" if figurative else "literal"
    return "phrase with metaphor" if figurative else "literal phrase"
