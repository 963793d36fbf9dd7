"""An article's misspellings, and their corrections."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from plainer.advice.marks.results import Mark
from plainer.advice.proposals import Option, Proposal
from plainer.advice.spelling.speller import Misspelling
from plainer.article.edits import Edit, Span
from plainer.article.prose import Prose
from plainer.house.lists import HouseLists, house_key
from plainer.language.words import key_of
from plainer.workbench import Workbench

_MOST = 5
_SHORT = 10_000


def misspellings(
    bench: Workbench,
    prose: Prose,
    house: HouseLists | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> list[Misspelling]:
    """In positions of the prose. No word of a kept term or of the house lists is one."""
    if progress:
        for done in bench.speller.prepare(prose.text):
            progress(done, len(prose.text))
    entries = house.entries if house else ()
    terms = [*prose.article.kept, *(words for entry in entries for words in (entry.word, entry.value))]
    allowed = {word.strip(".,;:()") for term in terms for word in house_key(term).replace("-", " ").split()}
    return bench.speller.misspellings(prose.text, allowed)


def misspelt_words(bench: Workbench, prose: Prose) -> set[str]:
    return {each.key for each in misspellings(bench, prose)}


def corrections_at(bench: Workbench, prose: Prose, span: Span) -> Proposal:
    """For any word, whether or not it was found to be misspelt."""
    found = (each for each in misspellings(bench, prose) if (each.start, each.end) == span)
    asked = Misspelling(*span, key_of(prose.text[span.start : span.end]))
    return corrections(bench, prose, next(found, asked))


def corrections(bench: Workbench, prose: Prose, misspelling: Misspelling) -> Proposal:
    start, end, _, variety = misspelling
    word = prose.text[start:end]
    apostrophe = "’" if "’" in prose.text or "“" in prose.text else "'"
    options = []
    for found in bench.speller.corrections(prose.text, misspelling)[:_MOST]:
        text = _with_capitals(found, word).replace("'", apostrophe)
        options.append(Option("replace", text, prose.article_edits(Edit(start, end, text))))
    if variety:
        own, other = ("UK", "US") if variety == "uk" else ("US", "UK")
        reason = f"“{word}” is the {other} spelling, and this article uses {own} spelling."
    else:
        reason = f"“{word}” seems to be misspelt."
    return Proposal(*prose.to_article(misspelling), "spelling", (reason,), tuple(options))


def _with_capitals(correction: str, word: str) -> str:
    if word.isupper():
        return correction.upper()
    is_i = correction.replace("'", " ").partition(" ")[0] == "i"
    return correction[0].upper() + correction[1:] if word[0].isupper() or is_i else correction


def without_misspellings(bench: Workbench, prose: Prose, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """Only the stretch that they span is read, so that a first guess at one part stays quick."""
    if not any(bench.speller.may_hold_a_slip(mark.text) for mark in marks):
        return tuple(marks)
    first, last = min(mark.start for mark in marks), max(mark.end for mark in marks)
    is_most = 2 * (last - first) > len(prose.text) or len(prose.text) < _SHORT
    origin = 0 if is_most else first
    found = bench.speller.misspellings(prose.text if is_most else prose.text[first:last])
    starts = [origin + each.start for each in found if not each.variety]
    return tuple(mark for mark in marks if bisect_left(starts, mark.start) == bisect_left(starts, mark.end))
