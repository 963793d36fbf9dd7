"""The dictionary words that a token or a span may be a form of."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from plainer.language import forms
from plainer.language.slot import Slot
from plainer.language.tokens import CONTENT_PARTS, Token
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.spellings import Spellings
from plainer.lexicon.wordnet import WordNet

_TAGGED = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_LINKING = ("preposition", "conjunction", "adverb", "saying")
_NEXT_BEST = {
    "noun": ("adjective", "verb", "adverb"),
    "verb": ("adjective", "noun"),
    "adjective": ("verb", "noun", "adverb"),
    "adverb": ("preposition", "conjunction", "adjective", "noun"),
}


class Headword(NamedTuple):
    lemma: str
    pos: str
    weight: float
    """How likely it is beside the others, before the sentence's meaning is weighed."""


class Headwords:
    def __init__(self, dictionary: Dictionary, wordnet: WordNet) -> None:
        self._dictionary, self._wordnet = dictionary, wordnet
        self.listed = lru_cache(maxsize=20_000)(self._as_listed)

    def of_word(self, tokens: Sequence[Token], at: int) -> list[Headword]:
        """The likeliest first. "abandoned" may be a verb and an adjective at once."""
        token = tokens[at]
        if (
            len(token.text) > 1
            and token.text.removesuffix("s").isupper()
            and (found := self._of_acronym(token))
        ):
            return found
        if token.pos == "name":
            return [] if token.text.isupper() else self._of_name(tokens, at)
        pos = _TAGGED.get(token.tag[:2])
        if pos is None:
            return self._of_function_word(token)
        found = [
            Headword(lemma, part, weight * (1 if self._dictionary.senses(lemma, part) else 0.3))
            for word, part, weight in self._possible(tokens, at, pos)
            if (lemma := self.listed(word, part))
        ]
        # The tagger's part of speech may be one that no dictionary has: "dwindled" is only ever a verb.
        stand_ins = (
            Headword(lemma, part, 1)
            for part in (pos, *_NEXT_BEST[pos])
            for word in (*self._wordnet.base_forms(token.key, part), token.key)
            if (lemma := self.listed(word, part))
        )
        return sorted(found, key=lambda each: -each.weight) or [
            each for each, _ in zip(stand_ins, range(1), strict=False)
        ]

    def of_slot(self, slot: Slot) -> list[Headword]:
        """Those of the whole span, or failing that of its one word with any article or preposition."""
        words, head = [token for token in slot.tokens if token.key[0].isalnum()], slot.head
        if len(words) > 1:
            spellings = (
                " ".join(token.lemma if token is head else token.key for token in words),
                " ".join(token.key for token in words),
            )
            for pos in dict.fromkeys((head.pos, *CONTENT_PARTS, *_LINKING)):
                if lemma := next(filter(None, (self.listed(form, pos) for form in spellings)), ""):
                    return [Headword(lemma, pos, 1)]
            if sum(token.pos != "other" for token in words) != 1:
                return []
        tokens = slot.sentence.tokens
        return self.of_word(tokens, tokens.index(words[0] if len(words) == 1 else head))

    def _possible(self, tokens: Sequence[Token], at: int, pos: str) -> Iterator[tuple[str, str, float]]:
        token = tokens[at]
        yield token.lemma, pos, 1
        if token.key == token.lemma:
            if pos == "adjective" and token.key.endswith(("ed", "ing")):
                yield forms.verb_lemma(token.key), "verb", 0.2
            elif pos == "adjective" and token.key.endswith("ly") and token.relation != "amod":
                yield (
                    token.key,
                    "adverb",
                    0.3 if any(each.head == at and each.relation == "cop" for each in tokens) else 3,
                )
            elif pos == "noun" and token.relation in ("compound", "amod"):
                yield token.key, "adjective", 0.2
        elif token.tag == "NNS":
            plural, singular = (self._uses(word, "noun") for word in (token.key, token.lemma))
            yield token.key, "noun", 3 if self._is_met_first(token) else min(3, (plural + 1) / (singular + 2))
        elif token.tag in ("VBG", "VBN"):
            relations = {each.relation for each in tokens if each.head == at}
            is_doing = bool(relations & {"obj", "obl:agent", "ccomp"}) or (
                "aux" in relations and "aux:pass" not in relations
            )
            if not is_doing:
                yield token.key, "adjective", 3 if token.relation == "amod" else 0.3
        elif token.tag in ("JJR", "JJS", "RBR", "RBS"):
            yield token.key, pos, 6 if self._uses(token.key, pos) > 2 else 0.3

    def _is_met_first(self, plural: Token) -> bool:
        """Whether it has a meaning of its own that is learned before the singular's, as "premises" has."""
        own, shared = (self._dictionary.senses(word, "noun") for word in (plural.key, plural.lemma))
        return bool(own and shared) and (own[0].cefr, own[0].age) < (shared[0].cefr, shared[0].age)

    def _of_acronym(self, token: Token) -> list[Headword]:
        keys = dict.fromkeys((token.key, token.key.replace(".", ""), token.text.removesuffix("s").lower()))
        entries = (
            entry for key in keys for entry in self._dictionary.entries(key) if "acronym" in entry.flags
        )
        return [Headword(entry.head.lower(), entry.pos, 1) for entry in entries][:1]

    def _of_name(self, tokens: Sequence[Token], at: int) -> list[Headword]:
        """Only one alone that always has a capital ("English") or has an article ("the Senate")."""
        token, before = tokens[at], tokens[max(0, at - 1) : at]
        if any(each.pos == "name" for each in (*before, *tokens[at + 1 : at + 2])):
            return []
        pos = "adjective" if token.tag == "JJ" else "noun"
        forms = self._wordnet.base_forms(token.key.rstrip("."), pos)
        lemma = forms[-1 if token.tag.endswith("S") else 0] if forms else ""
        has_capital = any(not each.lemma.islower() for each in self._wordnet.senses(lemma, pos)[:1])
        has_article = any(each.tag in ("DT", "PRP$") for each in before)
        return [Headword(lemma, pos, 1)] if lemma and (has_capital or has_article) else []

    def _of_function_word(self, token: Token) -> list[Headword]:
        """To WordNet, a word that counts or picks out a noun is an adjective."""
        if token.tag in ("CD", "DT", "PDT"):
            pos = (
                "adjective"
                if token.relation in ("nummod", "det", "compound") or token.tag != "CD"
                else "noun"
            )
            parts = [
                part for part in (pos, "noun") if token.key != "a" and self._wordnet.has(token.key, part)
            ]
        elif token.tag == "RP":
            parts = ["adverb"] * self._wordnet.has(token.key, "adverb")
        else:
            links = _LINKING[1::-1] if token.relation == "mark" else _LINKING[:2]
            parts = [part for part in links if self._dictionary.senses(token.key, part)]
        return [Headword(token.key, part, 1) for part in parts[:1]]

    def _as_listed(self, word: str, pos: str) -> str:
        """A compound is listed in only one way, open, hyphenated or closed, and some in one spelling."""
        spellings = [
            word,
            word.replace("-", " "),
            word.replace(" ", "-"),
            word.replace("-", "").replace(" ", ""),
        ]
        spellings += filter(None, [Spellings.load().twin(word)])
        for knows in (self._dictionary.senses, self._wordnet.has):
            if found := next((each for each in dict.fromkeys(spellings) if knows(each, pos)), ""):
                return found
        return ""

    def _uses(self, lemma: str, pos: str) -> int:
        return sum(listing.uses for listing in self._wordnet.listings(lemma, pos))
