"""Finds a sentence's idioms, phrasal verbs, wordy phrases and fixed terms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from plainer.language.chance_phrases import has_object, may_be_chance, opens_a_duration
from plainer.language.phrase_patterns import Match, Matcher, pattern_of
from plainer.language.tokens import Phrase, Token
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Dictionary, Entry
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer.networks.idioms import IdiomModel

_EVERYDAY_ZIPF = 4.6
"""A verb as common as this is followed by any preposition, in its plain sense."""
_LONGEST_COMPOUND = 3
_LONG_IDIOM = 5


class PhraseFinder:
    def __init__(self, dictionary: Dictionary, wordnet: WordNet, norms: Norms, idioms: IdiomModel) -> None:
        self._dictionary, self._wordnet, self._norms, self._idioms = dictionary, wordnet, norms, idioms
        self._with = lru_cache(maxsize=20_000)(dictionary.phrases_with)

    def find(self, tokens: Sequence[Token], states: FloatArray) -> list[Phrase]:
        """Those that are meant as phrases here. `states` has a row for each token."""
        found = [
            phrase
            for phrase in self.possible(tokens)
            if not phrase.is_idiom
            or self._idioms.is_figurative(phrase.head, self.is_often_literal(phrase), states, phrase.words)
        ]
        return [*found, *self._compounds(tokens), *_fixed(tokens)]

    def possible(self, tokens: Sequence[Token]) -> Iterator[Phrase]:
        """Every phrase of the dictionary that the grammar allows, literal idioms too."""
        words = dict.fromkeys(word for token in tokens for word in (token.key, token.lemma))
        for head in dict.fromkeys(head for word in words for head in self._with(word)):
            pattern = pattern_of(head)
            if not pattern.needed <= words.keys():
                continue
            for entry in self._dictionary.entries(head):
                if entry.number > 1:
                    continue
                is_idiom, is_verb = "idiom" in entry.flags, entry.pos == "verb"
                is_loose = is_idiom or (is_verb and "wordy" in entry.flags)
                for match in Matcher(
                    tokens, pattern, is_verb=is_verb, is_loose=is_loose, is_idiom=is_idiom
                ).matches():
                    if match.words and self._reads_as(entry, match, tokens):
                        yield Phrase(
                            head,
                            entry.pos,
                            *match,
                            is_idiom,
                            is_doubtful=self._is_doubtful(entry, match, tokens),
                        )

    def is_often_literal(self, phrase: Phrase) -> bool:
        """Few long idioms stand together by chance."""
        is_short = len(phrase.head.split()) < _LONG_IDIOM
        return is_short and "lit" in self._dictionary.senses(phrase.head, phrase.pos)[0].flags

    def _is_doubtful(self, entry: Entry, match: Match, tokens: Sequence[Token]) -> bool:
        if (
            "lit" in entry.flags
            or self._is_two_phrases(entry)
            or may_be_chance(entry.pos, match.words, tokens)
        ):
            return True
        if "idiom" in entry.flags:
            return len(match.words) < 3
        has_particle = any(tokens[at].relation == "compound:prt" for at in match.words)
        return (
            entry.pos == "verb"
            and self._is_everyday(tokens[match.words[0]])
            and not (has_particle or "wordy" in entry.flags)
        )

    def _is_two_phrases(self, entry: Entry) -> bool:
        """An adverb and a preposition, which only the parse tells apart: "all but over", "all but two"."""
        return all(self._dictionary.senses(entry.head, pos) for pos in ("adverb", "preposition"))

    def _is_everyday(self, verb: Token) -> bool:
        return self._norms.of(verb.lemma).family_zipf >= _EVERYDAY_ZIPF

    def _reads_as(self, entry: Entry, match: Match, tokens: Sequence[Token]) -> bool:
        """Whether these words are the phrase, and not neighbours by chance."""
        own = [tokens[at] for at in match.words]
        first, last = own[0], own[-1]
        if entry.head.islower() and any(token.pos == "name" for token in own):
            return False
        if len(own) < 2 and not match.fillers:
            return False
        if entry.pos == "verb":
            is_a_verb = any(token.tag.startswith("VB") for token in (first, last))
            if not is_a_verb or opens_a_duration(match.words, tokens):
                return False
            return "idiom" in entry.flags or len(own) > 3 or self._is_one_verb(entry, match, tokens)
        if entry.pos == "adverb" and self._is_two_phrases(entry) and has_object(match.words, tokens):
            return False
        is_as_listed = all(token.key in entry.head.lower() for token in own)
        if "idiom" in entry.flags:
            return is_as_listed or entry.pos in ("noun", "saying") or last.tag == "NNS"
        if entry.pos == "noun":
            is_joined = sum(token.head not in match.words or token.relation == "root" for token in own) == 1
            return (
                last.pos in ("noun", "name")
                and first.tag not in ("VB", "VBZ", "VBD", "VBP")
                and (is_joined or last.relation == "compound")
            )
        following = tokens[match.words[-1] + 1 :][:1]
        describes = last.relation in ("amod", "compound", "det", "nummod") and last.head > match.words[-1]
        goes_on = last.pos == "noun" and any(
            token.key == "of" or (entry.pos == "preposition" and token.tag in ("IN", ",", "."))
            for token in following
        )
        is_stranded = (
            entry.pos == "adverb" and last.relation in ("case", "mark") and last.head > match.words[-1]
        )
        return is_as_listed and (entry.pos == "adjective" or not (describes or goes_on or is_stranded))

    def _is_one_verb(self, entry: Entry, match: Match, tokens: Sequence[Token]) -> bool:
        if len(match.words) == 1:  # "pride oneself"
            return tokens[match.words[0]].pos == "verb"
        verb, then = match.words[:2]
        second, last = tokens[then], tokens[match.words[-1]]
        if tokens[verb].pos != "verb" or (last.tag == "TO" and "wordy" not in entry.flags):
            return False
        # "Ran up the hill" and "stepped forward" are only what their words say.
        is_special = (
            entry.cefr <= 2
            or not self._is_everyday(tokens[verb])
            or min(tokens[verb].metaphor, second.scores.metaphor) >= 0.4
        )
        if second.relation in ("compound:prt", "advmod"):
            return second.head == verb and (is_special or second.relation == "compound:prt")
        if second.relation not in ("case", "mark", "obl") or "wordy" in entry.flags:
            return (then == verb + 1 and second.tag != "IN") or "wordy" in entry.flags or "some" in entry.head
        relations = {token.relation for token in tokens if token.head == verb}
        is_stranded = second.head == verb
        takes_object = "obj" in relations or (
            tokens[verb].tag == "VBN" and ("aux" not in relations or "aux:pass" in relations)
        )
        if verb not in (second.head, tokens[second.head].head) or (
            takes_object and not is_stranded and "some" not in entry.head
        ):
            return False
        return is_special and not (second.key == "in" and self._is_everyday(tokens[verb]) and entry.cefr > 3)

    def _compounds(self, tokens: Sequence[Token]) -> Iterator[Phrase]:
        """WordNet knows many more terms than the dictionary explains."""
        for last, noun in enumerate(tokens):
            first = last - 1
            while noun.pos == "noun" and max(0, last - _LONGEST_COMPOUND + 1) <= first:
                token = tokens[first]
                if not (token.is_content and token.relation in ("compound", "amod") and token.head <= last):
                    break
                head = " ".join((*(each.key for each in tokens[first:last]), noun.lemma))
                if self._wordnet.has(head, "noun"):
                    yield Phrase(head, "noun", tuple(range(first, last + 1)))
                first -= 1


def _fixed(tokens: Sequence[Token]) -> Iterator[Phrase]:
    """Small words that the parse takes as one, such as "rather than"."""
    for first in {token.head for token in tokens if token.relation == "fixed"}:
        words = (
            first,
            *(at for at, token in enumerate(tokens) if (token.head, token.relation) == (first, "fixed")),
        )
        if words == tuple(range(first, first + len(words))):
            yield Phrase(" ".join(tokens[at].key for at in words), "preposition", words)


def without_overlaps(phrases: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """In text order. Of two that share a word, the longer stays, or else the earlier listed."""
    taken: set[int] = set()
    kept = []
    for phrase in sorted(phrases, key=lambda phrase: -len(phrase.words)):
        if taken.isdisjoint(phrase.words):
            taken.update(phrase.words)
            kept.append(phrase)
    return tuple(sorted(kept, key=lambda phrase: phrase.words))
