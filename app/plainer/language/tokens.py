"""Words and sentences, as spans into the untouched text."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from plainer.lexicon.arrays import FloatArray

PartOfSpeech = Literal["noun", "verb", "adjective", "adverb", "name", "other"]
CONTENT_PARTS: tuple[PartOfSpeech, ...] = ("noun", "verb", "adjective", "adverb")


class Scores(NamedTuple):
    """What the tagger makes of a word in its sentence, each from 0 to 1."""

    metaphor: float
    complexity: float
    is_complex: float
    change_elementary: float
    change_intermediate: float
    change_crowd: float


class Token(NamedTuple):
    """A word, number, address, clitic or punctuation mark. "couldn’t" is `could` and `n't`."""

    start: int
    end: int
    text: str
    key: str
    """The look-up form: lower case, straight apostrophes, no soft hyphens, ligatures or line-end breaks."""
    tag: str
    """The Penn Treebank tag. An address is `ADD`."""
    pos: PartOfSpeech
    """Auxiliaries, numbers and function words are "other"."""
    lemma: str
    scores: Scores
    head: int = 0
    """The index in its sentence of the word that it depends on. The root has its own."""
    relation: str = "dep"
    """To its head, in Universal Dependencies, with a few subtypes such as `nsubj:pass`."""
    metaphor: float = 0.0
    """From 0 to 1, for a content word. `scores.metaphor` is only one part of this."""

    @property
    def is_metaphor(self) -> bool:
        return self.metaphor >= 0.5

    @property
    def is_content(self) -> bool:
        return self.pos in CONTENT_PARTS

    @property
    def is_word(self) -> bool:
        return self.key[0].isalpha() and self.tag != "ADD"


class Filler(NamedTuple):
    """The tokens from `first` up to `end`, which stand for a slot in a phrase, such as "someone's"."""

    slot: str
    first: int
    end: int


class Phrase(NamedTuple):
    """Words that mean something together."""

    head: str
    """Its dictionary form, such as "sweep something under the carpet"."""
    pos: str
    words: tuple[int, ...]
    """The indices of its own tokens, in order. Those in a gap are not its own."""
    fillers: tuple[Filler, ...] = ()
    is_idiom: bool = False
    hides_verb: bool = False
    """If so, `head` is that verb: "assess" for "carry out an assessment of"."""
    is_doubtful: bool = False
    """Whether the same words often stand together by chance, or are often meant literally."""

    @property
    def extent(self) -> range:
        """From its first token to its last, with any that fill a slot at either end."""
        edges = [*self.words, *(at for filler in self.fillers for at in (filler.first, filler.end - 1))]
        return range(min(edges), max(edges) + 1)


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    tokens: tuple[Token, ...]
    is_title_case: bool
    """True of a headline, whose capitals do not show names."""
    phrases: tuple[Phrase, ...] = ()
    queries: FloatArray = field(default_factory=lambda: np.zeros((0, 0)), compare=False, repr=False)
    """For each token, the vector by which `Senses` tells its meaning."""

    def moved(self, offset: int) -> "Sentence":
        tokens = tuple(Token(token.start + offset, token.end + offset, *token[2:]) for token in self.tokens)
        return replace(self, start=self.start + offset, end=self.end + offset, tokens=tokens)

    def dependants(self, at: int, *relations: str) -> list[int]:
        """The indices of a token's dependants: all of them, or those with one of these relations."""
        return [
            index
            for index, token in enumerate(self.tokens)
            if token.head == at != index and (not relations or token.relation in relations)
        ]

    def subtree(self, at: int) -> list[int]:
        """A token and all that depends on it, in order."""
        found = [at]
        for index in found:
            found += self.dependants(index)
        return sorted(found)
