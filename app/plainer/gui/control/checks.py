"""The Check step: keeps its list up with the article, and mends or keeps the current item."""

from functools import partial

from plainer import Article, Decision, Engine, Option, Proposal
from plainer.article.quoting import Quoting
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.state.steps import STEPS, Item
from plainer.gui.widgets.basics import counted
from plainer.gui.widgets.check_panel import FOUND_NOTHING, CheckedPanel, CheckPanel
from plainer.gui.widgets.rewrites import MOST_REWRITES
from plainer.gui.worker import check_jobs
from plainer.gui.worker.runner import Urgency

PAUSE_MILLISECONDS = 400
NOTES = {"introduction": "not introduced", "unread": "draft to read"}
CONTEXT = 120
"""Characters of its sentence to show on each side of a word."""


class Checks:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation, self._listed = parts, navigation, parts.steps.check
        self._face, self._end = CheckPanel(parts.commands), CheckedPanel(parts.commands)
        parts.panel.add("check", self._face)
        parts.panel.add("check done", self._end)
        self._question: tuple[object, ...] = ()
        self._checked = parts.article.now
        """The article that the items were found in."""
        self._channel = parts.channel(Urgency.LISTS)
        self._pause = parts.delay(0, self._ask)
        parts.article.opened.connect(self._forget)
        parts.article.changed.connect(self._follow)
        # New figures mean that the article has been read, and so this job is quick.
        parts.standing.changed.connect(self._soon)
        parts.house.changed.connect(self._soon)
        for signal in (
            parts.current.changed,
            parts.steps.changed,
            parts.review.changed,
            parts.standing.changed,
        ):
            signal.connect(self._show)
        for listed in parts.steps.lists.values():
            listed.changed.connect(self._show)
        picks = {f"pick_{at + 1}": partial(self._face.mends.pick, at) for at in range(MOST_REWRITES)}
        parts.commands.on_item("check", replace=self._mend, keep=self._keep, **picks)
        self._face.mends.confirmed.connect(parts.commands["replace"].trigger)

    def _soon(self) -> None:
        if not self._pause.isActive():
            self._pause.start(0)

    def _forget(self) -> None:
        self._question = ()
        self._channel.cancel()
        self._pause.stop()

    def _follow(self, change: Change) -> None:
        self._forget()
        is_watched = self._parts.steps.name == "check" and not change.is_typing
        self._pause.start(0 if is_watched else PAUSE_MILLISECONDS)
        was_ready, self._listed.is_ready = self._listed.is_ready, False
        if was_ready and not self._listed:
            # Nothing may say that the article has passed, until it has been checked again.
            self._listed.changed.emit()

    def _ask(self) -> None:
        parts, work = self._parts, self._parts.article.work
        if parts.standing.now is None or parts.review.notice:
            self._forget()
            self._listed.clear()
            return
        articles = work.source.article, work.article
        question = (*articles, work.audience, parts.house.lists, work.decisions, work.explained_words)
        if question != self._question:
            self._question = question
            self._channel.ask(check_jobs.check, *question, then=partial(self._take, work.article))

    def _take(self, article: Article, found: list[Proposal]) -> None:
        self._checked = article
        unread = {(each.start, each.end): each for each in self._parts.article.work.decisions if each.unread}
        items = [_item(article, each, -rank, unread) for rank, each in enumerate(found)]
        self._listed.set_items(items, f"{FOUND_NOTHING}.")

    @property
    def _current(self) -> Item | None:
        item = self._listed.current
        return item if item and item.kind == "check" else None

    def _show(self) -> None:
        if item := self._current:
            article = self._parts.article.now
            around = Engine.sentences_at(article, item.start, item.end) or [item.place.span]
            start = max(min(around[0].start, item.start), item.start - CONTEXT)
            end = min(max(around[-1].end, item.end), item.end + CONTEXT)
            edges = (start, item.start), item.place.span, (item.end, end)
            before, words, after = (Quoting(article).between(*each) for each in edges)
            if start > around[0].start:
                before = f"…{before.partition(' ')[2]}"
            if end < around[-1].end:
                after = f"{after.rpartition(' ')[0]}…"
            self._face.show_item(item.value, before, words, after)
            self._parts.commands.enable_for("check", len(item.value.options) > 1, "replace")
        elif not self._end.isHidden():
            self._end.show_left(self._left())

    def _left(self) -> list[str]:
        steps, standing = self._parts.steps, self._parts.standing
        counts = {name: steps.count(name) for name in STEPS[:-1]}
        lines = [f"{name.capitalize()} still has {counted(n, 'item')}." for name, n in counts.items() if n]
        if now := standing.now:
            missed = {
                "length": now.length > standing.target_length,
                "reading grade": round(now.grade, 1) > self._parts.article.reader.grade,
                "words known": now.changes_needed > 0,
            }
            names = ", ".join(name for name, is_missed in missed.items() if is_missed)
            lines.append(f"Targets not yet met: {names}." if names else "All three targets are met.")
        return lines

    def _mend(self) -> None:
        if not (item := self._current):
            return
        found: Proposal = item.value
        option, by = found.options[self._face.mends.chosen], item.start - found.start
        start, end = min(option.edits[0].start, found.start), max(option.edits[-1].end, found.end)
        if start + by < 0 or self._parts.article.text[start + by : end + by] != self._checked.text[start:end]:
            self._parts.notices.tell("done", "The text beside it has just changed. Try again.", passing=True)
        else:
            self._decide(item, option.moved(by))

    def _keep(self) -> None:
        if item := self._current:
            # A word that is right here is right everywhere, and loses its underline.
            self._decide(item, Option("keep"), item.text if item.value.kind == "spelling" else "")

    def _decide(self, item: Item, option: Option, keep: str = "") -> None:
        found: Proposal = item.value.moved(item.start - item.value.start)
        self._parts.article.decide([found.choose(option)], keep)
        if not option.edits:
            self._listed.drop(item)
        self._navigation.move_on(item.start)


def _item(article: Article, found: Proposal, weight: int, unread: dict[tuple[int, int], Decision]) -> Item:
    start, end, note = found.start, found.end, NOTES.get(found.kind, found.kind)
    if decision := unread.get((start, end)) if found.kind == "unread" else None:
        return Item(start, end, "", note, "decision", decision.original, weight, found)
    words = "" if found.kind in ("fact", "quotation", "unread") else article.text[start:end]
    if found.kind == "hard word":
        return Item(start, end, words + f" ×{found.uses}" * (found.uses > 1), note, "word", "", weight, found)
    return Item(start, end, words, note, "check", found.kind, weight, found)
