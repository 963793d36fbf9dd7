"""Names each fact that a new wording loses, changes or adds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from plainer.advice.facts.claims import changed_claims
from plainer.advice.facts.names import names_only_in
from plainer.advice.facts.passages import changed_passages
from plainer.advice.facts.speakers import changed_speakers
from plainer.advice.facts.wording import Fact, facts_in, may_deny
from plainer.advice.proposals import Caution
from plainer.language.tokens import Sentence, Token
from plainer.lexicon.wordnet import WordNet

_EXACT = ("number", "unit", "date")
_COUNTED = ("bound", "condition", "date", "number")
_OPPOSED = """before after, above below, more less, more fewer, most least, most few, many few, all some,
    all few, first last, inside outside, up down, early late, earlier later, higher lower,
    increase reduce, increase fall, increase drop, increase cut, rise drop, rise decrease,
    raise cut, raise reduce, grow shrink, grow fall, allow ban, allow prevent,
    approve reject, support oppose, accept deny, admit deny, confirm deny, start stop,
    start end, begin stop, win lose, profit loss, pass fail, safe harmful, improve worsen,
    guilty innocent, include exclude, always sometimes, buy sell, lend borrow"""
_PAIRS = frozenset(frozenset(pair.split()) for pair in _OPPOSED.split(","))
"""Opposites that WordNet does not link."""


def changes_a_fact(original: str, substitute: str, *, is_vouched: bool) -> bool:
    """For a word and its substitute. The dictionary's own may reword a fact, but give no other figure."""
    old, new = (
        {fact[:2] for fact in facts_in(words) if fact.kind != "negation"} for words in (original, substitute)
    )
    if is_vouched:
        kinds = {kind for kind, _ in old - new} & {kind for kind, _ in new - old}
        return bool(kinds - {"unit"}) and not original.endswith("s")
    return bool(old - new) or any(kind in _EXACT for kind, _ in new - old)


def compare(
    original: str,
    rewritten: str,
    readings: tuple[Sequence[Sentence], Sequence[Sentence]],
    kept: Iterable[str],
    wordnet: WordNet,
) -> list[Caution]:
    """`readings` are of the two texts. `kept` are terms that must stay."""
    before, after = ([token for sentence in reading for token in sentence.tokens] for reading in readings)
    lost, gained = _only_in(before, after), _only_in(after, before)
    old, new = facts_in(original), facts_in(rewritten)
    denials = [[fact for fact in facts if fact.kind == "negation"] for facts in (old, new)]
    shift = len(denials[1]) - len(denials[0])
    stating = {fact.shown for fact in old}
    opposites = list(_opposites([token for token in lost if token.text not in stating], gained, wordnet))
    # "Not safe" for "unsafe" is no change, and nor is "not cheap" for "expensive".
    stand_ins = sum(may_deny(token.key) for token in (lost if shift > 0 else gained)) + len(opposites)
    stated = [[fact for fact in facts if fact.kind != "negation"] for facts in (old, new)]
    cautions = [
        *_differences(names_only_in(before, after, stated[0]), names_only_in(after, before, stated[1])),
        *_differences(*stated),
        *_fewer_times(*stated),
        *changed_speakers(*readings),
    ]
    if abs(shift) > stand_ins:
        cautions += _differences([], denials[1][-1:]) if shift > 0 else _differences(denials[0][-1:], [])
    cautions += (
        Caution("opposite", f"Changes “{a.text}” to its opposite, “{b.text}”.")
        for a, b in opposites[abs(shift) :]
    )
    named = {caution.kind for caution in cautions}
    cautions += (each for each in changed_claims(*readings) if each.kind not in named)
    cautions += changed_passages((original, rewritten), before, after)
    gone = (term for term in kept if _holds(original, term) and not _holds(rewritten, term))
    return list(
        dict.fromkeys([*cautions, *(Caution("term", f"Leaves out the kept term “{term}”.") for term in gone)])
    )


def _holds(text: str, term: str) -> bool:
    return " ".join(term.lower().split()) in " ".join(text.lower().split())


def _fewer_times(old: Sequence[Fact], new: Sequence[Fact]) -> Iterator[Caution]:
    """As in "2 pills, then 2 more" for "2 pills, then more". A repeated unit may well be left unsaid."""
    counts = Counter(fact[:2] for fact in new)
    for value, count in Counter(fact[:2] for fact in old if fact.kind in _COUNTED).items():
        if 0 < counts[value] < count:
            shown = next(fact.shown for fact in old if fact[:2] == value)
            yield Caution(value[0], f"Leaves out one “{shown}”: the original has {count}.")


def _only_in(tokens: Sequence[Token], others: Sequence[Token]) -> list[Token]:
    lemmas = {token.lemma for token in others}
    return list({token.lemma: token for token in tokens if token.lemma not in lemmas}.values())


def _opposites(
    lost: Sequence[Token], gained: Sequence[Token], wordnet: WordNet
) -> Iterator[tuple[Token, Token]]:
    by_lemma = {token.lemma: token for token in gained}
    for token in lost:
        senses = wordnet.senses(token.lemma, token.pos)[:4]
        antonyms = (
            word
            for sense in senses
            for other in wordnet.linked(sense, "antonym")
            for word in other.synset.lemmas
        )
        listed = (word for pair in _PAIRS if token.lemma in pair for word in pair)
        if opposite := next((by_lemma[word] for word in (*antonyms, *listed) if word in by_lemma), None):
            yield token, opposite


def _differences(old: Sequence[Fact], new: Sequence[Fact]) -> Iterator[Caution]:
    old_values, new_values = ({fact[:2]: fact for fact in facts} for facts in (old, new))
    for kind in dict.fromkeys(fact.kind for fact in (*old, *new)):
        lost = [fact for value, fact in old_values.items() if fact.kind == kind and value not in new_values]
        added = [fact for value, fact in new_values.items() if fact.kind == kind and value not in old_values]
        for before, after in zip_longest(lost, added):
            if before and after:
                yield Caution(kind, f"Changes “{before.shown}” to “{after.shown}”.")
            else:
                yield Caution(kind, f"Leaves out “{before.shown}”." if before else f"Adds “{after.shown}”.")
