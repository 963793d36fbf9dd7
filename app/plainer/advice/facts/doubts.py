"""What the entailment model doubts: that a new sentence follows from the original, or the other way."""

from typing import NamedTuple

from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.sides import Side, is_telling, listed, shortened
from plainer.advice.proposals import Caution
from plainer.networks.entailment import EntailmentModel

_CONTRADICTS = 0.98
_FOLLOWS = 0.003
_IS_WHOLE = 0.02
"""The model is sure of itself even when wrong. These flag 2%, 5% and 2% of faithful rewrites."""


class Support(NamedTuple):
    """Chances, for the passage in which each is worst."""

    forward: float = 1.0
    """That the original entails the rewrite's least likely sentence."""
    backward: float = 1.0
    """That the rewrite entails the original."""
    contradiction: float = 0.0

    def joined(self, other: "Support") -> "Support":
        forward, backward = map(min, self[:2], other[:2])
        return Support(forward, backward, max(self.contradiction, other.contradiction))


def support(model: EntailmentModel, old: Side, new: Side, before: Side) -> tuple[Support, str]:
    """With the sentence that is least likely to follow."""
    original, sentences = " ".join(_sentences(old)), _sentences(new)
    premise = " ".join((*_sentences(before)[-1:], original))
    # Alone, a sentence in the original's own words may lack what its "the" or "but" points to.
    reworded = [
        words
        for words, sentence in zip(sentences, new.sentences, strict=True)
        if any(sentence.start <= node.start < sentence.end and is_telling(node) for node in new.own)
    ]
    verdicts = {each: model.judge(premise, each) for each in (*reworded, " ".join(sentences))}
    worst = min(verdicts, key=lambda each: verdicts[each].entails)
    backward = model.judge(" ".join(sentences), original).entails
    return Support(
        verdicts[worst].entails, backward, max(each.contradicts for each in verdicts.values())
    ), worst


def doubts(model: EntailmentModel, old: Side, new: Side, before: Side, likeness: Likeness) -> list[Caution]:
    found, sentence = support(model, old, new, before)
    if found.contradiction > _CONTRADICTS:
        return [
            Caution(
                "meaning", f"“{shortened(sentence)}” may contradict the original.", "changed", new=sentence
            )
        ]
    if found.forward < _FOLLOWS:
        return [
            Caution("meaning", f"The original may not say “{shortened(sentence)}”", "added", new=sentence)
        ]
    if found.backward < _IS_WHOLE:
        gone = [
            old.name_of(was)
            for was in old.own
            if is_telling(was) and not any(likeness.are_linked(was, old, now, new) for now in new.own)
        ]
        where = f": check {listed(gone)}" if gone else ""
        return [Caution("meaning", f"May leave out part of what the original says{where}.", "lost")]
    return []


def _sentences(side: Side) -> list[str]:
    return [side.text[each.start : each.end] for each in side.sentences]
