"""Warns after an edit that changes a quotation or loses the first mention of a name."""

from collections.abc import Sequence

from plainer import Article, Caution, Edit
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.worker import article_jobs
from plainer.gui.worker.runner import Urgency

MOST_SHOWN = 3
NEARBY = 80
"""Typing within so many characters of the last key is taken for the same edit."""


class Cautions:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._before_typing: Article | None = None
        self._last_key = 0
        self._decided = parts.channel(Urgency.MARKS)
        self._typed = parts.channel(Urgency.DRAFT)
        self._pause = parts.delay(700, lambda: self._check_typing(parts.article.text))
        parts.article.changed.connect(self._follow)
        parts.article.opened.connect(self._drop)

    def check(self, article: Article, edits: Sequence[Edit], known: Sequence[Caution] = ()) -> None:
        """Look at edits that have just been made to `article`. `known` cautions came with them."""

        def warn(found: list[Caution]) -> None:
            self._warn(list(dict.fromkeys((*known, *found))))

        if edits:
            self._decided.ask(article_jobs.check_edits, article, edits, then=warn)

    def _follow(self, change: Change) -> None:
        if not change.is_typing:
            self._drop()
            return
        start = change.mapper.edits[0].start
        if abs(start - self._last_key) > NEARBY:
            self._check_typing(change.before.text)
        if self._before_typing is None:
            self._before_typing = change.before.article
        self._last_key = start
        self._pause.start()

    def _check_typing(self, after: str) -> None:
        before, self._before_typing = self._before_typing, None
        original = self._parts.article.work.source.article
        if before and before.text and original.text:
            self._typed.ask(article_jobs.check_typing, before, after, original, then=self._warn)

    def _drop(self) -> None:
        self._before_typing = None
        self._typed.cancel()
        self._decided.cancel()
        self._parts.notices.dismiss("caution")

    def _warn(self, cautions: list[Caution]) -> None:
        if cautions:
            undo = ("Undo", self._parts.commands["undo"].trigger)
            self._parts.notices.tell(
                "caution", " ".join(caution.message for caution in cautions[:MOST_SHOWN]), undo, problem=True
            )
