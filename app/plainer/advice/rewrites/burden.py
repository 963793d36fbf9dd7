"""What a wording asks of its reader."""

from collections.abc import Sequence
from typing import NamedTuple

from plainer.advice.progress import sentence_length, unknown_words
from plainer.article.readers import Reader
from plainer.editing.passives import find_passives
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence
from plainer.lexicon.norms import Norms

_CLEAR_METAPHOR = 0.8
_MOST_FOR_A_WORD = 3


class Burden(NamedTuple):
    longest: int
    passives: int
    quotations: int
    hard: int
    """How far its words are above the reader, with something for each idiom and clear metaphor."""


def burden_of(text: str, sentences: Sequence[Sentence], norms: Norms, reader: Reader) -> Burden:
    levels = (level for _, level in unknown_words(sentences, norms, reader))
    hard = sum(min(level - int(reader.knows), _MOST_FOR_A_WORD) + 1 for level in levels)
    for sentence in sentences:
        hard += sum(token.metaphor >= _CLEAR_METAPHOR for token in sentence.tokens)
        hard += _MOST_FOR_A_WORD * sum(phrase.is_idiom for phrase in sentence.phrases)
    return Burden(
        max(map(sentence_length, sentences), default=0),
        sum(1 for sentence in sentences for _ in find_passives(sentence)),
        len(find_quotations(text)),
        hard,
    )
