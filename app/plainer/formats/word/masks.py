"""Hides note marks, pictures and raised figures behind other characters, for comparing two texts.

Unmasked, "began" and its note mark "12" would be one word, and so would "10" and its power.
"""

import re
from dataclasses import replace

from plainer.article.article import Article
from plainer.article.edits import edit_between
from plainer.article.structure import Inline
from plainer.article.work import Work
from plainer.formats.word.pieces import OBJECTS, PICTURE, Piece

_OBJECTS, _RAISED, _LOWERED = 0xF0000, 0x100000, 0x108000
"""Ranges of private characters."""
_MOST_OBJECTS, _MOST_SHIFTED = 0xFFFD, 0x7FFD
_OBJECT = re.compile(f"([{chr(_OBJECTS)}-{chr(_OBJECTS + _MOST_OBJECTS)}])\\1*")


class Masks:
    """Each keeps the text's length. Only the marks and pictures that are in `original` have one."""

    def __init__(self, original: Article) -> None:
        self._known: dict[tuple[str, str], tuple[str, str]] = {}
        for span in original.spans:
            if span.kind in OBJECTS:
                mask = chr(_OBJECTS + len(self._known) % _MOST_OBJECTS)
                self._known.setdefault((span.kind, span.target), (mask, original.text[span.start : span.end]))

    def of_piece(self, piece: Piece) -> str:
        return self._known[next(key for key in piece.kinds.items() if key[0] in OBJECTS)][0]

    def objects(self, article: Article) -> str:
        """With marks and pictures masked."""
        return self._masked(article, shifted=False)

    def everything(self, article: Article) -> Article:
        """With raised and lowered text masked too."""
        return replace(article, text=self._masked(article, shifted=True))

    def _masked(self, article: Article, *, shifted: bool) -> str:
        characters = list(article.text)
        for span in article.spans if shifted else ():
            if span.kind in ("raised", "lowered", "note mark"):
                first = _LOWERED if span.kind == "lowered" else _RAISED
                for at, character in enumerate(article.text[span.start : span.end], span.start):
                    if not character.isspace() and ord(character) < _MOST_SHIFTED:
                        characters[at] = chr(first + ord(character))
        for span in article.spans:
            if mask := self._mask(span, article.text):
                characters[span.start : span.start + len(mask)] = mask
        return "".join(characters)

    def _mask(self, span: Inline, text: str) -> str:
        if (span.kind, span.target) not in self._known:
            return ""
        mask, label = self._known[span.kind, span.target]
        shown = text[span.start : span.end]
        # A mark that lost a digit still stands for its note. What was typed into one is text.
        return mask * len(shown if shown in label else shown[: edit_between(shown, label).start])


def masked_work(work: Work, masks: Masks) -> Work:
    source = replace(work.source, article=masks.everything(work.source.article))
    return replace(work, source=source, article=masks.everything(work.article))


def without_identity(masked: str) -> str:
    """Each mask of a mark or picture as the same character, since notes are numbered afresh."""
    return _OBJECT.sub(PICTURE, masked)
