"""How often there is a rewrite, how near it is to people's, and how far a whole draft gets."""

from collections import Counter
from pathlib import Path

from plainer import Engine, Option
from plainer.advice.progress import count_words
from plainer.article.edits import Edit, apply_edits
from plainer.language.quotations import find_quotations
from plainer.language.sentences import find_sentences
from plainer.proposing.rewrites import PLAINER_WORDS
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.report import print_table
from plainer_lab.sari import sari

READER = "a2"
LONG = 25
"""Words."""
DRAFTED_EVERY = 4


def run(corpora: Path) -> None:
    engine, articles = Engine.load(language_model=False), read_articles(corpora, "test")
    header = ("Long sentences", "With a rewrite", "With more than substitutes", "And confident")
    print_table(f"Rewrites for {READER}, OneStopEnglish test", header, [coverage(engine, articles)])
    print_table("SARI, ASSET test", ("A copy", "The first rewrite"), [asset_scores(engine, corpora)])
    columns = ("Outside quotations", "Original", "Draft", "Teachers", "Share of their gain")
    drafted = articles[::DRAFTED_EVERY]
    print_table(f"Whole drafts of {len(drafted)} test articles", columns, gains(engine, drafted))


def coverage(engine: Engine, articles: list[Article]) -> tuple[int, float, float, float]:
    counts = Counter[str]()
    for text in (article.advanced for article in articles):
        for start, end in find_sentences(text):
            if count_words(text[start:end]) > LONG:
                options = engine.propose_rewrites(text, start, end, READER, words=False).options
                # Substitutes take far longer, and matter here only where there is nothing else.
                options = options or engine.propose_rewrites(text, start, end, READER).options
                recast = [option for option in options if _recasts(option)]
                counts.update(long=1, any=bool(options), recast=bool(recast))
                counts.update(confident=any(option.confident for option in recast))
    long = counts["long"]
    return long, counts["any"] / long, counts["recast"] / long, counts["confident"] / long


def _recasts(option: Option) -> bool:
    return option.changes != (PLAINER_WORDS,)


def asset_scores(engine: Engine, corpora: Path) -> tuple[str, str]:
    """The source counts where there is no rewrite."""
    sources, *rewrites = (
        (corpora / f"asset/asset.test.{name}").read_text(encoding="utf-8").splitlines()
        for name in ("orig", *(f"simp.{number}" for number in range(10)))
    )
    references = list(zip(*rewrites, strict=True))
    outputs = [
        next((each.text for each in engine.rewrite(text, 0, len(text), READER)), text) for text in sources
    ]
    return f"{sari(sources, sources, references):.1f}", f"{sari(sources, outputs, references):.1f}"


def gains(engine: Engine, articles: list[Article]) -> list[tuple[str, ...]]:
    versions = (
        [article.advanced for article in articles],
        [apply_edits(each.advanced, engine.draft(each.advanced, READER, rewrite=True)) for each in articles],
        [article.elementary for article in articles],
    )
    lengths, known = zip(*(_figures(engine, texts) for texts in versions), strict=True)
    return [
        (name, *(format(figure, style) for figure in row), f"{(row[1] - row[0]) / (row[2] - row[0]):.0%}")
        for name, row, style in (("Words in a sentence", lengths, ".1f"), ("Words known", known, ".1%"))
    ]


def _figures(engine: Engine, texts: list[str]) -> tuple[float, float]:
    """Of the sentences that hold no quotation."""
    words = sentences = known = 0.0
    for text in texts:
        quotations, spans = find_quotations(text), find_sentences(text)
        quoted = [each for each in spans if any(a < each.end and each.start < b for a, b in quotations)]
        progress = engine.measure(apply_edits(text, (Edit(*span, "") for span in quoted)), READER)
        words, sentences = words + progress.length, sentences + len(spans) - len(quoted)
        known += progress.known_share * progress.length
    return words / sentences, known / words
