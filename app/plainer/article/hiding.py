"""Finds each stretch of an article that its prose leaves out, or shows as something else."""

import html
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from plainer.article.edits import Span
from plainer.article.raised import off_the_line
from plainer.article.structure import NOT_PROSE, Block, Inline

Role = Literal["opener", "closer", "label", "note mark", "wall", "escape", "stand-in", "other"]

_ENTITY = re.compile(r"&#?\w+;")
_LINE_END = re.compile(r"\r\n?")
_FILLED_LINE = re.compile(r"[^\r\n]+")
_INNER_QUOTES = str.maketrans('“”«»"\n', "‘’‘’' ")


class Hidden(NamedTuple):
    """A label heads its line. A wall is a line that is not prose, or a cell's edge: no edit crosses it."""

    start: int
    end: int
    role: Role
    shown: str = ""
    partner: Span | None = None
    """The other half of an opener or closer."""


def hidden_parts(text: str, blocks: Sequence[Block], spans: Sequence[Inline]) -> tuple[str, list[Hidden]]:
    """The text with some characters swapped one for one, and the stretches in order."""
    found = _not_prose(text, [_as_note(text, span) for span in spans])
    found += [Hidden(*end.span(), "stand-in", "\n") for end in _LINE_END.finditer(text)]
    if not spans and all(block == blocks[0] == Block() for block in blocks):
        return text, found
    visible = _blanked(text, found)
    lines = _lines(text)
    characters = list(text)
    for span in spans:
        if span.kind in ("raised", "lowered"):
            characters[span.start : span.end] = (
                _off_the_line(each, span) for each in text[span.start : span.end]
            )
    for (line, block), (following, later) in pairwise(zip(lines, blocks, strict=True)):
        if (
            _is_boundary(block, later)
            and visible[slice(*line)].strip()
            and visible[slice(*following)].strip()
        ):
            found.append(Hidden(following.start, following.start, "stand-in", "\n"))
    for quotation in _quotations(visible, lines, blocks, spans):
        found += [Hidden(at, at, "stand-in", mark) for at, mark in zip(quotation, "“”", strict=True)]
        characters[slice(*quotation)] = "".join(characters[slice(*quotation)]).translate(_INNER_QUOTES)
    return "".join(characters), sorted(found, key=lambda part: (part.start, part.end))


def _off_the_line(character: str, span: Inline) -> str:
    written = off_the_line(character, span.kind)
    return written if len(written) == 1 and not character.isalpha() else character


def _as_note(text: str, span: Inline) -> Inline:
    """Raised letters point to a note, and would run on from their word. The "st" of "1st" should."""
    is_letters = span.kind == "raised" and text[span.start : span.end].isalpha()
    follows_word = is_letters and text[span.start - 1 : span.start].isalpha()
    return Inline(span.start, span.end, "note mark") if follows_word else span


def _lines(text: str) -> list[Span]:
    ends = [-1, *(found.start() for found in re.finditer("\n", text)), len(text)]
    return [Span(before + 1, end) for before, end in pairwise(ends)]


def _blanked(text: str, parts: Sequence[Hidden]) -> str:
    characters = list(text)
    for part in parts:
        if not part.shown.strip():
            characters[part.start : part.end] = " " * (part.end - part.start)
    return "".join(characters)


def _not_prose(text: str, spans: Sequence[Inline]) -> list[Hidden]:
    parts = list(_parts(text, spans))
    found: list[Hidden] = []
    at = 0
    for line in _FILLED_LINE.finditer(text) if parts else ():
        first = at
        while at < len(parts) and parts[at].start < line.end():
            at += 1
        if first < at:
            found += _in_line(text, Span(*line.span()), parts[first:at])
    return found


def _in_line(text: str, line: Span, parts: list[Hidden]) -> list[Hidden]:
    edges = [line.start, *(edge for part in parts for edge in (part.start, part.end)), line.end]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if not "".join(gaps).strip():
        return [Hidden(*line, "wall")]
    count = 0
    while count < len(parts) and parts[count].role == "label" and not gaps[count].strip():
        count += 1
    rest = [part._replace(role="other") if part.role == "label" else part for part in parts[count:]]
    if not count:
        return rest
    gap = gaps[count]
    return [Hidden(line.start, parts[count - 1].end + len(gap) - len(gap.lstrip()), "label"), *rest]


def _parts(text: str, spans: Sequence[Inline]) -> Iterator[Hidden]:
    """In order, with none inside another or across a line end."""
    halves = _halves(spans)
    done = 0
    for span in sorted((each for each in spans if each.kind in NOT_PROSE), key=lambda s: (s.start, -s.end)):
        for piece in _FILLED_LINE.finditer(text, max(span.start, done), span.end):
            yield halves.get(Span(*piece.span())) or _part(piece, span)
        done = max(done, span.end)


def _part(piece: re.Match[str], span: Inline) -> Hidden:
    start, end, words = *piece.span(), piece[0]
    if span.kind == "code":
        return Hidden(start, end, "stand-in", f"`{zlib.crc32(words.encode(errors='replace')):x}`")
    if span.kind != "markup":
        return Hidden(start, end, "note mark" if span.kind == "note mark" else "other")
    if _ENTITY.fullmatch(words):
        return Hidden(start, end, "stand-in", html.unescape(words))
    if words.strip() == "|":
        return Hidden(start, end, "wall", "\n\n")
    if words.lower().startswith("<br"):
        return Hidden(start, end, "stand-in", "\n")
    return Hidden(start, end, "escape" if words == "\\" else "label")


def _halves(spans: Sequence[Inline]) -> dict[Span, Hidden]:
    """The marks on each side of bold words, a link and the like."""
    markup = [Span(span.start, span.end) for span in spans if span.kind == "markup"]
    by_end, by_start = {span.end: span for span in markup}, {span.start: span for span in markup}
    halves = {}
    for span in spans:
        opener, closer = by_end.get(span.start), by_start.get(span.end)
        if span.kind not in NOT_PROSE and opener and closer:
            halves[opener] = Hidden(*opener, "opener", partner=closer)
            halves[closer] = Hidden(*closer, "closer", partner=opener)
    return halves


def _is_boundary(block: Block, following: Block) -> bool:
    """Whether the file says that no sentence runs from one line to the next."""
    if block.fixed or block.heading or following.heading:
        return True
    are_apart = any(each.depth or each.quoted or each.place != "body" for each in (block, following))
    return are_apart and not following.continues


def _quotations(
    visible: str, lines: Sequence[Span], blocks: Sequence[Block], spans: Sequence[Inline]
) -> Iterator[Span]:
    """Each paragraph's quoted words, with none inside another."""
    found = [Span(span.start, span.end) for span in spans if span.kind == "quotation"]
    for number, (line, block) in enumerate(zip(lines, blocks, strict=True)):
        if block.quoted and block.continues and number and blocks[number - 1].quoted:
            found[-1] = Span(found[-1].start, line.end)
        elif block.quoted:
            found.append(line)
    done = 0
    for start, end in sorted(found, key=lambda span: (span.start, -span.end)):
        words = visible[max(start, done) : end]
        if words.strip():
            yield Span(end - len(words.lstrip()), end - len(words) + len(words.rstrip()))
        done = max(done, end)
