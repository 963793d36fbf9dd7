"""Warnings about an edit that is legal, but may mislead the reader."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from plainer.advice.proposals import Caution
from plainer.article.edits import Edit, Span
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence, Token
from plainer.language.words import find_words, key_of

_SHORTEST_SPEECH = 3
"""Words. Fewer in quotation marks are a term or a title, unless they end like a sentence."""
_EXCERPT = 40
_NEAR = 2
"""Sentences."""
_EDITORS_NOTE = re.compile(r"\[[^][]*\]")
NEEDS_NO_INTRODUCTION = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april may june july
    august september october november december dr miss mr mrs ms prof professor sir""".split()
)
_quotations = lru_cache(maxsize=2)(find_quotations)


class _Mentions:
    """Names as a reader would know them again: "Ada Osei" as "Osei" or "Ada", but not as "Kofi Osei"."""

    def __init__(self, names: Iterable[Sequence[Token]]) -> None:
        self._whole: set[tuple[str, ...]] = set()
        self._ends: set[tuple[str, ...]] = set()
        for name in names:
            self.add(name)

    def add(self, name: Sequence[Token]) -> None:
        self._whole.add(tuple(token.key for token in name))
        self._ends |= _ends(name)

    def __contains__(self, name: Sequence[Token]) -> bool:
        return tuple(token.key for token in name) in self._ends or not self._whole.isdisjoint(_ends(name))


def cautions(text: str, edit: Edit, sentences: Sequence[Sentence] = ()) -> list[Caution]:
    """What the editor should know about making `edit` to `text`. Names are found only in `sentences`."""
    names = (Caution("name", message) for message in _lost_names(edit, sentences))
    return [*names, *(Caution("quotation", message) for message in _changed_quotations(text, edit))]


def _lost_names(edit: Edit, sentences: Sequence[Sentence]) -> Iterator[str]:
    first = bisect_right(sentences, edit.start, key=lambda sentence: sentence.end)
    last = bisect_right(sentences, edit.end, key=lambda sentence: sentence.start)
    kept = set(_keys(edit.text))
    lost = [
        name
        for name in names_in(sentences[first:last])
        if edit.start <= name[0].start and name[-1].end <= edit.end and name[-1].key not in kept
    ]
    if not lost:
        return
    names = list(names_in(sentences))
    earlier = _Mentions(name for name in names if name[-1].end <= edit.start)
    later = _Mentions(name for name in names if name[0].start >= edit.end)
    for name in lost:
        if name not in earlier and name in later:
            shown = " ".join(token.text for token in name)
            yield f"This removes the first mention of {shown}, which comes up later."
        earlier.add(name)
    people = [name for name in lost if any(token.relation == "flat" for token in name)]
    if (
        people
        and not edit.text.strip()
        and (pronoun := _first_pronoun(sentences[first : last + _NEAR], edit.end))
    ):
        shown = " ".join(token.text for token in people[-1])
        yield f"This removes {shown}, who may be the “{pronoun}” that follows."


def _first_pronoun(sentences: Sequence[Sentence], start: int) -> str:
    """A "he" or "she" from `start` on, unless another person is named before it."""
    for token in (token for each in sentences for token in each.tokens if token.start >= start):
        if token.key in ("he", "she"):
            return token.key
        if token.pos == "name" and token.relation in ("flat", "nsubj", "nsubj:pass"):
            break
    return ""


def names_in(sentences: Sequence[Sentence]) -> Iterator[list[Token]]:
    for sentence in sentences:
        for is_name, run in groupby(sentence.tokens, key=lambda token: token.pos == "name"):
            name = [token for token in run if token.key not in NEEDS_NO_INTRODUCTION]
            if is_name and any(token.tag.startswith("NN") for token in name):
                yield name


def _ends(name: Sequence[Token]) -> set[tuple[str, ...]]:
    keys = tuple(token.key for token in name)
    return {part for at in range(len(keys)) for part in (keys[: at + 1], keys[at:])}


def _keys(text: str) -> list[str]:
    keys = (key_of(text[start:end]) for start, end in find_words(text))
    return [key for key in keys if key[-1].isalnum()]


def _changed_quotations(text: str, edit: Edit) -> Iterator[str]:
    quotations = _quotations(text)
    first = bisect_right(quotations, edit.start, key=lambda span: span.end)
    last = bisect_right(quotations, edit.end - 1, key=lambda span: span.start)
    for quotation in quotations[first:last]:
        words = text[quotation.start : quotation.end]
        is_speech = len(words.split()) >= _SHORTEST_SPEECH or words[-2:-1] in ",.!?"
        if is_speech and _alters(text, edit, quotation):
            shown = " ".join(words.strip("\"“”‘’'«»,").split())
            shown = shown if len(shown) <= _EXCERPT else shown[:_EXCERPT].rpartition(" ")[0] + "…"
            yield (
                f"This changes a direct quotation: “{shown}”. "
                "Explain the word, or report the speech without quotation marks."
            )


def _alters(text: str, edit: Edit, quotation: Span) -> bool:
    """Cutting a whole quotation, moving its punctuation and adding [an editor's note] misquote nobody."""
    if edit.start <= quotation.start and quotation.end <= edit.end:
        return not _is_whole_or_absent(text[quotation.start : quotation.end], edit.text)
    start, end = min(quotation.start, edit.start), max(quotation.end, edit.end)
    changed = text[start : edit.start] + edit.text + text[edit.end : end]
    old, new = (_keys(_EDITORS_NOTE.sub("", words)) for words in (text[start:end], changed))
    return bool(new) and new != old


def _is_whole_or_absent(quotation: str, replacement: str) -> bool:
    new = [_keys(replacement[start:end]) for start, end in find_quotations(replacement)]
    return not new or _keys(quotation) in new
