"""Finds an article's misspellings, in its own US or UK spelling."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from plainer.advice.spelling.corrections import Corrector
from plainer.article.edits import Span
from plainer.language.english import tally_words
from plainer.language.recent import RecentResults
from plainer.language.sentences import find_sentences, paragraph_spans
from plainer.language.words import find_words, is_address, key_of
from plainer.lexicon.norms import Norms
from plainer.lexicon.spellings import Spellings, Variety
from plainer.lexicon.word_list import WordList
from plainer.lexicon.wordnet import WordNet

Doubt = Literal["slip", "opening slip", "name", "us", "uk"]

_PART = re.compile(r"[^-\u2010\u2011]+")
_BESIDE_NAME = re.compile(r",? [A-Z]|['’]s\b")
_ENGLISH = re.compile(r"\b(?:the|and|of|to|is|are|it|that|with|have|has|they|you|this)\b", re.IGNORECASE)
"""A sentence with one of these is English, however badly it is spelt."""
_SLIPS = ("slip", "opening slip")
_FEWEST_TELLING = 2
_FEWEST_FOREIGN = 4


class Misspelling(NamedTuple):
    start: int
    end: int
    key: str
    variety: Variety | None = None
    """The article's own, if the word is right only in the other."""


class _Doubtful(NamedTuple):
    start: int
    end: int
    key: str
    doubt: Doubt


class Speller:
    def __init__(self, norms: Norms, wordnet: WordNet) -> None:
        self._norms, self._words, self._twins = norms, WordList.load(), Spellings.load()
        self._corrector = Corrector(self._words, norms, wordnet)
        self._paragraphs = RecentResults(lambda paragraphs: map(self._doubtful, paragraphs))
        self._doubt = lru_cache(maxsize=50_000)(self._doubt_about)
        self._standing = lru_cache(maxsize=50_000)(self._words.standing)
        self._variety = lru_cache(maxsize=2)(lambda text: _clear_variety(text, self._doubts_in(text)))
        self._all = lru_cache(maxsize=2)(self._find)

    def misspellings(self, text: str, allowed: Collection[str] = ()) -> list[Misspelling]:
        """In text order. `allowed` holds the keys of words that are right whatever the list says."""
        found = self._all(text)
        return [
            each for each in found if each.key not in allowed and each.key.removesuffix("s") not in allowed
        ]

    def may_hold_a_slip(self, words: str) -> bool:
        """A quick look at a few words, without the article around them."""
        parts = (words[start:end] for start, end in _checked_words(words))
        return any(self._is_in_question(part) and self._doubt(part) in _SLIPS for part in parts)

    def prepare(self, text: str) -> Iterator[int]:
        """Does the slow work a paragraph at a time, and says how far it has come."""
        spans = paragraph_spans(text)
        self._paragraphs.make_room(len(spans))
        for start, end in spans:
            self._paragraphs.of([text[start:end]])
            yield end

    def corrections(self, text: str, misspelling: Misspelling) -> list[str]:
        """Best first, in lower case, and in the article's own spelling."""
        start, end, key, variety = misspelling
        if variety:
            return [self._twins.twin(key) or key]
        before = re.search(r"(\w+) $", text[max(0, start - 40) : start])
        after = re.match(r" (\w+)", text[end : end + 40])
        ranked = self._corrector.ranked(
            key, *(key_of(found[1]) if found else "" for found in (before, after))
        )
        own = self._variety(text)
        respelled = (
            self._twins.twin(word) if own and self._is_foreign(word, own) else word for word in ranked
        )
        return [word for word in dict.fromkeys(respelled) if word]

    def _is_foreign(self, key: str, variety: Variety) -> bool:
        return self._variety_of(key) not in (None, variety)

    def _variety_of(self, key: str) -> Variety | None:
        standing, twin = self._standing(key), self._twins.twin(key)
        if twin and (standing == "us" or standing == "uk") and self._twins.respell(twin, standing) == key:
            return standing
        return None

    def _find(self, text: str) -> list[Misspelling]:
        doubts = self._doubts_in(text)
        own = _clear_variety(text, doubts)
        capitals = Counter(each.key for each in doubts if each.doubt != "slip")
        terms = {each.key for each in doubts if _is_quoted_alone(text, each)}
        found = []
        for start, end, key, doubt in doubts:
            if (doubt == "slip" and key not in terms) or (doubt == "opening slip" and capitals[key] == 1):
                found.append(Misspelling(start, end, key))
            elif own and doubt in ("us", "uk") and doubt != own:
                found.append(Misspelling(start, end, key, own))
        return found

    def _doubts_in(self, text: str) -> list[_Doubtful]:
        spans = paragraph_spans(text)
        found = self._paragraphs.of([text[start:end] for start, end in spans])
        return [
            _Doubtful(span.start + each.start, span.start + each.end, *each[2:])
            for span, doubts in zip(spans, found, strict=True)
            for each in doubts
        ]

    def _doubtful(self, paragraph: str) -> list[_Doubtful]:
        return [
            _Doubtful(start + each.start, start + each.end, *each[2:])
            for start, end in find_sentences(paragraph)
            for each in self._in_sentence(paragraph[start:end])
        ]

    def _in_sentence(self, sentence: str) -> Iterator[_Doubtful]:
        spans = [
            span for span in _checked_words(sentence) if self._is_in_question(sentence[span.start : span.end])
        ]
        if len(spans) > 1 and not _ENGLISH.search(sentence):
            tally = tally_words(sentence, self._norms)
            if tally.is_foreign and tally.other >= _FEWEST_FOREIGN:
                return
        opening = next((at for at, character in enumerate(sentence) if character.isalnum()), 0)
        for start, end in spans:
            word = sentence[start:end]
            may_be_name = not word.islower() and (start != opening or _BESIDE_NAME.match(sentence, end))
            if doubt := "name" if may_be_name else self._doubt(word):
                yield _Doubtful(start, end, key_of(word), doubt)

    def _is_in_question(self, word: str) -> bool:
        return self._standing(key_of(word)) not in ("word", "name")

    def _doubt_about(self, word: str) -> Doubt | None:
        key = key_of(word)
        if self._standing(key) in ("us", "uk"):
            return self._variety_of(key) if word.islower() else None
        if word.islower():
            return "slip" if self._corrector.is_slip(key) else None
        return "opening slip" if word.istitle() and self._corrector.is_slip_and_no_name(key) else "name"


def _checked_words(sentence: str) -> Iterator[Span]:
    """Words and the parts of compounds, but no address, code, unit, or word with an accent."""
    for start, end in find_words(sentence):
        word = sentence[start:end]
        if not word[0].isalpha() or is_address(word) or sentence.startswith(("n't", "n’t", "nʼt"), end):
            continue
        if {sentence[start - 1 : start], sentence[end : end + 1]} & set("_\\=*<>{}"):
            continue
        parts = [Span(0, len(word))] if "\n" in word or "\u00ad" in word else _parts(word)
        for first, last in parts:
            part = word[first:last].replace("\u00ad", "")
            is_plain = key_of(part).isalpha() and all(each.isascii() or not each.isalpha() for each in part)
            if is_plain and len(part) > (3 if len(parts) > 1 else 1) and (len(parts) == 1 or word.islower()):
                yield Span(start + first, start + last)


def _parts(word: str) -> list[Span]:
    return [Span(*part.span()) for part in _PART.finditer(word)]


def _is_quoted_alone(text: str, word: _Doubtful) -> bool:
    """The writer is showing the reader a strange word."""
    return text.endswith(("“", "‘", '"'), 0, word.start) and text.startswith(("”", "’", '"'), word.end)


def _clear_variety(text: str, doubts: list[_Doubtful]) -> Variety | None:
    """None unless one has at least two different words on its side, and twice the other's. £ is a word."""
    us, uk = (len({each.key for each in doubts if each.doubt == variety}) for variety in ("us", "uk"))
    uk += "£" in text
    if max(us, uk) < max(_FEWEST_TELLING, 2 * min(us, uk)):
        return None
    return "us" if us > uk else "uk"
