"""Makes a candidate of what the sentence model wrote, in the article's own punctuation and spelling."""

import re
from collections.abc import Sequence

from plainer.advice.proposals import Caution
from plainer.advice.rewrites.candidate import Candidate
from plainer.article.edits import Span
from plainer.lexicon.spellings import Spellings

REWORDED = "Reworded"
_MISQUOTES = Caution("quotation", "Changes the words of a direct quotation.")
_UNQUOTES = Caution("quotation", "Reports a direct quotation in other words.")
_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"[.!?…:;,]?(?=[\"”’')\]]*$)")
_OPENING_MARK = re.compile(r"(?<![^\s(\[–—])[\"']")
_CURLY = re.compile("[“”‘’]")
_STRAIGHTENED = str.maketrans("“”‘’", "\"\"''")
_SIGNS = re.compile(r"[^\w\s.,;:!?'\"“”‘’-]")


def candidate_from(words: str, text: str, sentence: Span, quotations: Sequence[Span]) -> Candidate | None:
    """None unless it can stand where the sentence stood. Nobody vouches for its meaning yet."""
    original = text[sentence.start : sentence.end]
    words = _respelled(_with_marks_of(text, " ".join(words.split())), original, text)
    words = _ended_like(original, _with_loose_marks(original, words))
    has_new_signs = not set(_SIGNS.findall(words)) <= {*original, "%"}
    if not _WORD.search(words) or has_new_signs or _unclosed(words) != _unclosed(original):
        return None
    if ("?" in words) != ("?" in original) or _open_brackets(words) != _open_brackets(original):
        return None
    said = _pieces(text, sentence, quotations)
    is_quoted = '"' in words.translate(_STRAIGHTENED) or '"' not in original.translate(_STRAIGHTENED)
    if all(_letters(each) in _letters(words) for each in said):
        is_same = _quotation_marks(words) == _quotation_marks(original)
        if is_same and all(each[1:-2] in words for each in said):
            return Candidate(words, (REWORDED,), False, is_written=True)
        if is_quoted:
            cautions = (Caution("quotation", "Changes the punctuation of a direct quotation."),)
            return Candidate(words, (REWORDED,), False, cautions, is_written=True)
    return Candidate(words, (REWORDED,), False, (_MISQUOTES if is_quoted else _UNQUOTES,), is_written=True)


def _pieces(text: str, sentence: Span, quotations: Sequence[Span]) -> list[str]:
    parts = (text[max(start, sentence.start) : min(end, sentence.end)] for start, end in quotations)
    return [" ".join(part.split()) for part in parts]


def _letters(words: str) -> str:
    return " ".join(_WORD.findall(words.lower()))


def _quotation_marks(words: str) -> int:
    return words.translate(_STRAIGHTENED).count('"')


def _open_brackets(words: str) -> int:
    return words.count("(") - words.count(")")


def _unclosed(words: str) -> int:
    return words.count("“") - words.count("”") + words.count('"') % 2


def _with_marks_of(text: str, words: str) -> str:
    if not _CURLY.search(text):
        return words.translate(_STRAIGHTENED)
    if '"' in text:
        return words
    opened = _OPENING_MARK.sub(lambda mark: "“" if mark[0] == '"' else "‘", words)
    return opened.replace('"', "”").replace("'", "’")


def _with_loose_marks(original: str, words: str) -> str:
    """A sentence may open or close a longer quotation. The model tends to drop that mark, or to match it."""
    if _unclosed(original) and _quotation_marks(original) == 1:
        bare = words.strip('"“”')
        if original[0] in '"“':
            return original[0] + bare
        if original[-1] in '"”':
            return bare + original[-1]
    return words


def _ended_like(original: str, words: str) -> str:
    """A heading or a list item keeps its lack of a stop, and a lead-in its colon."""
    old, new = _ENDING.search(original), _ENDING.search(words)
    if old and new and old[0] in ("", ":", ";", ",") and new[0] == ".":
        words = words[: new.start()] + old[0] + words[new.end() :]
    is_ordinary = words[:1].isupper() and words.split()[0].lower() in original.lower().split()
    return words[0].lower() + words[1:] if original[0].islower() and is_ordinary else words


def _respelled(words: str, original: str, text: str) -> str:
    spellings, old = Spellings.load(), set(_WORD.findall(original))
    variety = spellings.variety_of(text)

    def respelled(word: re.Match[str]) -> str:
        if word[0] in old:
            return word[0]
        twin = spellings.twin(word[0])
        return twin if twin and twin in old else spellings.respell(word[0], variety)

    return _WORD.sub(respelled, words)
