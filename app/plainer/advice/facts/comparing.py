"""Names each fact that a new wording loses, changes or adds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from plainer.advice.facts.alignment import Passage, changed_passages
from plainer.advice.facts.claims import changed_claims
from plainer.advice.facts.content import changed_content
from plainer.advice.facts.denials import changed_denials
from plainer.advice.facts.differences import differences, missing_from
from plainer.advice.facts.doubts import Support, doubts, support
from plainer.advice.facts.garble import garbled
from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.names import names_only_in
from plainer.advice.facts.persons import changed_persons, guessed_references
from plainer.advice.facts.qualifiers import changed_qualifiers
from plainer.advice.facts.sides import Side, facing
from plainer.advice.facts.speakers import changed_speakers
from plainer.advice.facts.wording import Fact, facts_in
from plainer.advice.proposals import Caution
from plainer.language.parser import Parser
from plainer.language.tokens import Sentence
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer.networks.entailment import EntailmentModel

_EXACT = ("number", "unit", "date")
_COUNTED = ("bound", "date", "number")


def changes_a_fact(original: str, substitute: str, *, is_vouched: bool) -> bool:
    """For a word and its substitute. The dictionary's own may reword a fact, but give no other figure."""
    old, new = (
        {
            fact[:2]
            for fact in facts_in(words)
            if fact.kind == "unit" or (fact.is_firm and fact.kind != "negation")
        }
        for words in (original, substitute)
    )
    if is_vouched:
        kinds = {kind for kind, _ in old - new} & {kind for kind, _ in new - old}
        return bool(kinds - {"unit"}) and not original.endswith("s")
    return bool(old - new) or any(kind in _EXACT for kind, _ in new - old)


class Sides(NamedTuple):
    old: Side
    new: Side
    before: Side


class Comparer:
    def __init__(self, parser: Parser, wordnet: WordNet, norms: Norms) -> None:
        self._parser, self.likeness = parser, Likeness(wordnet, norms)

    def compare(
        self,
        original: str,
        rewritten: str,
        kept: Iterable[str] = (),
        before: str = "",
        model: EntailmentModel | None = None,
    ) -> list[Caution]:
        """`kept` are terms that must stay, and `before` is the text that leads up to the original.

        The `model` cannot say what is wrong, so it is asked only where nothing else is found.
        """
        whole = self.sides(original, rewritten, before)
        cautions = list(self._changed_names(*whole))
        names = {word for each in cautions for word in f"{each.old} {each.new}".split()}
        for sides in self.passages(whole):
            found = self._changes(*sides)
            is_named = bool(found) or any(node.text in names for node in (*sides.old.own, *sides.new.own))
            if model and not is_named and sides.old.nodes and sides.new.nodes:
                found = doubts(model, *sides, self.likeness)
            cautions += found
        gone = [term for term in kept if _holds(original, term) and not _holds(rewritten, term)]
        cautions = [
            each
            for each in cautions
            if not (each.kind == "clause" and each.old and any(_holds(term, each.old) for term in gone))
        ]
        cautions += (Caution("term", f"Leaves out the kept term “{term}”.", "lost", term) for term in gone)
        return list(dict.fromkeys(cautions))

    def support(self, original: str, rewritten: str, before: str, model: EntailmentModel) -> Support:
        found = Support()
        for sides in self.passages(self.sides(original, rewritten, before)):
            if sides.old.nodes and sides.new.nodes:
                found = found.joined(support(model, *sides)[0])
            else:
                found = found.joined(Support(float(not sides.new.nodes), float(not sides.old.nodes)))
        return found

    def sides(self, original: str, rewritten: str, before: str = "") -> Sides:
        old, new, earlier = (
            self._side(text, self._parser.parse(text)) for text in (original, rewritten, before)
        )
        return Sides(*facing(old, new), earlier)

    def passages(self, whole: Sides) -> Iterator[Sides]:
        for passage in changed_passages(whole.old.sentences, whole.new.sentences):
            yield self._passage(whole, passage)

    def _passage(self, whole: Sides, passage: Passage) -> Sides:
        old, new = self._side(whole.old.text, passage.old), self._side(whole.new.text, passage.new)
        before = self._side(whole.old.text, passage.before) if passage.before else whole.before
        return Sides(*facing(old, new), before)

    def _side(self, text: str, sentences: Sequence[Sentence]) -> Side:
        return Side(text, sentences, self._parser.senses)

    def _changes(self, old: Side, new: Side, before: Side) -> list[Caution]:
        likeness = self.likeness
        cautions = [
            *_changed_figures(old, new),
            *changed_qualifiers(old, new),
            *changed_denials(old, new, likeness),
            *changed_speakers(old, new, likeness.wordnet),
            *changed_persons(old, new),
            *garbled(old, new, likeness.norms),
        ]
        named = {caution.kind for caution in cautions}
        cautions += (each for each in changed_claims(old, new) if each.kind not in named)
        spoken = [each for each in cautions if each.kind == "speaker"]
        content = changed_content(old, new, before, likeness)
        return [*cautions, *(each for each in content if not any(_only_names(each, one) for one in spoken))]

    def _changed_names(self, old: Side, new: Side, before: Side) -> Iterator[Caution]:
        """A name is looked for in the whole text, since a rewrite may use it again anywhere."""
        lost, added = (
            [
                name
                for name in names_only_in(side.text, side.tokens, side.facing.tokens)
                if not self._is_reworded(name, side)
            ]
            for side in (old, new)
        )
        strangers = (
            {name.value for name in names_only_in(new.text, new.tokens, before.tokens)} if added else set()
        )
        known = [] if lost else [name for name in added if name.value not in strangers]
        yield from differences(lost, [name for name in added if name not in known])
        yield from guessed_references(old, list({name.value: name for name in known}.values()))

    def _is_reworded(self, name: Fact, side: Side) -> bool:
        """True of "TV" for "television", and of "Achilles" in "Achilles heel"."""
        node, wordnet = side.node_at(name.start), self.likeness.wordnet
        synonyms = {
            word.lower() for sense in wordnet.senses(name.value, "noun")[:1] for word in sense.synset.lemmas
        }
        return bool(side.phrased.get(node)) or not synonyms.isdisjoint(side.facing.lemmas)


def _only_names(clause: Caution, speaker: Caution) -> bool:
    """Whether a lost or added clause is no more than "critics say"."""
    words, name = clause.old or clause.new, speaker.old if clause.old else speaker.new
    return bool(name) and name in words and len(words.split()) <= len(name.split()) + 2


def _holds(text: str, term: str) -> bool:
    return " ".join(term.lower().split()) in " ".join(text.lower().split())


def _changed_figures(old: Side, new: Side) -> Iterator[Caution]:
    was, now = ([fact for fact in side.facts if fact.kind in _EXACT] for side in (old, new))
    yield from differences(missing_from(was, now), missing_from(now, was))
    yield from _fewer_times(old.facts, new.facts)


def _fewer_times(old: Sequence[Fact], new: Sequence[Fact]) -> Iterator[Caution]:
    """As in "2 pills, then 2 more" for "2 pills, then more". A repeated unit may well be left unsaid."""
    counts = Counter(fact[:2] for fact in new)
    for value, count in Counter(fact[:2] for fact in old if fact.kind in _COUNTED and fact.is_firm).items():
        if 0 < counts[value] < count:
            shown = next(fact.shown for fact in old if fact[:2] == value)
            yield Caution(value[0], f"Leaves out one “{shown}”: the original has {count}.", "lost", shown)
