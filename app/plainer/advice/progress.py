"""How far an article is from its reader: length, reading grade and words known."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from plainer.article.edits import Span
from plainer.article.figures import Band, Progress
from plainer.article.list_labels import TYPED_LABEL
from plainer.article.readers import CEFR_LEVELS, Reader
from plainer.article.stops import NOTE_MARK
from plainer.language.sentences import find_sentences
from plainer.language.syllables import count_syllables
from plainer.language.tokens import Sentence, Token
from plainer.language.words import find_words, is_address, key_of
from plainer.lexicon.norms import Norms

_YOUNGEST, _OLDEST = 4, 12
_LONGEST_HEADING = 12
_NOTE_MARKS = re.compile(rf"{NOTE_MARK}|(?<=[a-z]{{4}}\.)\d{{1,3}}$")
# Tokens do not show the tab after these.
_LOOSE_LABEL = re.compile(r"[oØüvq]\s|(?:\d{1,3}(?:\.\d{1,3}){1,4}\.?|[IVX]{2,4}\.)\s(?=\s*[A-Z][a-z])")
_JOINT = re.compile("[/&⁄–]")


def measure(
    sentences: Sequence[Sentence], norms: Norms, reader: Reader, known: Collection[str] = ()
) -> Progress:
    """`known` holds words, lemmas and phrases that this reader knows whatever their norms say."""
    counted = [_words(sentence) for sentence in sentences]
    levels = Counter(level for _, level in _rated(sentences, counted, norms, reader, known))
    total = levels.total()
    within_reach = sum(count for level, count in levels.items() if level <= reader.knows)
    return Progress(
        length=sum(map(len, counted)),
        grade=_grade(sentences, counted),
        known_share=within_reach / total if total else 1.0,
        changes_needed=max(0, math.ceil(round(reader.known_share * total, 6)) - within_reach),
        bands=_bands(levels, reader),
    )


def unknown_words(
    sentences: Sequence[Sentence], norms: Norms, reader: Reader, known: Collection[str] = ()
) -> list[tuple[Token, int]]:
    """Each use that `measure` counts as unknown, with its age or level. For km/h it is the harder part."""
    rated = _rated(sentences, [_words(sentence) for sentence in sentences], norms, reader, known)
    return [(token, level) for token, level in rated if level > reader.knows]


def _rated(
    sentences: Sequence[Sentence],
    counted: Sequence[list[list[Token]]],
    norms: Norms,
    reader: Reader,
    known: Collection[str],
) -> Iterator[tuple[Token, int]]:
    phrases = _by_first_word(known)
    for sentence, words in zip(sentences, counted, strict=True):
        level_at = dict(_levels(sentence, norms, reader, phrases))
        for word in words:
            if parts := [(part, level_at[part.start]) for part in word if part.start in level_at]:
                yield max(parts, key=lambda part: part[1])


def count_words(text: str) -> int:
    """The length of a text, without tagging it. Numbers count; addresses, labels and marks do not."""
    sentences = (text[start:end] for start, end in find_sentences(text))
    return sum(len(_counted(sentence, find_words(sentence))) for sentence in sentences)


def _counted(sentence: str, spans: Sequence[Span]) -> list[list[int]]:
    """For each word, which of the spans are its parts. Most have one, but km/h has two."""
    label = TYPED_LABEL.match(sentence) or _LOOSE_LABEL.match(sentence)
    uncounted = {at for mark in _NOTE_MARKS.finditer(sentence) for at in range(*mark.span())}
    uncounted.update(range(label.end() if label else 0))
    words: list[list[int]] = []
    for number, (start, end) in enumerate(spans):
        key = key_of(sentence[start:end])
        if not key[0].isalnum() or key == "n't" or start in uncounted or is_address(sentence[start:end]):
            continue
        if words and _JOINT.fullmatch(sentence, spans[words[-1][-1]].end, start) and _joins(sentence, start):
            words[-1].append(number)
        else:
            words.append([number])
    return words


def _joins(sentence: str, start: int) -> bool:
    """A dash joins only figures, as in 10–12."""
    return sentence[start - 1] != "–" or (sentence[start - 2] + sentence[start]).isdigit()


def _words(sentence: Sentence) -> list[list[Token]]:
    tokens, pieces, done = sentence.tokens, [], sentence.start
    for token in tokens:
        pieces += [" " * (token.start - done), token.text.ljust(token.end - token.start)]
        done = token.end
    spans = [Span(token.start - sentence.start, token.end - sentence.start) for token in tokens]
    return [[tokens[number] for number in parts] for parts in _counted("".join(pieces), spans)]


def sentence_length(sentence: Sentence) -> int:
    return len(_words(sentence))


def reading_grade(sentences: Sequence[Sentence]) -> float:
    """The Flesch-Kincaid grade (Kincaid et al. 1975), leaving out headings."""
    return _grade(sentences, [_words(sentence) for sentence in sentences])


def _grade(sentences: Sequence[Sentence], counted: Sequence[list[list[Token]]]) -> float:
    worded = [(sentence, words) for sentence, words in zip(sentences, counted, strict=True) if words]
    prose = [words for sentence, words in worded if _has_stop(sentence) or len(words) > _LONGEST_HEADING]
    prose = prose or [words for _, words in worded]
    if not prose:
        return 0.0
    length = sum(map(len, prose))
    syllables = sum(max(count_syllables(part.key) for part in word) for words in prose for word in words)
    return max(0.0, 0.39 * length / len(prose) + 11.8 * syllables / length - 15.59)


def _has_stop(sentence: Sentence) -> bool:
    return any(token.key[-1] in ".!?" for token in sentence.tokens[2:][-4:] or sentence.tokens)


def _by_first_word(known: Collection[str]) -> dict[str, list[list[str]]]:
    phrases: dict[str, list[list[str]]] = {}
    for phrase in known:
        if keys := [key_of(phrase[start:end]) for start, end in find_words(phrase)]:
            phrases.setdefault(keys[0], []).append(keys)
    return phrases


def _levels(
    sentence: Sentence, norms: Norms, reader: Reader, known: dict[str, list[list[str]]]
) -> Iterator[tuple[int, int]]:
    """The start and level of each word but names and numbers. One in `known` is no later than the reader."""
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
            yield token.start, min(level, int(reader.knows)) if at < known_until else level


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
