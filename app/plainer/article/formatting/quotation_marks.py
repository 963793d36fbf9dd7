"""Makes a typed quotation mark or apostrophe like the article's own."""

import re

from plainer.article.article import Article
from plainer.article.edits import Edit

_CURLY = {'"': ("“", "”"), "'": ("‘", "’")}
_BEFORE_OPENING = "([{<“‘/"
_DASHES = "-–—"
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~)", re.MULTILINE)
_OPEN_MARKUP = re.compile(r"<[a-zA-Z][^<>]*$|\]\([^()]*$|\{[{%][^{}]*$")
_NEAR = 2000


def curled(article: Article, index: int) -> Edit | None:
    """The edit for a straight mark that has just been typed at `index`, if the article's are curly."""
    text = article.text
    mark = text[index : index + 1]
    if mark not in _CURLY or not _uses_curly(article, mark) or _is_in_code(article, index):
        return None
    opening, closing = _CURLY[mark]
    line = text[max(text.rfind("\n", 0, index) + 1, index - _NEAR) : index]
    is_open = line.rfind(opening) > line.rfind(closing)
    before = line.rstrip("*_")[-1:]
    if mark == '"' and before.isdigit() and not is_open:
        return None  # Inches.
    opens = not before.strip() or before in _BEFORE_OPENING or (before in _DASHES and not is_open)
    return Edit(index, index + 1, opening if opens else closing)


def _uses_curly(article: Article, mark: str) -> bool:
    """Marks of the same kind decide, or else those of the other. The one just typed does not count."""
    text = article.text
    code = "".join(text[each.start : each.end] for each in article.spans if each.kind in ("code", "markup"))
    for straight in sorted(_CURLY, key=lambda each: each != mark):
        plain = text.count(straight) - code.count(straight) - (straight == mark)
        if (curly := sum(map(text.count, _CURLY[straight]))) or plain > 0:
            return curly >= plain
    return False


def _is_in_code(article: Article, index: int) -> bool:
    """Code that was typed has no span yet, so its marks are looked for too."""
    text = article.text
    start = text.rfind("\n", 0, index) + 1
    line = text[max(start, index - _NEAR) : index]
    for span in article.spans:
        if span.kind in ("code", "markup") and span.start <= index:
            is_whole_line = span.start >= start and not text[start : span.start].strip()
            is_block = span.kind == "code" and is_whole_line and text[span.start] != "`"
            if index < span.end or is_block:
                return True
    is_front_matter = text.startswith("---\n") and text.find("\n---", 3) >= index
    is_fenced = len(_FENCE.findall(text, 0, start)) % 2 == 1
    return is_front_matter or is_fenced or line.count("`") % 2 == 1 or bool(_OPEN_MARKUP.search(line))
