"""Groups a sentence's words into the units that can carry a mark: a word, or a phrase that reads as one."""

from collections.abc import Sequence
from typing import NamedTuple

from plainer.language.tokens import Token
from plainer.lexicon.phrases import LONGEST_PHRASE, Phrase, Phrases


class Unit(NamedTuple):
    start: int
    end: int
    lemma: str
    pos: str
    words: range
    """Which of the sentence's content words it holds."""
    is_idiom: bool
    """Whether its meaning may not follow from its words, as with "carry out" and "by and large"."""


def find_units(tokens: Sequence[Token], phrases: Phrases) -> list[Unit]:
    keys, lemmas = [token.key for token in tokens], [token.lemma for token in tokens]

    def longest(at: int) -> Phrase:
        ahead = slice(at, at + LONGEST_PHRASE)
        found = phrases.starting(keys[ahead], lemmas[ahead])
        return next((each for each in found if _reads_as(each, tokens, at)), alone(at))

    def alone(at: int) -> Phrase:
        return Phrase(1, lemmas[at], tokens[at].pos)

    units = []
    at = words = 0
    while at < len(tokens):
        phrase = longest(at)
        # In "live in the vicinity of", the longer phrase has the better claim to "in".
        if phrase.words > 1 and longest(at + phrase.words - 1).words > phrase.words:
            phrase = alone(at)
        run = tokens[at : at + phrase.words]
        if count := sum(token.is_content for token in run):
            pos = "verb" if phrase.kind == "prepositional" else phrase.kind
            is_idiom = len(run) > 2 or (len(run) == 2 and run[1].tag == "RP")
            units.append(
                Unit(run[0].start, run[-1].end, phrase.lemma, pos, range(words, words + count), is_idiom)
            )
        at, words = at + phrase.words, words + count
    return units


def _reads_as(phrase: Phrase, tokens: Sequence[Token], at: int) -> bool:
    """Whether the tags agree that these words are the phrase, and not neighbours by chance."""
    run = tokens[at : at + phrase.words]
    first, last = run[0], run[-1]
    if any(token.pos == "name" for token in run):
        return False
    if phrase.kind == "other":
        return [token.key for token in run] == phrase.lemma.split() and first.pos != "noun"
    if last.tag == "TO":
        return False
    if phrase.kind == "prepositional":
        is_passive = first.tag == "VBN" and all(
            token.lemma != "have" for token in tokens[max(0, at - 2) : at]
        )
        return first.pos == "verb" and last.tag in ("IN", "RP") and not is_passive
    if phrase.kind == "verb":
        return first.pos == "verb"
    if phrase.kind == "noun":
        return last.pos == "noun" and first.pos != "other" and first.tag not in ("VB", "VBZ", "VBD", "VBP")
    following = tokens[at + phrase.words : at + phrase.words + 1]
    opens_a_noun_phrase = last.pos in ("noun", "adjective") and any(
        token.pos == "noun" for token in following
    )
    return first.pos != "verb" and (phrase.kind == "adjective" or not opens_a_noun_phrase)
