"""Reads an export back, to check that accepting gives the text on the screen and rejecting the original."""

from collections.abc import Collection, Iterable, Iterator
from itertools import zip_longest

from plainer.article.article import Article
from plainer.errors import InputError
from plainer.formats.word.markup import PARAGRAPH_FORMAT, RUN_FORMAT, Element, w
from plainer.formats.word.masks import Masks, without_identity
from plainer.formats.word.notes import KINDS
from plainer.formats.word.package import Package, reading_word
from plainer.formats.word.pieces import PICTURE
from plainer.formats.word.reading import read
from plainer.formats.word.tracking import DELETED_AS

Lines = dict[str, list[str]]
"""The lines that are not blank, in the body, the boxes and the notes."""

_INSERTION, _DELETION, _RESTYLING = w("ins"), w("del"), w("pPrChange")
_RESTORED = {deleted: live for live, deleted in DELETED_AS.items()}
_QUOTED = 60


def lines_in(stretches: Iterable[tuple[str, str]]) -> Lines:
    """Each stretch is a place, and text whose marks and pictures are masked."""
    lines: Lines = {"body": [], "box": [], "note": []}
    for place, text in stretches:
        filled = filter(None, map(str.strip, without_identity(text).split("\n")))
        lines["body" if place == "cell" else place] += filled
    # A moved mark moves its note, and a copied one repeats it.
    lines["note"] = sorted(set(lines["note"]))
    return lines


def lines_of(article: Article) -> Lines:
    masked = Masks(article).objects(article).split("\n")
    return lines_in(zip((block.place for block in article.blocks), masked, strict=True))


def check(
    data: bytes, shown: Lines, original: Lines | None, ours: Collection[str], with_contents: bool
) -> str:
    """A warning, if one is needed. `ours` are the ids of the changes. A clean copy has no `original`."""
    try:
        with reading_word("The export"):
            package = Package(data, "The export")
            fault = _fault(lines_of(read(package, "", with_contents=with_contents).article), shown)
            if fault is not None:
                what = "The Word file" if original is None else "With its changes accepted, the Word file"
                return (
                    f"{what} may differ from the text in Plainer{fault}. Check it in Word before you send it."
                )
            if original is None:
                return ""
            for root in (package.body, *(package.related(f"{kind}s") for kind in KINDS)):
                _turn_round(root, ours)
            fault = _fault(lines_of(read(package, "", with_contents=with_contents).article), original)
    except InputError:
        return "Plainer could not read the Word file back to check it. Check it in Word before you send it."
    if fault is None:
        return ""
    return (
        f"Rejecting the Word file’s changes may not bring back the original{fault}. Keep the original file."
    )


def _fault(found: Lines, wanted: Lines) -> str | None:
    """Where the two first differ, as the end of a sentence."""
    for line, wanted_line in _pairs(found, wanted):
        if line != wanted_line:
            words = " ".join((wanted_line or line).replace(PICTURE, "").split())
            return f", at “{words[:_QUOTED]}{'…' * (len(words) > _QUOTED)}”" if words else ", at a picture"
    return None


def _pairs(found: Lines, wanted: Lines) -> Iterator[tuple[str, str]]:
    for place in found:
        yield from zip_longest(found[place], wanted[place], fillvalue="")


def _turn_round(root: Element | None, ours: Collection[str]) -> None:
    """Make our insertions deletions and the reverse, so that reading gives the changes rejected."""
    for change in [] if root is None else list(root.iter(_INSERTION, _DELETION, _RESTYLING)):
        if change.get(w("id")) not in ours:
            continue
        if change.tag == _RESTYLING:
            formatting = change.getparent()
            kept = [each for each in formatting if each.tag in (RUN_FORMAT, w("sectPr"))]
            formatting[:] = [*change.find(PARAGRAPH_FORMAT), *kept]
        elif change.tag == _INSERTION:
            change.tag = _DELETION
        else:
            change.tag = _INSERTION
            for text in list(change.iter(*_RESTORED)):
                text.tag = _RESTORED[text.tag]
