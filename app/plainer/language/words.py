"""Finds words as spans into the untouched text, and makes their look-up keys."""

import re
import unicodedata
from functools import lru_cache

from plainer.article.edits import Span

_INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
_LINE_END_HYPHEN = r"[-\u00ad\u2010][ ]?(?:\r\n|\r|\n)[ ]?"
_RAISED = "⁰¹²³⁴-⁹"
_LETTER = rf"[^\W_{_RAISED}]"
_LETTERS = rf"{_LETTER}(?:{_LETTER}|[\u0300-\u036f]|[{_INVISIBLE}]+(?={_LETTER}))*"
# Two letters after a dot are a country's domain, unless they make a word that has lost its space.
# Bounded repeats keep a long run of letters or dots from being scanned again at each position.
_ADDRESS = r"""
    (?:(?i:https?|ftp|file)://|(?i:www\.|mailto:))[^\s<>"“”\])]*[^\s<>"“”\]).,;:!?’']
  | [\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}
  | (?:[\w-]{1,63}\.){1,5}
    (?:com|org|net|edu|gov|int|info|html?|pdf|docx?|txt|png|jpe?g
      |(?!a[mnst]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|my|o[fnr]|u[ps])[a-z][a-z])\b
    (?:/[^\s<>"“”\])]*[^\s<>"“”\]).,;:!?’'])?
  | (?<=\]\()[^\s()]{1,2000}(?=[\s)])
  | </?[A-Za-z][A-Za-z\d]{0,20}(?:\s[\w-]{1,40}=[^<>\n]{0,2000})?\s?/?>
  | `[^`\n]{1,200}`
  | (?<!\w)[@\#][^\W\d]\w*
  | (?<![^\s(“"‘])\.[a-z]{2,20}\b
"""
_TOKEN = re.compile(
    rf"""
    {_ADDRESS}
  | (?:[A-Za-z]\.){{2,6}}
  | \d*[kcm]?m[²³](?![{_RAISED}]) | [{_RAISED}]+
  | \d+(?:[.,:]\d+)+{_LETTER}*
  | (?P<word>{_LETTERS}(?:(?:[-\u2010\u2011'’ʼ]|{_LINE_END_HYPHEN}(?=[a-z])){_LETTERS})*)
  | \.{{2,}} | -{{2,}} | [^\s{_INVISIBLE}]
    """,
    re.VERBOSE,
)
_IS_ADDRESS = re.compile(rf"{_ADDRESS} | [^/]*/.+", re.VERBOSE)
_CLITIC = re.compile(r"(?<=.)(?:n['’ʼ]t|['’ʼ](?:s|re|ve|ll|d|m))$", re.IGNORECASE)
_UNREAD = re.compile(rf"{_LINE_END_HYPHEN}|[{_INVISIBLE}\u0300-\u036f]")
_PLAIN_MARKS = str.maketrans("’‘ʼ“”„«»\u2010\u2011—", '\'\'\'"""""--–')


def find_words(text: str) -> list[Span]:
    """Every word, number, address and punctuation mark. A clitic such as ’s or n’t stands alone."""
    spans = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if (
            match["word"]
            and (clitic := _CLITIC.search(text, max(start, end - 4), end))
            and clitic.start() > start
        ):
            spans += [Span(start, clitic.start()), Span(clitic.start(), end)]
        else:
            spans.append(Span(start, end))
    return spans


@lru_cache(maxsize=50_000)
def key_of(word: str) -> str:
    """The form to look up: lower case, with no accents, ligatures, soft hyphens or curly marks."""
    plain = unicodedata.normalize("NFKD", word.translate(_PLAIN_MARKS))
    return _UNREAD.sub("", plain).strip().lower() or word


def is_address(word: str) -> bool:
    """Whether a token is a web or mail address, a file name, a tag or code."""
    return not word.isalpha() and _IS_ADDRESS.fullmatch(word) is not None
