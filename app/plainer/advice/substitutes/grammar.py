"""Makes a verb suit the words after it, or rules it out."""

from plainer.advice.substitutes.target import Target
from plainer.editing.complements import complements
from plainer.editing.particles import brings_preposition, is_separable
from plainer.editing.syntax import head_of, nodes_in
from plainer.lexicon.valency import (
    FROM_DOING,
    OF_SOMETHING,
    PREPOSITIONS,
    WITH_ADJECTIVE,
    WITHOUT_TO,
    Valency,
)

_FEW_TAKE = {
    "object from doing": FROM_DOING,
    "object of something": OF_SOMETHING,
    "adjective": WITH_ADJECTIVE,
}
_NAMES = {
    ("from", "doing"): "object from doing",
    ("of", "X"): "object of something",
    ("of", "doing"): "object of something",
    ("", "adjective"): "adjective",
    ("", "that"): "clause",
    ("", "doing"): "gerund",
    ("to", "do"): "infinitive",
}
_SOMETIMES = 0.03


class Frame:
    """What follows the verb in a slot."""

    def __init__(self, target: Target, valency: Valency) -> None:
        self._valency = valency
        self._own_preposition = target.preposition
        self._verb = next((reading.lemma for reading in target.readings[::-1] if reading.pos == "verb"), "")
        head, following = head_of(target.slot), nodes_in(target.slot)[-1].next
        self._before_pronoun = bool(following and following.relation == "obj" and following.tag == "PRP")
        self._is_passive, self._describes_a_noun = head.is_passive, head.is_attributive
        self.complement = self._find(target) if self._verb and target.tag.startswith("VB") else ""

    def fitted(self, verb: str, is_for_the_phrase: bool) -> str | None:
        """The verb with any preposition that it needs here, or None if it cannot stand here."""
        words = verb.split()
        if len(words) > 1 and self._describes_a_noun:
            return None
        if self._before_pronoun and is_separable(words):
            return None
        if not self.complement or (self._own_preposition and is_for_the_phrase):
            return verb
        if self.complement in _FEW_TAKE:
            return verb if verb in _FEW_TAKE[self.complement] else None
        if self._own_preposition or self.complement in PREPOSITIONS:
            return verb if brings_preposition(words) else self._with_preposition(verb)
        if brings_preposition(words):
            return (
                verb if self.complement in ("object", "gerund") or words[-1] in ("in", "on", "over") else None
            )
        if verb not in self._valency:
            return verb
        if (
            self.complement == "object"
            and not self._is_passive
            and (usual := self._valency.before_object(verb))
        ):
            return f"{verb} {usual}"
        return verb if self._takes(verb, self.complement) else None

    def _with_preposition(self, verb: str) -> str | None:
        valency, preposition = self._valency, self._own_preposition or self.complement
        seen, usual = valency.seen(verb, preposition), valency.usual_preposition(verb)
        if not self._own_preposition:
            if seen >= _SOMETIMES or " " in verb:
                return verb
            return f"{verb} {usual}" if usual else None
        takes_object = valency.seen(verb, "object")
        if seen >= 0.1 and seen > takes_object / 2:
            return f"{verb} {preposition}"
        if usual and takes_object < 0.2:
            return f"{verb} {usual}"
        return verb if valency.allowed(verb, "object") >= 0.4 else None

    def _takes(self, verb: str, complement: str) -> bool:
        allowed, seen = self._valency.allowed(verb, complement), self._valency.seen(verb, complement)
        if complement == "object" and allowed < 0.25 and seen < self._valency.seen(verb, "nothing"):
            return False
        if complement in ("object", "nothing"):
            return allowed >= 0.1 or seen >= 0.15 or (allowed > 0 and seen >= 0.08)
        if complement == "object and infinitive":
            keeps_to = verb not in WITHOUT_TO or (self._is_passive and verb == "make")
            return keeps_to and (allowed >= 0.05 or seen >= 2 * _SOMETIMES)
        if complement == "gerund":  # One that wants an infinitive is given one.
            return allowed >= 0.1 or seen >= 2 * _SOMETIMES or self._valency.seen(verb, "infinitive") >= 0.1
        return allowed > 0 or seen >= 2 * _SOMETIMES

    def _find(self, target: Target) -> str:
        """A complement counts only if the original takes it, since the parse may mislead."""
        if self._own_preposition:
            return "object"
        present = complements(target.slot)
        has_object = any(each.kind == "X" and not each.preposition for each in present)
        names = {_NAMES.get((each.preposition, each.kind), ""): each.is_needed for each in present}
        for name, verbs in _FEW_TAKE.items():
            if name in names and self._verb in verbs and (has_object or name == "adjective"):
                return name
        found = next((name for name in ("infinitive", "clause", "gerund") if names.get(name)), "")
        if has_object:
            found = "object and infinitive" if found == "infinitive" else "object"
        elif governed := [
            each.preposition for each in present if each.is_needed and each.markers and not found
        ]:
            return governed[0] if governed[0] in PREPOSITIONS else ""
        elif not present:
            found = "nothing"
        is_sure = found == "gerund" or self._verb not in self._valency  # WordNet misses many gerunds.
        return found if found and (is_sure or self._takes(self._verb, found)) else ""
