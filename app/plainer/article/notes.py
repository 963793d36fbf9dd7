"""The notes of a Word article that have lost their marks, and so will not be in its export."""

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.work import Work


def dropped_notes(work: Work) -> list[Span]:
    """Their lines. Where two notes share a sign, as asterisks may, both must have lost their marks."""
    if work.source.format != "word":
        return []
    signs, kept = _signs(work.source.article), _signs(work.article)
    lost = set(signs.values()) - {signs.get(key) for key in kept}
    lines, sign = [], ""
    for start, line, block in work.article.lines() if lost else ():
        if block.place == "note":
            sign = block.label if block.label and not block.depth else sign
            if sign in lost:
                lines.append(Span(start, start + len(line)))
    return lines


def _signs(article: Article) -> dict[str, str]:
    return {
        each.target: article.text[each.start : each.end] for each in article.spans if each.kind == "note mark"
    }
