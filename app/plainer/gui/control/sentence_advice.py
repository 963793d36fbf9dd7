"""The Sentences step: fills the panel with the current sentence's note and rewrites, and uses one."""

from collections.abc import Sequence
from functools import partial
from time import monotonic
from typing import NamedTuple

from plainer import HardSentence
from plainer.article.edits import Span
from plainer.gui.control.caret import decisions_touching
from plainer.gui.control.cutting import keep_current
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.widgets.basics import announce, counted
from plainer.gui.widgets.rewrites import MOST_REWRITES, ShownRewrite
from plainer.gui.worker import sentence_jobs
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.sentence_jobs import Offer, Offers, Question

AHEAD = 3
MOST_REMEMBERED = 200
GLANCE_SECONDS = 0.4
"""Nobody has begun to read rewrites that have been on show for less, so better ones may take their places."""
NOT_LISTED = "Plainer finds no fault in this sentence."
NO_REWRITE = "Plainer sees no safe way to rewrite it. You can edit it on the page, keep it or cut it."
NOTHING_NEW = "Plainer found no other safe way to put it."

Key = tuple[object, ...]
"""A sentence, its reader, the kept terms and the words in it that are decided."""


def merged(shown: Sequence[Offer], found: Sequence[Offer], fixed: int) -> list[Offer]:
    """The first `fixed` stay where they are. The other places go to the best of the rest."""
    kept = {each.new: each for each in shown[:fixed]}
    # The same wording may come again with cautions that only the slower models could give.
    kept |= {each.new: each for each in found if each.new in kept}
    for each in (*found, *shown[fixed:]):
        kept.setdefault(each.new, each)
    return list(kept.values())[:MOST_REWRITES]


class _Shown(NamedTuple):
    """The panel as the editor left it, so that it is the same when they come back."""

    offers: list[Offer]
    best: str
    attempt: int
    seen: frozenset[str]
    no_model: str


class SentenceAdvice:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation, self._face = parts, navigation, parts.panel.sentence
        self.offers: list[Offer] = []
        self._best = ""
        self._seen: set[str] = set()
        self._key: Key = ()
        self._remembered: dict[Key, _Shown] = {}
        self._asked_at = self._attempt = 0
        self._shown_since: float | None = None
        self._channel = parts.channel(Urgency.NOW, self._fail)
        self._pause = parts.delay(500, self._ask)
        parts.current.changed.connect(self._start)
        parts.article.changed.connect(self._follow)
        parts.article.opened.connect(self._remembered.clear)
        parts.house.changed.connect(self.forget)
        parts.steps.sentences.changed.connect(self._show_note)
        self._face.rewrites.picked.connect(self._hold_still)
        picks = {f"pick_{at + 1}": partial(self._face.rewrites.pick, at) for at in range(MOST_REWRITES)}
        keep = partial(keep_current, parts, navigation)
        parts.commands.on_item("sentence", replace=self._use, keep=keep, **picks)
        parts.commands.enable_for("sentence", True, "keep", "remove", *picks)
        parts.commands.on(use_and_edit=partial(self._use, edits_on=True), try_again=self._try_again)
        self._start()

    @property
    def _span(self) -> Span | None:
        place = self._parts.current.place
        return place.span if place and place.kind == "sentence" else None

    def forget(self) -> None:
        self._remembered.clear()
        self._start()

    def _start(self) -> None:
        self._clear()
        self._face.advice.verticalScrollBar().setValue(0)
        self._show_note()
        self._ask()

    def _clear(self) -> None:
        self._channel.cancel()
        self._pause.stop()
        self.offers, self._best, self._attempt, self._shown_since = [], "", 0, None
        self._seen.clear()
        self._key = self._key_for(span) if (span := self._span) else ()
        self._show_offers(0, "Looking for rewrites…")

    def _follow(self, change: Change) -> None:
        """The rewrites hold for as long as their sentence stands, wherever it moves."""
        if (span := self._span) and self._key_for(span) != self._key:
            self._clear()
            self._pause.start(500 if change.is_typing else 0)

    def _key_for(self, span: Span) -> Key:
        article, decided = self._parts.article, self._decided(span)
        around = article.now.excerpt(span.start, min(span.end + 2, len(article.text)))
        return (
            around,
            article.reader,
            article.now.kept,
            *((start - span.start, end - span.start) for start, end in decided),
        )

    def _decided(self, span: Span) -> list[Span]:
        inside = decisions_touching(self._parts, *span)
        return [Span(each.start, each.end) for each in inside if each.is_about_words]

    def _ask(self) -> None:
        if (span := self._span) is None:
            return
        if not self._attempt and (shown := self._remembered.get(self._key)):
            self.offers, self._best, self._attempt, self._seen = *shown[:3], set(shown.seen)
            self._show_the_last(0, "", shown.no_model)
            self._announce((), "")
            return
        parts, self._asked_at = self._parts, span.start
        upcoming = self._upcoming()
        decided = sorted({each for one in (span, *upcoming) for each in self._decided(one)})
        question = Question(parts.article.now, span, parts.article.reader, parts.house.lists, decided)
        self._channel.ask(
            sentence_jobs.rewrites, question, upcoming, self._attempt, meanwhile=self._take, then=self._take
        )

    def _upcoming(self) -> list[Span]:
        place, order = self._parts.current.place, self._parts.review.order
        places = [item.place for item in self._parts.steps.sentences.in_order(order)]
        if place in places:
            at = places.index(place)
            places = places[at + 1 :] + places[:at]
        elif place:
            places.sort(key=lambda each: each.span.start < place.span.start)
        return [each.span for each in places[:AHEAD]]

    def _try_again(self) -> None:
        self._attempt += 1
        self._ask()
        self._show_offers(self._face.rewrites.chosen, "Writing more…")

    def _show_note(self) -> None:
        if self._span is None:
            return
        item, limit = self._parts.steps.sentences.current, self._parts.article.reader.longest_sentence
        if item is None:
            self._face.card.show_lines([NOT_LISTED])
            return
        found: HardSentence = item.value
        aim = f"Aim for {limit} or fewer." if "long" in found.notes else ""
        self._face.card.show_note(f"{counted(found.words, 'word')}.", aim, found.reasons, "change")

    def _hold_still(self, index: int) -> None:
        self._shown_since = float("-inf")
        announce(self._face, self._face.rewrites.cards[index].accessibleName())

    def _take(self, found: Offers) -> None:
        rewrites, is_last = self._face.rewrites, not self._channel.is_busy
        # Offers keep their places from the sentence's start, so that all hold wherever it moves.
        offers = [each._replace(proposal=each.proposal.moved(-self._asked_at)) for each in found.best_first]
        before, chosen = self.offers, rewrites.chosen
        if self._attempt:
            new = [each for each in offers if each.new not in self._seen]
            # With the last place chosen, only one above it can make room.
            is_last_chosen = bool(new) and chosen == MOST_REWRITES - 1
            self.offers = [new[0], *before[1:]] if is_last_chosen else merged(before, new, chosen + 1)
        elif self._shown_since is None or monotonic() - self._shown_since < GLANCE_SECONDS:
            self.offers = merged([], offers, 0)
        else:
            self.offers = merged(before, offers, rewrites.last_in_reach + 1)
        self._best = offers[0].new if offers and not self._attempt else ""
        self._seen.update(each.new for each in self.offers)
        if self.offers and self._shown_since is None:
            self._shown_since = monotonic()
        status = NOTHING_NEW * (self._attempt > 0 and self.offers == before) if self.offers else NO_REWRITE
        if is_last:
            self._show_the_last(chosen, status, found.no_model)
            self._remember(found.no_model)
        else:
            self._show_offers(chosen, "Writing more…" if self.offers else "Looking for rewrites…")
        self._announce(before, status if is_last else "")

    def _show_the_last(self, chosen: int, status: str, no_model: str) -> None:
        self._face.no_model.setText(no_model)
        self._face.offer.setVisible(bool(no_model))
        self._face.again.setVisible(not no_model)
        self._show_offers(chosen, status, can_retry=not no_model)

    def _remember(self, no_model: str) -> None:
        if self.offers:
            shown = _Shown(self.offers, self._best, self._attempt, frozenset(self._seen), no_model)
            self._remembered[self._key] = shown
        if len(self._remembered) > MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]

    def _announce(self, before: Sequence[Offer], status: str) -> None:
        cards = self._face.rewrites.cards
        new = [card for card, each in zip(cards, self.offers, strict=False) if each not in before]
        if new or status:
            note = "" if before else self._face.card.accessibleName()
            said = (note, *(card.accessibleName() for card in new[:1]), status)
            announce(self._face, " ".join(filter(None, said)))

    def _show_offers(self, chosen: int, status: str, *, can_retry: bool = False) -> None:
        face, commands = self._face, self._parts.commands
        shown = [_shown(each, at > 0 and each.new == self._best) for at, each in enumerate(self.offers)]
        face.rewrites.show_rewrites(shown, chosen)
        face.rewrites.setVisible(bool(shown))
        is_in_order = len(shown) > 1 and not self._attempt and not any(each.is_best for each in shown)
        face.caption.setText("REWRITES, BEST FIRST" if is_in_order else "REWRITES")
        face.status.setText(status)
        face.status.setVisible(bool(status))
        commands.enable_for("sentence", bool(shown), "replace")
        commands.enable(bool(shown), "use_and_edit")
        commands.enable(can_retry, "try_again")

    def _fail(self, message: str) -> None:
        self._show_offers(self._face.rewrites.chosen, message, can_retry=True)

    def _use(self, *, edits_on: bool = False) -> None:
        self._navigation.catch_up()
        span, listed = self._span, self._parts.steps.sentences
        if span is None or not self.offers:
            return
        proposal = self.offers[self._face.rewrites.chosen].proposal.moved(span.start)
        length = len(self._parts.article.text)
        self._parts.article.decide([proposal.choose(proposal.options[0])])
        end = span.end + len(self._parts.article.text) - length
        for item in listed.touching(span.start + 1, end - 1):
            listed.drop(item)
        if edits_on:
            self._parts.editor.setFocus()
            self._parts.editor.reveal(span.start, end)
            self._navigation.follow_caret()
        else:
            self._navigation.move_on(end)


def _shown(offer: Offer, is_best: bool) -> ShownRewrite:
    option = offer.option
    cautions = tuple(caution.message for caution in option.cautions)
    return ShownRewrite(
        offer.old, offer.new, offer.grade, option.changes, cautions, option.confident, is_best
    )
