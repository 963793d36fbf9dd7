"""Names each fact that a new wording loses, changes or adds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from plainer.advice.facts.wording import Fact, facts_in, may_deny
from plainer.advice.proposals import Caution
from plainer.language.tokens import Sentence, Token
from plainer.lexicon.wordnet import WordNet

_EXACT = ("number", "unit", "date")


def changes_a_fact(original: str, substitute: str, *, is_vouched: bool) -> bool:
    """For a word and its substitute. The dictionary's own may put a fact in other words, but no other figure."""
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
    opposites = list(_opposites(lost, gained, wordnet))
    # "Not safe" for "unsafe" is no change, and nor is "not cheap" for "expensive".
    stand_ins = sum(may_deny(token.key) for token in (lost if shift > 0 else gained)) + len(opposites)
    stated = [[fact for fact in facts if fact.kind != "negation"] for facts in (old, new)]
    cautions = [
        *_differences(_names(before, after, stated[0]), _names(after, before, stated[1])),
        *_differences(*stated),
    ]
    if abs(shift) > stand_ins:
        cautions += _differences([], denials[1][-1:]) if shift > 0 else _differences(denials[0][-1:], [])
    cautions += (
        Caution("opposite", f"Changes “{a.text}” to its opposite, “{b.text}”.")
        for a, b in opposites[abs(shift) :]
    )
    gone = (
        term for term in kept if term.lower() in original.lower() and term.lower() not in rewritten.lower()
    )
    return list(
        dict.fromkeys([*cautions, *(Caution("term", f"Leaves out the kept term “{term}”.") for term in gone)])
    )


def _only_in(tokens: Sequence[Token], others: Sequence[Token]) -> list[Token]:
    lemmas = {token.lemma for token in others}
    return list({token.lemma: token for token in tokens if token.lemma not in lemmas}.values())


def _names(tokens: Sequence[Token], others: Sequence[Token], stated: Sequence[Fact]) -> list[Fact]:
    """Those that the other text lacks. "Osei" still names "Ada Osei", but "Kofi Osei" does not."""
    keys, dates = {token.key for token in others}, {fact.value for fact in stated if fact.kind == "date"}
    other_names = [[token.key for token in run] for run in _runs(others)]
    found = []
    for run in _runs(tokens):
        own = [token.key for token in run if token.key not in dates]
        is_shortened = any(set(name) <= set(own) or set(own) <= set(name) for name in other_names)
        if not (keys.issuperset(own) or is_shortened):
            found.append(Fact("name", " ".join(own), " ".join(token.text for token in run)))
    return found


def _runs(tokens: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for is_name, run in groupby(tokens, key=lambda token: token.pos == "name") if is_name]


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
        if opposite := next((by_lemma[word] for word in antonyms if word in by_lemma), None):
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
