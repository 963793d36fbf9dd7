"""The spans inside one paragraph of Markdown. markdown-it gives no positions, so its rules are watched."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from string import punctuation
from typing import TYPE_CHECKING

from plainer.article.structure import Inline, InlineKind

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from markdown_it.utils import EnvType

    _Rule = Callable[[StateInline, bool], bool]

_MAY_HAVE_MARKUP = re.compile(r"[*_`\[<&\\~{]")
_NOTE_MARK = re.compile(r"\[\^[^\s\[\]]{1,100}\]")
# A label whose definition is elsewhere, a site generator's tags, and GitHub's tick boxes and alerts.
_EXTENSION = re.compile(
    r"(?<=\])\[[^\[\]\n]{1,100}\]|\{\{[^{}]{0,500}\}\}|\{%[^{}]{0,500}%\}|\{[#:.][^{}\n]{1,100}\}"
    r"|\A\[(?:[ xX]|![A-Z]{1,12})\]"
)
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]{0,30})(?:\s[^<>]{0,2000})?/?>|<!--|<[!?][^<>]{0,2000}>|&#?\w{1,32};")
_PAIRED: dict[str, InlineKind] = {"strong": "bold", "em": "italic"}
_TAGS: dict[str, InlineKind] = {
    **_PAIRED,
    **{"b": "bold", "i": "italic", "sup": "raised", "sub": "lowered"},
    **{"q": "quotation", "blockquote": "quotation", "script": "markup", "style": "markup"},
    **{"code": "code", "pre": "code", "kbd": "code", "samp": "code"},
}
_WHOLE: dict[str, InlineKind] = {"entity": "markup", "autolink": "markup", "note": "note mark"}


@cache
def markdown_parser() -> MarkdownIt:
    """Parsing gives blocks alone. `spans_in` reads what is inside them."""
    from markdown_it import MarkdownIt  # Slow to load, and most articles have no markup.
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["text_join"])
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    # The plugin's own rule for a note's mark takes quadratic time, and knows only notes that are defined.
    parser.inline.ruler.disable("footnote_ref")
    parser.inline.ruler.before("link", "note", _matching(_NOTE_MARK))
    parser.inline.ruler.push("extension", _matching(_EXTENSION))
    parser.core.ruler.disable("inline")
    ruler = parser.inline.ruler
    for name, rule in list(zip(ruler.get_active_rules(), ruler.getRules(""), strict=True)):
        if name not in ("text", "newline"):
            ruler.at(name, _watched(name, rule))
    return parser


def spans_in(text: str, definitions: EnvType) -> list[Inline]:
    """`definitions` is what parsing the blocks found."""
    if not _MAY_HAVE_MARKUP.search(text):
        return []
    parser = markdown_parser()
    spans: list[Inline] = []
    tags: list[re.Match[str]] = []
    tokens = parser.inline.parse(
        text, parser, {**definitions, "text": text, "spans": spans, "tags": tags}, []
    )
    return [*spans, *_emphasis(tokens), *_between(tags)]


def spans_in_html(text: str) -> list[Inline]:
    """Tags and comments are markup, and the words between them are prose."""
    spans, tags, done = [], [], 0
    last_comment = text.rfind("-->")
    while tag := _TAG.search(text, done):
        done = tag.end()
        if tag[0] == "<!--" and done <= last_comment:
            done = text.index("-->", done) + len("-->")
        spans.append(Inline(tag.start(), done, "markup"))
        tags.append(tag)
    return [*spans, *_between(tags)]


def _matching(pattern: re.Pattern[str]) -> _Rule:
    def rule(state: StateInline, silent: bool) -> bool:
        if found := pattern.match(state.src, state.pos, state.posMax):
            state.pos = found.end()
        return found is not None

    return rule


def _watched(name: str, rule: _Rule) -> _Rule:
    def watch(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        # A picture's description is parsed as a text of its own.
        if not silent and state.src is state.env["text"]:
            state.env["spans"].extend(_spans_of(name, state, start, state.tokens[count:]))
        return True

    return watch


def _spans_of(name: str, state: StateInline, start: int, tokens: list[Token]) -> Iterator[Inline]:
    end = state.pos
    if name in ("emphasis", "strikethrough"):
        for token in reversed(tokens):
            end -= len(token.content)
            token.meta["start"] = end
    elif name == "link":
        address = next(str(token.attrs["href"]) for token in tokens if token.type == "link_open")
        close = state.md.helpers.parseLinkLabel(state, start, True)
        yield Inline(start + 1, close, "link", address)
        # Words that are also the link's label cannot change without breaking it.
        is_label = state.src[close:end] in ("]", "][]")
        yield Inline(start, start + 1, "markup")
        yield Inline(start + 1 if is_label else close, end, "markup")
    elif name == "image":
        yield Inline(start, end, "picture", tokens[-1].content)
    elif name == "backticks":
        if tokens and tokens[-1].type == "code_inline":
            yield Inline(start, end, "code")
    elif name == "escape":
        if state.src[start + 1] in punctuation + "\n":
            yield Inline(start, start + 1, "markup")
    else:
        if name == "html_inline" and (tag := _TAG.match(state.src, start)):
            state.env["tags"].append(tag)
        yield Inline(start, end, _WHOLE.get(name, "markup"))


def _emphasis(tokens: list[Token]) -> Iterator[Inline]:
    opened = []
    for token in tokens:
        if not token.nesting or token.tag not in ("strong", "em", "s"):
            continue
        # Of the two stars that open bold, the second becomes the token.
        start = token.meta["start"] - (token.type == "strong_open")
        end = start + len(token.markup)
        yield Inline(start, end, "markup")
        if token.nesting > 0:
            opened.append(end)
        elif (inside := opened.pop()) and token.tag in _PAIRED:
            yield Inline(inside, start, _PAIRED[token.tag])


def _between(tags: list[re.Match[str]]) -> Iterator[Inline]:
    opened: dict[str, int] = {}
    for tag in tags:
        name = (tag[2] or "").lower()
        if name in _TAGS and not tag[1]:
            opened.setdefault(name, tag.end())
        elif name in opened:
            yield Inline(opened.pop(name), tag.start(), _TAGS[name])
