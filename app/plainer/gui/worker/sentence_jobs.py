"""Jobs about sentences: which to cut or rewrite, and the rewrites of one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from plainer import Article, Caution, HardSentence, HouseLists, ModelError, Option, Proposal
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.quoting import Quoting, quoted_change
from plainer.article.readers import Reader
from plainer.gui.worker.runner import Later, Runner


class Lists(NamedTuple):
    cuts: list[tuple[Proposal, int]]
    """Each with its number of words."""
    sentences: list[HardSentence]


class Offer(NamedTuple):
    proposal: Proposal
    """It has one option."""
    old: str
    new: str
    grade: float

    @property
    def option(self) -> Option:
        return self.proposal.options[0]


class Offers(NamedTuple):
    best_first: tuple[Offer, ...]
    no_model: str = ""
    """Why the sentence model is not in use, if it is known not to be."""


class Question(NamedTuple):
    article: Article
    span: Span
    reader: Reader
    house: HouseLists
    decided: list[Span]


def lists(
    runner: Runner,
    article: Article,
    reader: Reader,
    house: HouseLists,
    decisions: Sequence[Decision],
    words: Sequence[tuple[int, int]],
    length: int,
) -> Lists:
    """Of the decisions on `words` it gets only the spans, since sending thousands would stall typing."""
    engine, pause, decided = runner.engine, runner.give_way, [Span(*each) for each in words]
    sentences = engine.sentences_to_rewrite(
        article, reader, house=house, decisions=decisions, decided=decided, progress=pause
    )
    runner.pause()
    cuts = []
    for cut in engine.propose_shortening(article, length, decisions=decisions):
        cuts.append((cut, engine.measure(article.excerpt(cut.start, cut.end), reader).length))
        runner.pause()
    return Lists(cuts, sentences)


def rewrites(runner: Runner, question: Question, upcoming: Sequence[Span], attempt: int) -> Offers | Later:
    """Posts the rule-made ones, first without substitutes, whose models may have yet to load."""
    article, span, reader, house, decided = question
    engine = runner.engine
    propose = partial(engine.propose_rewrites, article, *span, reader, house=house, decided=decided)
    uses_model, why_not = engine.sentence_model_use()
    asides = _without_asides(runner, question)

    def offers(found: Proposal, no_model: str = "") -> Offers:
        singly = [*(replace(found, options=(each,)) for each in found.options), *asides]
        return Offers(tuple(_offer(runner, question, each) for each in singly), no_model)

    if not attempt:
        runner.post(offers(propose(words=False, model=False)))
        runner.pause()
    if not uses_model:
        return offers(propose(model=False), why_not)
    if not attempt:
        engine.prepare_rewrites(article, [span, *upcoming], reader, house=house, decided=decided)
        runner.post(offers(propose(model=False)))

    def with_the_model(is_stale: Callable[[], bool]) -> Offers:
        found, damage = propose(attempt=attempt, cancelled=is_stale), engine.sentence_model_use()[1]
        if found.reasons and not damage:
            raise ModelError(found.reasons[0])
        return offers(found, damage)

    return Later(with_the_model)


def _without_asides(runner: Runner, question: Question) -> list[Proposal]:
    article, span = question.article, question.span
    notes = runner.engine.propose_sentences(article.excerpt(*span), question.reader)
    found = []
    for note in (each.moved(span.start) for each in notes if each.kind == "aside"):
        for option in note.options:
            if option.action == "cut" and note.focus:
                words = Quoting(article).between(*note.focus).strip(" ,()–—-")
                lost = Caution("aside", f"Leaves out “{words}”.", "lost", words)
                cut = replace(option, cautions=(*option.cautions, lost), changes=("Without the aside",))
                found.append(replace(note, options=(cut,)))
    return found[:1]


def _offer(runner: Runner, question: Question, proposal: Proposal) -> Offer:
    change = quoted_change(question.article, question.span, proposal.options[0].edits)
    old, new = (change.before + words + change.after for words in (change.old, change.new))
    return Offer(proposal, old, new, runner.engine.measure(new, question.reader).grade)
