"""The place in a sentence where a substitute would go."""

from dataclasses import dataclass

from plainer.language.tokens import Phrase, Sentence, Token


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
    chosen_sense: str = ""
    """The id of the sense that the editor says is meant."""

    @property
    def phrase(self) -> Phrase | None:
        """The phrase that the span is, give or take punctuation and an article."""
        words = [at for at, token in enumerate(self.tokens, len(self.before)) if _counts(token)]
        tokens = self.sentence.tokens
        return next(
            (
                each
                for each in self.sentence.phrases
                if words == [at for at in each.extent if _counts(tokens[at])]
            ),
            None,
        )

    @property
    def splits_a_phrase(self) -> bool:
        """Whether it holds some of a phrase's own words, and not all of them."""
        held = range(len(self.before), len(self.before) + len(self.tokens))
        shares = ([at in held for at in phrase.words] for phrase in self.sentence.phrases)
        return not self.phrase and any(any(share) and not all(share) for share in shares)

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


def _counts(token: Token) -> bool:
    return token.key[0].isalnum() and token.key not in ("a", "an", "the")
