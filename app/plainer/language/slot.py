"""The place in a sentence where a substitute would go."""

from dataclasses import dataclass

from plainer.language.tokens import Sentence, Token


@dataclass(frozen=True, slots=True)
class Slot:
    """The characters of `article` from `start` to `end`, with the tokens of their sentence."""

    article: str
    start: int
    end: int
    sentence: Sentence
    before: tuple[Token, ...]
    tokens: tuple[Token, ...]
    """Those that the span touches; never empty."""
    after: tuple[Token, ...]

    @property
    def text(self) -> str:
        return self.article[self.start : self.end]

    @property
    def key(self) -> str:
        return " ".join(token.key for token in self.tokens)

    @property
    def head(self) -> Token:
        """The token that carries the inflection: an opening verb, or else the last content word."""
        content = [token for token in self.tokens if token.is_content] or list(self.tokens)
        return content[0] if content[0].pos == "verb" else content[-1]

    @property
    def lemma(self) -> str:
        """The dictionary form of the whole span, such as "grapple with"."""
        head = self.head
        return " ".join(token.lemma if token is head else token.key for token in self.tokens)
