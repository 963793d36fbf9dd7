"""Keeps the lists of Shorten and Sentences up with the article."""

from plainer import Article, Proposal
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.state.steps import Item
from plainer.gui.widgets.basics import counted
from plainer.gui.worker import sentence_jobs
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.sentence_jobs import Lists

NO_SENTENCES = "No sentence is too long or too hard, apart from any that you kept."


class SentenceLists:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._steps = parts, parts.steps
        self._question: tuple[object, ...] = ()
        self._channel = parts.channel(Urgency.LISTS)
        parts.article.opened.connect(self._forget)
        parts.article.changed.connect(self._follow)
        # New figures mean that the article has been read, and so this job is quick.
        parts.standing.changed.connect(self._soon)
        self._pause = parts.delay(0, self._ask)

    def _soon(self) -> None:
        self._pause.start()

    def _forget(self) -> None:
        self._question = ()
        self._channel.cancel()
        self._pause.stop()

    def _follow(self, change: Change) -> None:
        self._forget()
        if not change.is_typing:
            for listed in (self._steps.shorten, self._steps.sentences):
                listed.is_ready = False
            self._soon()

    def _ask(self) -> None:
        parts, work = self._parts, self._parts.article.work
        if parts.standing.now is None:
            self._forget()
            self._steps.shorten.clear()
            self._steps.sentences.clear()
            return
        passages = [
            each for each in work.decisions if each.kind in ("keep", "rewrite") and not each.is_about_words
        ]
        words = [(each.start, each.end) for each in work.decisions if each.is_about_words]
        question = (
            work.article,
            work.audience,
            parts.house.lists,
            passages,
            words,
            parts.standing.target_length,
        )
        if question != self._question:
            self._question = question
            self._channel.ask(
                sentence_jobs.lists, *question, then=lambda found: self._take(work.article, found)
            )

    def _take(self, article: Article, found: Lists) -> None:
        cuts = [_cut_item(article, cut, words) for cut, words in found.cuts]
        self._steps.shorten.set_items(cuts, self._why_no_cuts())
        sentences = [
            Item(
                each.start,
                each.end,
                "",
                " · ".join(each.notes),
                "sentence",
                weight=each.difficulty,
                value=each,
            )
            for each in found.sentences
        ]
        self._steps.sentences.set_items(sentences, NO_SENTENCES)

    def _why_no_cuts(self) -> str:
        now, target = self._parts.standing.now, self._parts.standing.target_length
        if now is None or now.length <= target:
            return f"The article is within its target of {counted(target, 'word')}."
        return (
            f"The article is {counted(now.length - target, 'word')} over its target, but Plainer sees "
            "nothing more that can safely go. You can click any sentence and cut it, or change the target."
        )


def _cut_item(article: Article, cut: Proposal, words: int) -> Item:
    chance = cut.options[0].fit or 0
    return Item(
        cut.start, cut.end, "", counted(words, "word"), "cut", weight=chance, value=(article, cut, words)
    )
