"""Chooses the cuts that bring an article to a target length, and strand nothing."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plainer.advice.cautions import names_in
from plainer.article.edits import Span
from plainer.editing.syntax import Node, nodes_of
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence

_PRONOUNS = frozenset("he her him his it its she their them they".split())
_POINTERS = frozenset("another both latter other others same such that there these this those".split())
_LINKS = frozenset(
    """and but consequently finally however instead nevertheless nonetheless nor or otherwise rather second
    secondly so then therefore third thus yet""".split()
)
_OPENING = 8
"""Tokens. A "this" or an "other" so early points to the sentence before."""
_NOW = frozenset("afternoon century evening month morning season summer week weekend winter year".split())
_LONGEST_RUN = 8
_LEEWAY = 12
"""Words by which a cut may overshoot the target, while any other cut is left."""


@dataclass(frozen=True, slots=True)
class _Passage:
    """Sentences that go or stay together, since a quotation runs through them."""

    indices: range
    words: int
    chance: float
    may_go: bool
    leans: bool
    """Whether it needs the passage before it."""
    names: Counter[str]
    introduces: frozenset[str]
    """The words of names that come first here."""
    defines: frozenset[str]
    """Those of them that come with more than a later mention would give."""


def cuts_to_length(
    text: str,
    sentences: Sequence[Sentence],
    lengths: Sequence[int],
    chances: Sequence[float],
    may_go: Sequence[bool],
    target: int,
) -> list[range]:
    """The sentences to cut, in order, each with those that lean on it. They fall short if no more can go."""
    passages = list(_passages(text, sentences, lengths, chances, may_go))
    uses = Counter[str]()
    for passage in passages:
        uses.update(passage.names)
    runs = sorted(_runs(passages), key=lambda run: -_mean_chance(passages[run.start : run.stop]))
    excess, gone = sum(lengths) - target, set[int]()
    # A name is freed when its later mentions go, so each standard is tried twice.
    for is_strict in (True, True, False, False):
        for run in runs:
            left = [passages[at] for at in run if at not in gone]
            words, names = (
                sum(each.words for each in left),
                sum((each.names for each in left), Counter[str]()),
            )
            if excess <= 0 or (is_strict and words > excess + _LEEWAY):
                continue
            needed = (key for each in left for key in (each.introduces if is_strict else each.defines))
            if all(uses[key] == names[key] for key in needed):
                gone.update(run)
                uses.subtract(names)
                excess -= words
    cuts: list[range] = []
    for at in sorted(gone):
        own = passages[at].indices
        cuts.append(range(cuts.pop().start, own.stop) if passages[at].leans and at - 1 in gone else own)
    return cuts


def _runs(passages: Sequence[_Passage]) -> Iterator[range]:
    """Each passage with those that lean on it, if they are few and all may go."""
    stop, is_free = len(passages), True
    for at in reversed(range(len(passages))):
        is_free = is_free and passages[at].may_go and stop - at <= _LONGEST_RUN
        if is_free:
            yield range(at, stop)
        if not passages[at].leans:
            stop, is_free = at, True


def _mean_chance(passages: Sequence[_Passage]) -> float:
    return sum(each.chance for each in passages) / len(passages)


def _passages(
    text: str,
    sentences: Sequence[Sentence],
    lengths: Sequence[int],
    chances: Sequence[float],
    may_go: Sequence[bool],
) -> Iterator[_Passage]:
    quotations, seen, first = find_quotations(text), set[str](), 0
    for stop, sentence in enumerate(sentences, 1):
        if stop < len(sentences) and _is_quoted(sentence.end, quotations):
            continue
        own = sentences[first:stop]
        names = list(names_in(own))
        keys = Counter(token.key for name in names for token in name)
        described = {
            node.parent.start for each in own for node in nodes_of(each.tokens) if node.relation == "appos"
        }
        full = (
            name for name in names if len(name) > 1 or name[0].text.isupper() or name[0].start in described
        )
        new = frozenset(keys.keys() - seen)
        is_answer = first > 0 and text[sentences[first - 1].end - 1] in "?:"
        yield _Passage(
            range(first, stop),
            sum(lengths[first:stop]),
            sum(chances[first:stop]) / len(own),
            all(may_go[first:stop]),
            is_answer or _leans(own, quotations),
            keys,
            new,
            new & {token.key for name in full for token in name},
        )
        seen |= new
        first = stop


def _is_quoted(position: int, quotations: Sequence[Span]) -> bool:
    at = bisect_right(quotations, position, key=lambda span: span.end)
    return at < len(quotations) and quotations[at].start < position


def _leans(sentences: Sequence[Sentence], quotations: Sequence[Span]) -> bool:
    """True if it opens with a link, has a pronoun that nothing in it explains, or has no speaker."""
    words = [node for each in sentences for node in nodes_of(each.tokens) if not node.is_mark]
    own = [node for node in words if not _is_quoted(node.start, quotations)]
    if not own or words[0].key in _LINKS:
        return True
    for node in words[:_OPENING]:
        is_now = node.next is not None and node.next.key in _NOW
        if node.key in _POINTERS and node.tag not in ("EX", "IN", "WDT") and not is_now:
            return True
    return _has_loose_pronoun(words) or _has_loose_pronoun(own)


def _has_loose_pronoun(words: Sequence[Node]) -> bool:
    has_name = has_noun = has_plural = False
    for node in words:
        if node.key in _PRONOUNS and node.relation != "expl":
            is_many, is_thing = node.key.startswith("the"), node.key.startswith("it")
            if not (has_plural if is_many else has_noun if is_thing else has_name):
                return True
        elif node.tag.startswith("NN") and node.relation.startswith(("nsubj", "obj")):
            has_name, has_noun = has_name or node.tag == "NNP", True
            has_plural = has_plural or node.tag.endswith("S")
    return False
