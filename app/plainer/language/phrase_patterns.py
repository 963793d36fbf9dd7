"""Matches a dictionary phrase to a sentence's words, in any inflection and with gaps."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from plainer.language.tokens import Filler, Token
from plainer.language.words import find_words
from plainer.lexicon.dictionary import SLOTS

_ARTICLES = frozenset(("a", "an", "the"))
_OWNERS = frozenset(("one's", "someone's", "something's", "your", "his"))
_MODIFIERS = ("JJ", "RB", "VBG", "VBN")
_OPENS_A_NOUN_PHRASE = ("DT", "PRP", "NN", "JJ", "CD", "PDT", "WP", "$", "VBG", "VBN", "RB")
_LONGEST_GAP = 7
_MOST_MODIFIERS = 2


class Pattern(NamedTuple):
    parts: tuple[str, ...]
    needed: frozenset[str]
    """The words that a sentence must hold for the phrase to be worth seeking."""


class Match(NamedTuple):
    words: tuple[int, ...] = ()
    fillers: tuple[Filler, ...] = ()


@lru_cache(maxsize=10_000)
def pattern_of(head: str) -> Pattern:
    parts: list[str] = []
    for word in head.split():
        parts += [word] if word in SLOTS else (word[start:end] for start, end in find_words(word))
    while (
        parts[-1] in ("something", "someone") and len(parts) > 3 and parts[-2] in ("of", "to", "on", "with")
    ):
        parts.pop()
    own = [part for part in parts if part[0].isalnum() or part == "'s"]
    return Pattern(tuple(own), frozenset(own) - SLOTS - _ARTICLES - _OWNERS - {"'s"})


class Matcher:
    """`is_loose` lets articles vary. In an idiom, modifiers may come between the words too."""

    def __init__(
        self, tokens: Sequence[Token], pattern: Pattern, *, is_verb: bool, is_loose: bool, is_idiom: bool
    ) -> None:
        self._tokens, self._parts = tokens, pattern.parts
        self._is_verb, self._is_loose, self._is_idiom = is_verb, is_loose, is_idiom

    def matches(self) -> Iterator[Match]:
        for start in range(len(self._tokens)):
            if found := next(self._from(0, start, Match()), None):
                yield found
        if self._is_verb and self._is_idiom:
            yield from self._turned_round()

    def _turned_round(self) -> Iterator[Match]:
        """As in "the beans were spilled" and "the line that they drew"."""
        for verb, token in enumerate(self._tokens):
            if token.lemma != self._parts[0] or token.pos != "verb":
                continue
            for start in range(max(0, verb - 2 * _LONGEST_GAP), verb):
                found = next(self._from(1, start, Match()), None) if self._is(self._parts[1], start) else None
                if found and found.words and found.words[-1] < verb:
                    noun = self._tokens[found.words[-1]]
                    is_subject = noun.head == verb and noun.relation == "nsubj:pass"
                    if is_subject or (token.head == found.words[-1] and token.relation.startswith("acl")):
                        yield found._replace(words=(*found.words, verb))
                        break

    def _from(self, part: int, at: int, found: Match) -> Iterator[Match]:
        """Each way for the parts from `part` on to stand at `at`, the tightest first."""
        if part == len(self._parts):
            yield found
            return
        word, tokens = self._parts[part], self._tokens
        if word in SLOTS or word in _OWNERS:
            for end in self._slot_ends(word, at):
                yield from self._from(
                    part + 1, end, found._replace(fillers=(*found.fillers, Filler(word, at, end)))
                )
            is_passive = bool(found.words) and tokens[found.words[0]].tag == "VBN"
            if is_passive and word in ("something", "someone"):
                yield from self._from(part + 1, at, found)
            return
        for place, filler in self._places(word, at, found) if part and found.words else [(at, None)]:
            if self._is(word, place):
                fillers = (*found.fillers, filler) if filler else found.fillers
                yield from self._from(part + 1, place + 1, Match((*found.words, place), fillers))
        if word in _ARTICLES and self._is_loose and (part or self._is(self._parts[1], at)):
            # "Had said" is not "had a say" less its article.
            is_verb = (
                part + 1 < len(self._parts)
                and self._is(self._parts[part + 1], at)
                and tokens[at].pos == "verb"
            )
            yield from () if is_verb else self._from(part + 1, at, found)

    def _places(self, word: str, at: int, found: Match) -> Iterator[tuple[int, Filler | None]]:
        tokens = self._tokens
        yield at, None
        if at < len(tokens) and (tokens[at].key == "-" or (tokens[at].key == "," and self._is_loose)):
            yield at + 1, None
        for place in range(at, min(at + _MOST_MODIFIERS, len(tokens))) if self._is_idiom else ():
            if not (tokens[place].tag.startswith(_MODIFIERS) or tokens[place].relation == "compound"):
                break
            yield place + 1, None
        if self._is_verb and len(found.words) == 1 and not found.fillers and word not in _ARTICLES:
            for end in self._slot_ends("something", at):
                if any(
                    each.head == found.words[0] and each.relation in ("obj", "iobj")
                    for each in tokens[at:end]
                ):
                    yield end, Filler("something", at, end)

    def _slot_ends(self, slot: str, at: int) -> Iterator[int]:
        tokens = self._tokens
        if at >= len(tokens) or not tokens[at].tag.startswith(_OPENS_A_NOUN_PHRASE):
            return
        ends = []
        for place in range(at, min(at + _LONGEST_GAP, len(tokens))):
            token = tokens[place]
            if token.key in ",;:.!?" or token.tag in ("VB", "VBD", "VBZ", "VBP", "MD"):
                break
            if slot == "oneself":
                fits = place == at and token.key.endswith(("self", "selves"))
            elif slot in _OWNERS:
                fits = token.tag == "POS" or (place == at and token.tag == "PRP$")
            else:
                is_whole = sum(not at <= each.head <= place for each in tokens[at : place + 1]) <= 1
                fits = token.tag.startswith(("NN", "PRP", "DT", "CD")) and (is_whole or place - at < 3)
                fits = fits and token.relation not in ("det", "nmod:poss")
            if fits:
                ends.append(place + 1)
        yield from ends

    def _is(self, word: str, at: int) -> bool:
        if at >= len(self._tokens):
            return False
        token = self._tokens[at]
        if word in _ARTICLES:
            if self._is_loose:
                return token.key in _ARTICLES or (self._is_idiom and token.tag in ("DT", "PRP$"))
            return token.key in (("the",) if word == "the" else ("a", "an"))
        return word in (token.key, token.lemma)
