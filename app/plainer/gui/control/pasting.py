"""Pasting, dropping and dragging, with the structure of what comes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData

from plainer import Article, Edit, Engine
from plainer.article.diff import word_diff
from plainer.article.edits import Span
from plainer.article.likeness import is_version_of
from plainer.article.limits import check_length
from plainer.article.markdown import markdown_article
from plainer.article.pasting import paste_into
from plainer.article.source import UNTITLED, Source, clean_text, plain_source
from plainer.article.work import Work
from plainer.formats.markdown_export import markdown_of
from plainer.gui.control.files import SAMPLE
from plainer.gui.parts import Parts
from plainer.gui.widgets.clipboard import dropped_file, structured

NEW_ARTICLE = "This is now a new article, without your earlier text, decisions or glossary."
WRAPPED_LINES = 2
"""So many line ends inside sentences suggest that a paste came from a PDF."""


class Pasting:
    def __init__(self, parts: Parts, open_file: Callable[[Path], None]) -> None:
        self._parts, self._open_file = parts, open_file
        self._article, self._editor = parts.article, parts.editor
        run = parts.commands.run
        self._editor.pasted.connect(lambda data: run(lambda: self._paste(data)))
        self._editor.dragged.connect(lambda span, index: run(lambda: self._move(span, index)))
        # Its Undo button would now take back something else.
        for signal in (parts.article.opened, parts.article.changed):
            signal.connect(lambda *_: parts.notices.dismiss("pasted"))

    def _paste(self, data: QMimeData) -> None:
        if path := dropped_file(data):
            self._open_file(path)
            return
        rich = structured(data, self._editor.origin)
        check_length(text := rich.text if rich else data.text())
        text, selection = clean_text(text), self._editor.selection()
        if not text:
            return
        self._parts.notices.dismiss("problem")
        if self._takes_whole_page(selection, text, rich):
            self._editor.put_caret_at_end()
        elif self._is_the_next_part(selection):
            source = self._with_next_part(selection.start, text, rich)
            self._article.start_from(source, self._article.work.target_length)
            self._editor.put_caret_at_end()
        else:
            if self._article.now.crosses_fixed_break(Edit(*selection, "")):
                if self._article.text[slice(*selection)].strip("\n"):
                    self._editor.request("")
                selection = Span(*[self._editor.selection().start] * 2)
            self._insert(selection, self._as_part(selection, text, rich))
        if len(Engine.join_lines(text[:20_000])) >= WRAPPED_LINES and not rich:
            message = "Some lines end in the middle of a sentence, as they do in a PDF."
            self._parts.notices.tell(
                "lines", message, ("Join lines", self._parts.commands["join_lines"].trigger)
            )

    def _takes_whole_page(self, selection: Span, text: str, rich: Article | None) -> bool:
        """Deal with a paste in place of everything: the same text, a version of it, or another article."""
        work = self._article.work
        if work.text[: selection.start].strip() or work.text[selection.end :].strip():
            return False
        last = self._article.history.before_emptied(work)
        is_worked_on = bool(last.article != last.source.article or last.decisions or last.glossary)
        if is_worked_on and text == last.text and (not rich or _looks(rich) == _looks(last.article)):
            self._article.change_all(replace(work, article=last.article, decisions=last.decisions))
            return True
        if work.original and work.source.name not in (UNTITLED, SAMPLE):
            return False
        is_version = is_version_of(text, last.text) or is_version_of(text, last.original)
        if is_worked_on and is_version:
            self._revise(last, self._as_part(selection, text, rich))
            return True
        is_html = rich and not _has_markup(rich)
        source = Source(UNTITLED, "html", rich) if rich and is_html else plain_source(text)
        self._article.start_from(source, work.target_length if is_version or not work.original else None)
        if is_worked_on:
            self._parts.notices.tell("pasted", NEW_ARTICLE, ("Undo", self._bring_back))
        return True

    def _revise(self, last: Work, version: Article) -> None:
        """Decisions stay wherever their words do."""
        edits = [Edit(a, b, version.text[c:d]) for a, b, c, d in word_diff(last.text, version.text)]
        revised = last.edited(edits)
        article = replace(version, kept=last.article.kept, senses=revised.article.senses)
        self._article.change_all(replace(self._article.work, article=article, decisions=revised.decisions))

    def _bring_back(self) -> None:
        """The page may have been emptied before the paste."""
        self._article.undo()
        while self._article.history.done and not self._article.text.strip():
            self._article.undo()

    def _is_the_next_part(self, selection: Span) -> bool:
        """Whether a paste here goes on with an article that is still arriving."""
        work = self._article.work
        before, after = work.text[: selection.start], work.text[selection.end :]
        is_untouched = not (work.decisions or work.glossary) and work.original.strip() in ("", before.strip())
        return work.source.name == UNTITLED and is_untouched and before.endswith("\n") and not after.strip()

    def _with_next_part(self, start: int, text: str, rich: Article | None) -> Source:
        work = self._article.work
        if not rich and work.source.format == "text" and _looks(work.article) == _looks(work.source.article):
            return plain_source(work.text[:start] + text)
        article, _ = paste_into(
            work.article, Span(start, len(work.text)), rich or Article(text), takes_tables=True
        )
        return Source(UNTITLED, "html", article)

    def _as_part(self, selection: Span, text: str, rich: Article | None) -> Article:
        """In the article's own terms: Markdown holds structure only as markup, and Word has no markup."""
        kind = self._article.work.source.format
        if rich and (kind != "markdown" or _has_markup(rich)):
            return rich
        if kind not in ("text", "markdown"):
            return Article(text)
        before, after = self._article.text[: selection.start], self._article.text[selection.end :]
        if rich:
            text = " " * text.startswith(" ") + markdown_of(rich) + " " * text.endswith(" ")
            if len(rich.blocks) > 1:
                text = _blank_line(before[-2:][::-1]) + text + _blank_line(after[:2])
        # A word in front keeps the start of a paste inside a line from being read as a label or as code.
        lead = "" if before[-1:] in ("", "\n") else "x "
        parsed = markdown_article(lead + text, indented_code=False)
        return parsed.excerpt(len(lead), len(parsed.text))

    def _insert(self, span: Span, other: Article) -> None:
        work = self._article.work
        # Word's export can track no new table or note.
        article, edit = paste_into(work.article, span, other, takes_tables=work.source.format != "word")
        self._article.change(replace(work.edited([edit]), article=article), [edit])
        self._editor.put_caret(edit.start + len(edit.text))

    def _move(self, span: Span, index: int) -> None:
        if span.start <= index <= span.end:
            return
        work, now = self._article.work, self._article.now
        moved, cut = now.excerpt(*span), Edit(*span, "")
        edits = sorted([cut, Edit(index, index, moved.text)], key=lambda edit: edit.start)
        if now.crosses_fixed_break(cut):
            self._article.edit(edits)
            return
        at = index - len(moved.text) * (index > span.start)
        article = now.edited([cut]).pasted(at, at, moved, exactly=True)
        self._article.change(replace(work.edited(edits), article=article), edits)


def _looks(article: Article) -> list[object]:
    """What the format bar sets, which reading the text afresh would lose."""
    blocks = [block for _, line, block in article.lines() if line.strip() and (block.heading or block.label)]
    return [*blocks, *(span for span in article.spans if span.kind in ("bold", "italic"))]


def _has_markup(article: Article) -> bool:
    return any(span.kind == "markup" for span in article.spans)


def _blank_line(beside: str) -> str:
    """The line ends that are still needed to leave one, given the two nearest characters."""
    return "\n" * len(beside.lstrip("\n"))
