"""The cuts that reach a target length, as edits of the prose."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from plainer.advice.cuts import cut_chances
from plainer.advice.shortening import cuts_to_length
from plainer.article.edits import Span
from plainer.article.prose import Prose
from plainer.editing.closing import closed_gap
from plainer.editing.cuts import Cut
from plainer.language.sentences import paragraph_spans
from plainer.language.tokens import Sentence
from plainer.proposing.sentence_edits import block_at
from plainer.workbench import Workbench

_ALLOWANCE = 0.01
"""Of the target, for substitutes that take more words."""


def cuts_for(
    bench: Workbench,
    prose: Prose,
    sentences: Sequence[Sentence],
    lengths: Sequence[int],
    settled: Sequence[Span],
    target: int,
    *,
    joined: bool = True,
) -> list[Cut]:
    """None takes words that the editor has decided on.

    Neighbours make one cut if they are `joined`. If not, each can be made alone, and their edits may overlap.
    """
    if sum(lengths) <= target:
        return []
    text, may_go = prose.text, list(_may_go(prose, sentences))
    for span in settled:
        at = bisect_right(sentences, span.start, key=lambda sentence: sentence.end)
        may_go[min(at, len(may_go) - 1)] = False
    chances = cut_chances(text, sentences, bench.norms)
    gone = cuts_to_length(text, sentences, lengths, chances, may_go, target - round(_ALLOWANCE * target))
    cuts: list[Cut] = []
    for start, end in _stretches(text, sentences, gone, joined):
        edit = closed_gap(text, start, end)
        if joined and cuts and edit.start < cuts[-1].edit.end:
            start = cuts.pop().start
            edit = closed_gap(text, start, end)
        cuts.append(Cut("sentence", start, end, edit))
    return cuts


def _may_go(prose: Prose, sentences: Sequence[Sentence]) -> Iterator[bool]:
    """Only whole sentences of running text, and never the one that opens the article or a section."""
    opens = True
    for sentence in sentences:
        block, ending = block_at(prose, sentence), {token.key for token in sentence.tokens[-3:]}
        is_whole = not ending.isdisjoint(".!?") and sentence.tokens[-1].key != ":"
        yield is_whole and not (opens or block.heading or block.depth or block.place != "body")
        opens = bool(block.heading) or (not is_whole and not block.depth)


def _stretches(text: str, sentences: Sequence[Sentence], gone: Sequence[range], joined: bool) -> list[Span]:
    """A stretch stays inside its paragraph, so that no cut joins two."""
    starts = [span.start for span in paragraph_spans(text)]
    stretches: list[Span] = []
    for before, passage in zip([None, *gone], gone, strict=False):
        is_neighbour = joined and before is not None and before.stop == passage.start
        for index in passage:
            start, end = sentences[index].start, sentences[index].end
            goes_on = is_neighbour or index > passage.start
            if goes_on and bisect_right(starts, stretches[-1].start) == bisect_right(starts, start):
                start = stretches.pop().start
            stretches.append(Span(start, end))
    return stretches
