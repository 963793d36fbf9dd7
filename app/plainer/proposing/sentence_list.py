"""The sentences that are worth rewriting: long, passive, with an aside, or full of hard words."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from plainer.advice.marks.results import Mark
from plainer.advice.progress import sentence_length
from plainer.advice.proposals import HardSentence
from plainer.advice.sentence_notes import SentenceNote, sentence_notes
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.mapper import Placed
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.proposing.settled import covers, overlapping
from plainer.workbench import Workbench

SEVERAL = 3
"""Marks to change. With so many, one rewrite is less work than a substitute for each."""
SEVERAL_IDIOMS = 2
_WORDS_PER_FAULT = 5
"""For sorting: so many words over the limit count as much as a mark, a passive or an aside."""
_NUMBERS = "no one two three four five six seven eight nine".split()


def hard_sentences(
    bench: Workbench,
    prose: Prose,
    reader: Reader,
    marks: Sequence[Mark],
    decisions: Sequence[Decision],
    decided: Sequence[Placed],
) -> list[HardSentence]:
    """One that the editor kept is left out. So is one that was rewritten, unless it is still long."""
    sentences = bench.parser.parse(prose.text)
    notes: dict[int, list[SentenceNote]] = defaultdict(list)
    for note in sentence_notes(prose.text, sentences, reader):
        notes[note.start].append(note)
    is_decided = overlapping(decided)
    is_kept = covers([each for each in decisions if (each.kind, each.about) == ("keep", "sentence")])
    is_rewritten = overlapping([each for each in decisions if each.kind == "rewrite"])
    hard = [each for each in marks if each.label == "change" and not each.quoted and not is_decided(each)]
    starts, found = [mark.start for mark in hard], []
    for sentence in sentences:
        span = prose.to_article(sentence)
        inside = hard[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
        one = _described(span, sentence_length(sentence), notes[sentence.start], inside, reader)
        if one.notes and not is_kept(span) and ("long" in one.notes or not is_rewritten(span)):
            found.append(one)
    return found


def _described(
    span: Span, words: int, notes: Sequence[SentenceNote], marks: Sequence[Mark], reader: Reader
) -> HardSentence:
    kinds = [note.kind for note in notes]
    idioms = sum(mark.kind == "idiom" for mark in marks)
    metaphors = sum(mark.is_metaphor and mark.kind != "idiom" for mark in marks)
    counts = {
        "aside": kinds.count("aside"),
        "idiom": idioms,
        "metaphor": metaphors,
        "hard word": len(marks) - idioms - metaphors,
    }
    held = [_counted(count, noun) for noun, count in counts.items() if count]
    reasons = [f"It holds {', '.join(held[:-1])}{' and ' * (len(held) > 1)}{held[-1]}."] if held else []
    reasons += (note.reason for note in notes if note.kind == "passive")
    faults = len(marks) + sum(kind != "long" for kind in kinds)
    return HardSentence(
        *span,
        (*dict.fromkeys(kinds), *["hard"] * (len(marks) >= SEVERAL or idioms >= SEVERAL_IDIOMS)),
        words,
        tuple(reasons),
        faults + max(words - reader.longest_sentence, 0) / _WORDS_PER_FAULT,
    )


def _counted(count: int, noun: str) -> str:
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}s"
