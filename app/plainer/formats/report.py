"""A one-file HTML report: figures, chart, the article before and after, and the glossary."""

from collections.abc import Iterator
from html import escape

from plainer.article.figures import Band, Progress, chart_title
from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.work import Work
from plainer.formats.side_by_side import side_by_side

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
.article p { margin: 0 0 4px }
.article .h1 { font-size: 1.4em }
.article .h2 { font-size: 1.2em }
.article .heading { font-weight: bold }
.article .item { text-indent: -1.6em }
.article .label { display: inline-block; min-width: 1.6em; text-indent: 0 }
.article .markup, .article code { color: #565c69 }
.article .aside { font-size: 14px }
.article blockquote { margin: 0; padding-left: 14px; border-left: 3px solid #d8d6d0 }
.article td td { padding: 4px 8px; border: 1px solid #d8d6d0; font-size: 15px }
del { background: #fde3e1; color: #8f1d14 }
ins { background: #dff0e2; color: #14572a }
dt { font-weight: bold }
dd { margin: 0 0 8px }
"""


def as_report(work: Work, figures: tuple[Progress, Progress] | None) -> str:
    """Without `figures`, which need the models, the report gives only the article and its glossary."""
    title = escape(work.title)
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
            f'<p class="note">Reader: {escape(work.audience.title)}</p>',
            *(_figures(work, figures) if figures else ()),
            *(_charts(work, *figures) if figures else ()),
            "<h2>Before and after</h2>",
            *side_by_side(work.source.article, work.article),
            *_glossary(work),
            "</body>\n</html>\n",
        ]
    )


def _figures(work: Work, figures: tuple[Progress, Progress]) -> Iterator[str]:
    reader = work.audience
    target = f"{work.target_length:,}" if work.target_length else "–"
    rows = [
        ("Length in words", *(f"{each.length:,}" for each in figures), target),
        ("Reading grade", *(f"{each.grade:.1f}" for each in figures), f"{reader.grade:g}"),
        ("Words known", *(f"{each.known_share:.1%}" for each in figures), f"{reader.known_share:.0%}"),
        ("Changes still needed", *(f"{each.changes_needed:,}" for each in figures), "0"),
    ]
    yield "<h2>Figures</h2>\n<table>"
    yield "<thead><tr><th>Measure</th><th>Before</th><th>After</th><th>Target</th></tr></thead>"
    for name, *cells in rows:
        yield f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
    yield "</table>"


def _charts(work: Work, before: Progress, after: Progress) -> Iterator[str]:
    tallest = max((band.count for band in before.bands + after.bands), default=0) or 1
    yield f"<h2>{escape(chart_title(work.audience))}</h2>"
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


def _glossary(work: Work) -> Iterator[str]:
    if work.glossary:
        yield f"<h2>{GLOSSARY_TITLE}</h2>\n<dl>"
        yield from (f"<dt>{escape(each.term)}</dt><dd>{escape(each.meaning)}</dd>" for each in work.glossary)
        yield "</dl>"
