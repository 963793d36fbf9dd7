"""How often there is a rewrite, how near it is to people's, and how far a whole draft gets."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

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
DRAFTED = 10
ASSET_EVERY = 8
LONG_EVERY = 3


Placed = tuple[str, int, int]
"""An article, and the span of a sentence in it."""


class Gain(NamedTuple):
    original: float
    draft: float
    teachers: float

    @property
    def share(self) -> float:
        return (self.draft - self.original) / (self.teachers - self.original)


def run(corpora: Path) -> None:
    """The sentence model is slow, so it has only parts of the drafted articles and of ASSET."""
    articles, tuned = read_articles(corpora, "test"), Engine.load()
    drafted = shortest(articles)
    _report(
        "bundled models", Engine.load(language_model=False), long_sentences(articles), drafted, corpora, 1
    )
    if tuned.sentence_model_use()[0]:
        _report("sentence model", tuned, long_sentences(drafted)[::LONG_EVERY], drafted, corpora, ASSET_EVERY)


def _report(
    name: str, engine: Engine, long: list[Placed], drafted: list[Article], corpora: Path, every: int
) -> None:
    header = ("Long sentences", "With a rewrite", "With more than substitutes", "And confident")
    print_table(
        f"Rewrites for {READER}, OneStopEnglish test, {name}",
        header,
        [coverage(engine, long)],
    )
    scores = [f"{score:.1f}" for score in asset_scores(engine, corpora, every)]
    print_table(f"SARI, 1 in {every} of ASSET's test, {name}", ("A copy", "The first rewrite"), [scores])
    columns = ("Outside quotations", "Original", "Draft", "Teachers", "Share of their gain")
    rows = [
        (row, *(format(figure, style) for figure in gain), f"{gain.share:.0%}")
        for row, gain, style in zip(
            ("Words in a sentence", "Words known"), gains(engine, drafted), (".1f", ".1%"), strict=True
        )
    ]
    print_table(f"Whole drafts of {len(drafted)} test articles, {name}", columns, rows)


def shortest(articles: list[Article]) -> list[Article]:
    return sorted(articles, key=lambda article: len(article.advanced))[:DRAFTED]


def long_sentences(articles: list[Article]) -> list[Placed]:
    return [
        (text, start, end)
        for text in (article.advanced for article in articles)
        for start, end in find_sentences(text)
        if count_words(text[start:end]) > LONG
    ]


def coverage(engine: Engine, sentences: list[Placed]) -> tuple[int, float, float, float]:
    counts = Counter[str]()
    for sentence in sentences:
        options = engine.propose_rewrites(*sentence, READER, words=False).options
        # Substitutes take far longer, and matter here only where there is nothing else.
        options = options or engine.propose_rewrites(*sentence, READER).options
        recast = [option for option in options if _recasts(option)]
        counts.update(any=bool(options), recast=bool(recast))
        counts.update(confident=any(option.confident for option in recast))
    long = len(sentences)
    return long, counts["any"] / long, counts["recast"] / long, counts["confident"] / long


def _recasts(option: Option) -> bool:
    return option.changes != (PLAINER_WORDS,)


def asset_scores(engine: Engine, corpora: Path, every: int) -> tuple[float, float]:
    """The source counts where there is no rewrite."""
    sources, *rewrites = (
        (corpora / f"asset/asset.test.{name}").read_text(encoding="utf-8").splitlines()[::every]
        for name in ("orig", *(f"simp.{number}" for number in range(10)))
    )
    references = list(zip(*rewrites, strict=True))
    outputs = [
        next((each.text for each in engine.rewrite(text, 0, len(text), READER)), text) for text in sources
    ]
    return sari(sources, sources, references), sari(sources, outputs, references)


def gains(engine: Engine, articles: list[Article]) -> tuple[Gain, Gain]:
    """In the length of sentences, and in words known."""
    versions = (
        [article.advanced for article in articles],
        [apply_edits(each.advanced, engine.draft(each.advanced, READER, rewrite=True)) for each in articles],
        [article.elementary for article in articles],
    )
    lengths, known = zip(*(_figures(engine, texts) for texts in versions), strict=True)
    return Gain(*lengths), Gain(*known)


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
