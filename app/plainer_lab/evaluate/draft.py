"""Drafts of the OneStopEnglish test articles, set against what the teachers did."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from plainer.advice.draft import DraftChange
from plainer.advice.progress import measure
from plainer.article.edits import apply_edits
from plainer.article.readers import READERS
from plainer.language.forms import readings
from plainer.workbench import Workbench
from plainer_lab.alignment.words import Aligned, align
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.report import print_table

READER = READERS["a2"]


def run(corpora: Path) -> None:
    articles = read_articles(corpora, "test")
    rows = [("Bundled", *_row(Workbench(language_model=False), articles))]
    if (bench := Workbench()).suggester.uses_masked_model:
        rows.append(("With the masked model", *_row(bench, articles)))
    header = ("Models", "Changes per article", "Teachers changed it too", "To the same word", "Words known")
    print_table(f"Drafts for {READER.name}, OneStopEnglish test", header, rows)


def _row(bench: Workbench, articles: Sequence[Article]) -> tuple[str, ...]:
    counts = sum((tally(bench, article) for article in articles), Counter[str]())

    def share(part: str, whole: str) -> str:
        return f"{counts[part] / max(counts[whole], 1):.1%}"

    return (
        f"{counts['changes'] / len(articles):.1f}",
        f"{share('changed', 'labelled')} of {counts['labelled']}",
        f"{share('same', 'swapped')} of {counts['swapped']}",
        f"{share('known before', 'words before')} → {share('known after', 'words after')} "
        f"(teachers {share('known teachers', 'words teachers')})",
    )


def tally(bench: Workbench, article: Article) -> Counter[str]:
    text, parse = article.advanced, bench.parser.parse
    changes = bench.drafter.draft(text, READER)
    rewrites = (article.elementary, article.intermediate)
    aligned = [word for each in rewrites for word in align(parse(text), parse(each), bench.vectors)]
    counts = Counter(changes=len(changes))
    for change in changes:
        start, end = change.span
        if labels := [label.changed for label in article.labels if label.start < end and start < label.end]:
            counts.update(labelled=1, changed=any(labels))
        if swaps := [word for word in aligned if start <= word.token.start < end and _is_swap(word)]:
            counts.update(swapped=1, same=any(_is_same(change, word) for word in swaps))
    drafted = apply_edits(text, [change.edit for change in changes])
    for name, version in (("before", text), ("after", drafted), ("teachers", article.elementary)):
        for band in measure(parse(version), bench.norms, READER).bands:
            counts.update(
                {f"words {name}": band.count, f"known {name}": band.count * (not band.above_reader)}
            )
    return counts


def _is_swap(word: Aligned) -> bool:
    """Whether a teacher put one word in its place, which is all that a draft can be held to."""
    return word.kind in ("literal", "metaphor")


def _is_same(change: DraftChange, word: Aligned) -> bool:
    theirs = word.substitute[0]
    ours = change.substitute.lower().split()
    return theirs.key in ours or any(
        theirs.lemma in lemmas for key in ours for lemmas in readings(key).values()
    )
