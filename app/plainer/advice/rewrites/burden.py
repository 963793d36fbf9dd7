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


class Burden(NamedTuple):
    longest: int
    passives: int
    quotations: int
    hard: int
    """Words above the reader, idioms and clear metaphors."""


def burden_of(text: str, sentences: Sequence[Sentence], norms: Norms, reader: Reader) -> Burden:
    hard = {token.start for token, _ in unknown_words(sentences, norms, reader)}
    for sentence in sentences:
        hard.update(token.start for token in sentence.tokens if token.metaphor >= _CLEAR_METAPHOR)
        hard.update(sentence.tokens[each.words[0]].start for each in sentence.phrases if each.is_idiom)
    return Burden(
        max(map(sentence_length, sentences), default=0),
        sum(1 for sentence in sentences for _ in find_passives(sentence)),
        len(find_quotations(text)),
        len(hard),
    )
