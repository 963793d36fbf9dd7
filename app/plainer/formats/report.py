"""A one-file HTML report: figures, chart, the article before and after, and the glossary."""

from collections.abc import Iterator, Sequence
from html import escape

from plainer.advice.progress import count_words
from plainer.article.diff import Difference, word_diff
from plainer.article.figures import KNOWN_TARGET, Band, Progress, chart_title
from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.readers import reader_named
from plainer.article.structure import Block
from plainer.article.work import Work

_BAR_HEIGHT = 90
_STYLE = """
body { font: 16px/1.5 system-ui, "Segoe UI", sans-serif; color: #1f2430; background: #fff;
       max-width: 1100px; margin: 32px auto; padding: 0 24px }
h1 { font: bold 28px/1.25 Georgia, serif; margin-bottom: 4px }
h2 { font-size: 19px; margin: 36px 0 10px }
.note, caption, thead th { color: #565c69; font-size: 14px; text-align: left }
table { border-collapse: collapse }
th, td { padding: 6px 28px 6px 0; text-align: left; vertical-align: top }
thead th { border-bottom: 1px solid #d8d6d0 }
.chart { display: inline-table; margin: 0 40px 12px 0 }
.chart td, .chart th { padding: 0 3px; text-align: center; vertical-align: bottom; font: 12px/1.6 sans-serif }
.bar { width: 34px; background: #9db4d8; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.above { background: #e8a23a }
.article { width: 100%; table-layout: fixed }
.article td { font: 17px/1.6 Georgia, serif; white-space: pre-wrap; overflow-wrap: anywhere }
.article .heading { font-weight: bold }
del { background: #fde3e1; color: #8f1d14 }
ins { background: #dff0e2; color: #14572a }
dt { font-weight: bold }
dd { margin: 0 0 8px }
"""


def as_report(work: Work, figures: tuple[Progress, Progress] | None) -> str:
    """Without `figures`, the report gives lengths only, which need no model."""
    title = escape(work.title)
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
            f'<p class="note">Reader: {escape(reader_named(work.reader).title)}</p>',
            *_figures(work, figures),
            *(_charts(work, *figures) if figures else ()),
            *_article(work),
            *_glossary(work),
            "</body>\n</html>\n",
        ]
    )


def _figures(work: Work, figures: tuple[Progress, Progress] | None) -> Iterator[str]:
    lengths = [each.length for each in figures] if figures else map(count_words, (work.original, work.text))
    target = f"{work.target_length:,}" if work.target_length else "–"
    rows = [("Length in words", *(f"{length:,}" for length in lengths), target)]
    if figures:
        rows += [
            (
                "Reading grade",
                *(f"{each.grade:.1f}" for each in figures),
                f"{reader_named(work.reader).grade}",
            ),
            ("Words known", *(f"{each.known_share:.1%}" for each in figures), f"{KNOWN_TARGET:.0%}"),
            ("Changes still needed", *(f"{each.changes_needed:,}" for each in figures), "0"),
        ]
    yield "<h2>Figures</h2>\n<table>"
    yield "<thead><tr><th>Measure</th><th>Before</th><th>After</th><th>Target</th></tr></thead>"
    for name, *cells in rows:
        yield f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
    yield "</table>"


def _charts(work: Work, before: Progress, after: Progress) -> Iterator[str]:
    tallest = max((band.count for band in before.bands + after.bands), default=0) or 1
    yield f"<h2>{escape(chart_title(reader_named(work.reader)))}</h2>"
    for caption, progress in (("Before", before), ("After", after)):
        bars = "".join(_bar(band, tallest) for band in progress.bands)
        labels = "".join(f"<th>{escape(band.label)}</th>" for band in progress.bands)
        yield f'<table class="chart"><caption>{caption}</caption><tr>{bars}</tr><tr>{labels}</tr></table>'
    if first := next((band for band in after.bands if band.above_reader), None):
        yield f'<p class="note">The orange bars, from {escape(first.label)} on, are above this reader.</p>'


def _bar(band: Band, tallest: int) -> str:
    height = max(round(_BAR_HEIGHT * band.count / tallest), 1)
    classes = "bar above" if band.above_reader else "bar"
    return (
        f'<td style="height: {_BAR_HEIGHT + 22}px">{band.count:,}'
        f'<div class="{classes}" style="height: {height}px"></div></td>'
    )


def _article(work: Work) -> Iterator[str]:
    yield '<h2>Before and after</h2>\n<table class="article">'
    yield "<thead><tr><th>Before</th><th>After</th></tr></thead>"
    sides: tuple[Sequence[Block], ...] = work.source.article.blocks, work.article.blocks
    lines = [0, 0]
    for row in _rows(work.original, work.text):
        cells = []
        for side, html in enumerate(row):
            is_heading = html.strip() and sides[side][lines[side]].heading and "\n" not in html.rstrip("\n")
            cells.append(f"<td{' class=heading' if is_heading else ''}>{html.strip()}</td>")
            lines[side] += html.count("\n")
        if "".join(row).strip():
            yield f"<tr>{''.join(cells)}</tr>"
    yield "</table>"


def _rows(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Both texts as HTML, divided wherever both begin a paragraph."""
    left: list[str] = []
    right: list[str] = []
    done = 0
    for a, b, c, d in (*word_diff(old, new), Difference(len(old), len(old), len(new), len(new))):
        *ended, rest = old[done:a].split("\n")
        for line in ended:
            yield "".join([*left, escape(line), "\n"]), "".join([*right, escape(line), "\n"])
            left, right = [], []
        left += [escape(rest), _marked("del", old[a:b])]
        right += [escape(rest), _marked("ins", new[c:d])]
        if old[b - 1 : b] in ("", "\n") and new[d - 1 : d] in ("", "\n"):
            yield "".join(left), "".join(right)
            left, right = [], []
        done = b
    yield "".join(left), "".join(right)


def _marked(tag: str, text: str) -> str:
    return "\n".join(f"<{tag}>{escape(line)}</{tag}>" if line else "" for line in text.split("\n"))


def _glossary(work: Work) -> Iterator[str]:
    if work.glossary:
        yield f"<h2>{GLOSSARY_TITLE}</h2>\n<dl>"
        yield from (f"<dt>{escape(each.term)}</dt><dd>{escape(each.meaning)}</dd>" for each in work.glossary)
        yield "</dl>"
