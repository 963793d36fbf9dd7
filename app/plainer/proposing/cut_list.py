"""The cuts that would reach a target length, one by one, each with why it may go and what would be lost."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from statistics import fmean, median

from plainer.advice.cautions import NEEDS_NO_INTRODUCTION
from plainer.advice.cuts import cut_chances
from plainer.advice.progress import sentence_length
from plainer.advice.proposals import Caution, Option, Proposal
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.prose import Prose
from plainer.language.tokens import Sentence, Token
from plainer.proposing.marks import Report, sentences_of
from plainer.proposing.sentence_work import quotations_in
from plainer.proposing.settled import covers
from plainer.proposing.shortening import cuts_for
from plainer.workbench import Workbench

_MOST_NAMED = 4
_JOINS = {"name": ("of", "&", "-"), "number": ("to", "-", "–", "in"), "topic": ("-",)}
_LATE = 2 / 3
_MOSTLY = 0.6
_OFTEN = 0.4
_SHORTEST_SPEECH = 4
"""Words. Fewer in quotation marks are a term or a title."""


def cut_list(
    bench: Workbench, prose: Prose, target: int, decisions: Sequence[Decision], progress: Report | None
) -> list[Proposal]:
    """In text order. A passage that the editor kept is passed over for the next likeliest."""
    sentences = sentences_of(bench, prose, progress)
    is_kept = covers([each for each in decisions if (each.kind, each.about) == ("keep", "cut")])
    kept = [Span(each.start, each.end) for each in sentences if is_kept(prose.to_article(each))]
    lengths = [sentence_length(each) for each in sentences]
    cuts = cuts_for(bench, prose, sentences, lengths, kept, target, joined=False)
    if not cuts:
        return []
    chances = cut_chances(prose.text, sentences, bench.norms)
    uses, usual, found = _uses(sentences), median(chances), []
    for cut in cuts:
        first = bisect_right(sentences, cut.start, key=lambda sentence: sentence.end)
        last = bisect_left(sentences, cut.end, key=lambda sentence: sentence.start)
        own, chance = sentences[first:last], fmean(chances[first:last])
        here = _uses(own)
        only_here = {lemma for lemma in here if here[lemma] == uses[lemma]}
        quoted = (prose.text[start:end] for start, end in quotations_in(prose.text, Span(cut.start, cut.end)))
        is_quoted = any(len(words.split()) >= _SHORTEST_SPEECH for words in quoted)
        reasons = _reasons(first >= _LATE * len(sentences), len(only_here) / (len(here) or 1))
        losses = _losses(prose.text, own, only_here, is_quoted)
        edits = prose.article_edits(cut.edit, is_cut=True)
        option = Option("cut", edits=edits, fit=chance, cautions=tuple(losses))
        found.append(
            Proposal(*prose.to_article(cut), "sentence", (_likelihood(chance, usual), *reasons), (option,))
        )
    return found


def _uses(sentences: Iterable[Sentence]) -> Counter[str]:
    tokens = (token for each in sentences for token in each.tokens)
    return Counter(token.lemma for token in tokens if token.pos in ("noun", "name") or token.tag == "CD")


def _likelihood(chance: float, usual: float) -> str:
    """A bare chance of one in five would argue against the cut."""
    if chance >= _OFTEN:
        return "Editors often cut sentences like this."
    if chance >= usual:
        return "Editors would cut this sooner than most other sentences."
    return "The likelier cuts were kept, or are needed by what follows them."


def _reasons(is_late: bool, share_apart: float) -> Iterator[str]:
    if is_late:
        yield "It comes late in the article."
    if share_apart >= _MOSTLY:
        yield "The rest of the article hardly returns to the subject."
    elif share_apart <= 1 - _MOSTLY:
        yield "The subject is dealt with elsewhere too."


def _losses(text: str, own: Sequence[Sentence], only_here: set[str], is_quoted: bool) -> Iterator[Caution]:
    runs: dict[str, dict[str, None]] = {"name": {}, "number": {}, "topic": {}}
    for sentence in own:
        for kind, group in groupby(zip(_kinds(sentence.tokens), sentence.tokens, strict=True), itemgetter(0)):
            tokens = [token for _, token in group]
            telling = [token for token in tokens if token.key not in NEEDS_NO_INTRODUCTION] or tokens
            if kind and any(token.lemma in only_here for token in telling):
                runs[kind][" ".join(text[tokens[0].start : tokens[-1].end].split())] = None
    if is_quoted:
        yield Caution("quotation", "A quotation", "lost")
    for kind, heading in (
        ("name", "The only mention of"),
        ("number", "The figures"),
        ("topic", "Words used only here:"),
    ):
        if words := list(runs[kind]):
            shown = ", ".join(f"“{each}”" for each in words[:_MOST_NAMED])
            more = f" and {len(words) - _MOST_NAMED} more" if len(words) > _MOST_NAMED else ""
            opening = "The figure" if kind == "number" and len(words) == 1 else heading
            yield Caution(kind, f"{opening} {shown}{more}", "lost")


def _kinds(tokens: Sequence[Token]) -> list[str]:
    """A small word between two of a kind joins them, as in "Bank of England" and "5 to 10"."""
    kinds = [_kind_of(token) for token in tokens]
    for at in range(1, len(tokens) - 1):
        if kinds[at - 1] == kinds[at + 1] and tokens[at].key in _JOINS.get(kinds[at - 1], ()):
            kinds[at] = kinds[at - 1]
    return kinds


def _kind_of(token: Token) -> str:
    if token.tag in ("CD", "$") or token.key == "%":
        return "number"
    return {"name": "name", "noun": "topic"}.get(token.pos, "")
