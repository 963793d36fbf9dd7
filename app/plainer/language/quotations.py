"""Finds what stands inside quotation marks."""

import re

from plainer.article.edits import Span
from plainer.language.sentences import paragraph_spans

_MARK = re.compile("[\"“”«»‘’']")
_ELISION = re.compile(r"(?:\d\d|em|til|tis|twas|n|cause)\b|\d0s", re.IGNORECASE)


def find_quotations(text: str) -> list[Span]:
    """The outermost quotations in order, with their marks.

    A double quotation left open runs to the end of its paragraph, as a speech of several paragraphs does.
    """
    quotations = []
    for start, end in paragraph_spans(text):
        opened, double = -1, False
        for match in _MARK.finditer(text, start, end):
            at, mark = match.start(), match[0]
            before, after = text[at - 1] if at > start else " ", text[at + 1 : at + 2] or " "
            opens = mark in "“«‘" or (
                mark in "\"'" and (before.isspace() or before in "([–—*_") and not after.isspace()
            )
            if mark in '"“”«»':
                if opens and not (opened >= 0 and double):
                    opened, double = at, True
                elif not opens and opened >= 0 and double:
                    quotations.append(Span(opened, at + 1))
                    opened = -1
            elif opens and opened < 0 and not _ELISION.match(text, at + 1):
                opened, double = at, False
            elif (
                not opens
                and opened >= 0
                and not double
                and not after.isalnum()
                and not _is_possessive(text, at, end)
            ):
                quotations.append(Span(opened, at + 1))
                opened = -1
        if opened >= 0 and double:
            quotations.append(Span(opened, start + len(text[start:end].rstrip())))
    return quotations


def _is_possessive(text: str, at: int, end: int) -> bool:
    """Whether this is the apostrophe of "the workers’ pay", with the real closing mark still to come."""
    following = re.search(r"‘|\s'|[.,!?]['’]", text[at + 1 : min(end, at + 500)])
    return text[at - 1] == "s" and following is not None and following[0][0] in ".,!?"
