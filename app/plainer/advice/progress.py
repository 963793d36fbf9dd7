"""How far an article is from its reader: length, reading grade and words known."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from plainer.article.readers import CEFR_LEVELS, Reader
from plainer.language.syllables import count_syllables
from plainer.language.tokens import Sentence, Token
from plainer.language.words import find_words, is_address, key_of
from plainer.lexicon.norms import Norms

KNOWN_TARGET = 0.95
_YOUNGEST, _OLDEST = 4, 12
_LONGEST_HEADING = 12
# OneStopEnglish's elementary and intermediate rewrites, as shares of their originals' length.
_ELEMENTARY_LENGTH, _INTERMEDIATE_LENGTH = 0.65, 0.82


@dataclass(frozen=True, slots=True)
class Band:
    """One bar of the chart: the words learned at one age or level."""

    label: str
    count: int
    above_reader: bool


@dataclass(frozen=True, slots=True)
class Progress:
    length: int
    grade: float
    known_share: float
    changes_needed: int
    """How many more words must be replaced or explained to reach `KNOWN_TARGET`."""
    bands: tuple[Band, ...]


def measure(
    sentences: Sequence[Sentence], norms: Norms, reader: Reader, known: Collection[str] = ()
) -> Progress:
    """`known` holds words, lemmas and phrases that this reader knows whatever their norms say."""
    phrases = _by_first_word(known)
    levels = Counter(level for sentence in sentences for level in _levels(sentence, norms, reader, phrases))
    total = levels.total()
    within_reach = sum(count for level, count in levels.items() if level <= reader.knows)
    return Progress(
        length=sum(map(sentence_length, sentences)),
        grade=reading_grade(sentences),
        known_share=within_reach / total if total else 1.0,
        changes_needed=max(0, math.ceil(round(KNOWN_TARGET * total, 6)) - within_reach),
        bands=_bands(levels, reader),
    )


def _is_counted(key: str) -> bool:
    return key[0].isalnum() and key != "n't"


def count_words(text: str) -> int:
    """The length of a text, without tagging it. Numbers count; addresses and marks do not."""
    words = (text[start:end] for start, end in find_words(text))
    return sum(_is_counted(key_of(word)) and not is_address(word) for word in words)


def _words(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if _is_counted(token.key) and not is_address(token.text)]


def sentence_length(sentence: Sentence) -> int:
    return len(_words(sentence.tokens))


def reading_grade(sentences: Sequence[Sentence]) -> float:
    """The Flesch-Kincaid grade (Kincaid et al. 1975), leaving out headings."""
    worded = [(sentence, words) for sentence in sentences if (words := _words(sentence.tokens))]
    prose = [words for sentence, words in worded if _has_stop(sentence) or len(words) > _LONGEST_HEADING]
    prose = prose or [words for _, words in worded]
    if not prose:
        return 0.0
    length = sum(map(len, prose))
    syllables = sum(count_syllables(word.key) for words in prose for word in words)
    return max(0.0, 0.39 * length / len(prose) + 11.8 * syllables / length - 15.59)


def _has_stop(sentence: Sentence) -> bool:
    return any(token.key[-1] in ".!?" for token in sentence.tokens[-4:])


def _by_first_word(known: Collection[str]) -> dict[str, list[list[str]]]:
    phrases: dict[str, list[list[str]]] = {}
    for phrase in known:
        if keys := [key_of(phrase[start:end]) for start, end in find_words(phrase)]:
            phrases.setdefault(keys[0], []).append(keys)
    return phrases


def _levels(
    sentence: Sentence, norms: Norms, reader: Reader, known: dict[str, list[list[str]]]
) -> Iterator[int]:
    """The age or level of each word but names and numbers. A word in `known` is no later than the reader."""
    tokens = [token for token in sentence.tokens if token.key not in ("*", "_")]
    known_until = 0
    for at, token in enumerate(tokens):
        for phrase in (*known.get(token.key, ()), *known.get(token.lemma, ())):
            run = tokens[at : at + len(phrase)]
            if len(run) == len(phrase) and all(
                key in (each.key, each.lemma) for key, each in zip(phrase, run, strict=True)
            ):
                known_until = max(known_until, at + len(phrase))
        is_number = token.tag == "CD" or any(map(str.isdigit, token.key))
        if token.is_word and token.key != "n't" and token.pos != "name" and not is_number:
            # What is left of "won't" and "can't" is no word.
            is_stub = at + 1 < len(tokens) and tokens[at + 1].key == "n't"
            level = round(reader.level(norms.of("not" if is_stub else token.key)))
            yield min(level, int(reader.knows)) if at < known_until else level


def _bands(levels: Counter[int], reader: Reader) -> tuple[Band, ...]:
    if reader.family == "learner":
        labels = dict(enumerate(CEFR_LEVELS, start=1))
    else:
        oldest = max(_OLDEST, int(reader.knows) + 1)
        labels = {age: str(age) for age in range(_YOUNGEST, oldest)} | {oldest: f"{oldest}+"}
    counts = Counter[int]()
    for level, count in levels.items():
        counts[min(max(level, min(labels)), max(labels))] += count
    return tuple(Band(label, counts[level], level > reader.knows) for level, label in labels.items())


def chart_title(reader: Reader) -> str:
    return "Words by level" if reader.family == "learner" else "Words by age learned"


def suggested_length(original_length: int, reader: Reader) -> int:
    """A first target, from how much teachers cut for such a reader. A short text is left at its length."""
    if original_length < 50:
        return original_length
    share = _ELEMENTARY_LENGTH + max(0.0, reader.ease) * (_INTERMEDIATE_LENGTH - _ELEMENTARY_LENGTH)
    return round(original_length * share / 10) * 10
