"""Rewrites of one sentence, as edits of the article that keep its formatting."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from plainer.advice.proposals import Option, Proposal, Rewrite
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.choosing import chosen
from plainer.advice.rewrites.rules import RuleRewriter
from plainer.article.article import Article
from plainer.article.edits import Edit, Span, apply_edits, edit_between
from plainer.article.mapper import Placed
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.article.structure import Block
from plainer.house.lists import HouseLists
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence
from plainer.proposing.marks import rules_for
from plainer.proposing.options import compare_wordings
from plainer.workbench import Workbench

PLAINER_WORDS = "Plainer words"
_CONTEXT = 4000
"""Characters on each side of a sentence that are read to find the article's key terms."""
_quotations = lru_cache(maxsize=1)(find_quotations)


def within(rewrites: Proposal, text: str, span: Span) -> list[Rewrite]:
    """Each option as words to put in place of the span. One that reaches outside it is left out."""
    (start, end), found = span, []
    for option in rewrites.options:
        edits = [edit for edit in option.edits if edit.start < end or edit.text]
        if start <= edits[0].start and edits[-1].end <= end:
            words = apply_edits(text[start:end], (edit.moved(-start) for edit in edits))
            found.append(Rewrite(words, option.cautions, option.confident))
    return found


def proposal(
    bench: Workbench,
    prose: Prose,
    span: Span,
    reader: Reader,
    house: HouseLists | None,
    decided: Iterable[Placed],
    *,
    words: bool,
) -> Proposal:
    """For the sentence that holds most of the span."""
    text, lists = prose.text, rules_for(prose, house)
    touched = [each for each in bench.parser.spans(text) if each.start < span.end and span.start < each.end]
    if not touched:
        return Proposal(*prose.to_article(span), "sentence")
    start, end = max(touched, key=lambda each: min(each.end, span.end) - max(each.start, span.start))
    sentence, original = bench.parser.read([text[start:end]])[0].moved(start), text[start:end]
    settled = [prose.from_article(each) for each in decided if each.start < each.end]
    made = RuleRewriter(bench.parser, bench.wordnet, reader).candidates(
        text, sentence, quotations_in(text, sentence)
    )
    fitting = [
        replace(each, family=each.text) for each in made if edits_for(prose, sentence, each.text) is not None
    ]
    compare = partial(compare_wordings, bench, kept=kept_terms(prose, lists, settled, sentence))
    best = chosen(original, fitting, bench.parser, compare)
    if words:
        plain = (
            _with_substitutes(bench, prose, sentence, each, reader, lists, settled)
            for each in (*best, Candidate(original, (), True))
        )
        best = chosen(original, [*best, *plain], bench.parser, compare)
    return Proposal(*prose.to_article(sentence), "sentence", options=tuple(_options(prose, sentence, best)))


def quotations_in(text: str, sentence: Placed) -> list[Span]:
    found = _quotations(text)
    first = bisect_right(found, sentence.start, key=lambda span: span.end)
    return found[first : bisect_left(found, sentence.end, key=lambda span: span.start)]


def kept_terms(prose: Prose, lists: HouseLists, settled: Sequence[Span], sentence: Placed) -> list[str]:
    """The house's, the article's, and the words that the editor has chosen in this sentence."""
    inside = (each for each in settled if sentence.start <= each.start and each.end <= sentence.end)
    return [*lists.words_on("keep"), *(prose.text[start:end] for start, end in inside)]


def block_at(prose: Prose, span: Placed) -> Block:
    article = prose.article
    return article.blocks[bisect_right(article.line_starts, prose.to_article(span).start) - 1]


def edits_for(
    prose: Prose, sentence: Placed, words: str, *, reworded: bool = False
) -> tuple[Edit, ...] | None:
    """None if a link, bold, a note mark or the like would be lost, or land on other words."""
    text = prose.text
    is_list = "\n- " in words and "\n- " not in text[sentence.start : sentence.end]
    if is_list and replace(block_at(prose, sentence), continues=False, fixed=False) != Block():
        return None
    edit = edit_between(text[sentence.start : sentence.end], words).moved(sentence.start)
    edits = prose.article_edits(edit, narrow=True)
    if not edits or not _keeps_formatting(prose.article, edits, reworded):
        return None
    return (*edits, *_after_a_list(prose.article.text, prose.to_article(sentence).end)) if is_list else edits


def _after_a_list(text: str, end: int) -> Iterator[Edit]:
    """The rest of the paragraph starts a new one."""
    if text[end : end + 1] == " " and text[end + 1 : end + 2].strip():
        yield Edit(end, end, "\n\n")
        yield Edit(end, end + 1, "")


def _keeps_formatting(article: Article, edits: Sequence[Edit], reworded: bool) -> bool:
    start, end = edits[0].start, edits[-1].end
    near = [span for span in article.spans if span.start <= end and start <= span.end]
    if not near:
        return True
    first, last = max(min(start, near[0].start) - 40, 0), max(end, *(span.end for span in near))
    before = article.excerpt(first, last)
    after = before.edited([edit.moved(-first) for edit in edits])
    return _formatting(before, reworded) == _formatting(after, reworded)


def _formatting(article: Article, reworded: bool) -> Counter[tuple[str, ...]]:
    """Each span with its words. A note mark goes with the word before it."""
    found = Counter[tuple[str, ...]]()
    for span in article.spans:
        words = article.text[span.start : span.end]
        if span.kind == "note mark":
            words = "".join(article.text[max(span.start - 30, 0) : span.start].split()[-1:]) + words
        letters = "".join(filter(str.isalnum, words.lower()))
        found[span.kind, span.target, words if span.kind == "markup" else "" if reworded else letters] += 1
    return found


def _with_substitutes(
    bench: Workbench,
    prose: Prose,
    sentence: Sentence,
    candidate: Candidate,
    reader: Reader,
    lists: HouseLists,
    settled: Sequence[Span],
) -> Candidate:
    text, spans = prose.text, bench.parser.spans(prose.text)
    first = spans[bisect_left(spans, sentence.start - _CONTEXT, key=lambda span: span.start)].start
    first = min([first, *(each.start for each in quotations_in(text, Span(first, first + 1)))])
    last = spans[bisect_left(spans, sentence.end + _CONTEXT, key=lambda span: span.start) - 1].end
    near = text[first : sentence.start] + candidate.text + text[sentence.end : last]
    start = sentence.start - first
    skip = [Span(0, start), Span(start + len(candidate.text), len(near))]
    # Words that the editor chose, or whose sense they corrected, stay wherever they have moved to.
    for each in (*settled, *(Span(sense.start, sense.end) for sense in prose.senses)):
        if sentence.start <= each.start < sentence.end:
            at = candidate.text.lower().find(text[each.start : each.end].lower())
            skip.append(Span(start + at, start + at + each.end - each.start))
    changes = bench.drafter.draft(near, reader, skip, lists)
    words = apply_edits(candidate.text, (change.edit.moved(-start) for change in changes))
    if not changes:
        return candidate
    return replace(
        candidate, text=words, changes=(*candidate.changes, PLAINER_WORDS), plain_words=len(changes)
    )


def _options(prose: Prose, sentence: Sentence, candidates: Sequence[Candidate]) -> Iterator[Option]:
    for each in candidates:
        if edits := edits_for(prose, sentence, each.text, reworded=bool(each.plain_words)):
            yield Option(
                "rewrite",
                each.text,
                edits,
                cautions=each.cautions,
                confident=each.is_confident,
                changes=each.changes,
            )
