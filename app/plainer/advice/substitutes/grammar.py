"""Makes a verb suit the words after it, or rules it out."""

from collections.abc import Sequence

from plainer.advice.substitutes.target import GOVERNED, Target
from plainer.editing import particles
from plainer.editing.agreement import FINITE_TAGS, HAVE, words_before
from plainer.language import forms
from plainer.language.tokens import Token
from plainer.lexicon.valency import PREPOSITIONS, Valency

_FROM_DOING, _OF_SOMETHING, _ADJECTIVE = "object from doing", "object of something", "adjective"
_FEW_TAKE = {
    _FROM_DOING: """ban bar block defend deter disqualify discourage dissuade distract divert excuse exclude
        exempt hinder inhibit keep preclude prevent prohibit protect restrain restrict save shield spare
        stop""".split(),
    _OF_SOMETHING: """absolve accuse acquit advise apprise assure cheat cleanse clear convict convince cure
        defraud deprive divest drain inform notify persuade purge relieve remind rid rob starve strip suspect
        tell warn""".split(),
    _ADJECTIVE: """appear be become call consider declare deem feel find get grow judge keep leave look make
        pronounce prove remain render seem sound stay think turn""".split(),
}
"""Complements that so few verbs take that they can be listed. WordNet's frames miss or blur them."""
_IN_A_NOUN_PHRASE = ("NN", "DT", "PRP", "JJ", "CD", "POS", "PDT", "$")
_WITHOUT_TO = ("let", "make", "have", "see", "hear", "watch", "feel")
"""As in "let her go"."""
_ARTICLES = ("a", "an", "the")
_TIMES = "time day night morning week weekend month year spring summer autumn winter season century".split()
_LONGEST_OBJECT = 6
_SOMETIMES = 0.03


class Frame:
    """What follows the verb in a slot."""

    def __init__(self, target: Target, valency: Valency) -> None:
        self._valency = valency
        self._own_preposition = target.preposition
        self._verb = next((reading.lemma for reading in target.readings[::-1] if reading.pos == "verb"), "")
        after = [token for token in target.slot.after[:12] if token.key.strip('*_“"[')]
        self._before_pronoun = bool(particles.pronoun_object(after))
        earlier = words_before(target.slot)
        self._is_passive = target.tag == "VBN" and not any(token.key in HAVE for token in earlier[-2:])
        opens_phrase = any(token.tag in ("JJ", "PRP$") or token.key in _ARTICLES for token in earlier[-1:])
        self._describes_a_noun = opens_phrase and any(token.tag[:2] in ("NN", "JJ") for token in after[:1])
        self.complement = self._find(after, earlier) if self._verb and target.tag.startswith("VB") else ""

    def fitted(self, verb: str, is_for_the_phrase: bool) -> str | None:
        """The verb with any preposition that it needs here, or None if it cannot stand here."""
        words = verb.split()
        if len(words) > 1 and self._describes_a_noun:
            return None
        if self._before_pronoun and particles.is_separable(words):
            return None
        if not self.complement or (self._own_preposition and is_for_the_phrase):
            return verb
        if self.complement in _FEW_TAKE:
            return verb if verb in _FEW_TAKE[self.complement] else None
        brings_preposition = (
            len(words) > 1 and words[-1] in PREPOSITIONS and not particles.is_separable(words)
        )
        if self._own_preposition or self.complement in PREPOSITIONS:
            return verb if brings_preposition else self._with_preposition(verb)
        if brings_preposition:
            return (
                verb if self.complement in ("object", "gerund") or words[-1] in ("in", "on", "over") else None
            )
        if verb not in self._valency:
            return verb
        if self.complement == "object" and not self._is_passive and self._valency.seen(verb, "object") < 0.1:
            usual = self._usual_preposition(verb)
            if usual and self._valency.allowed(verb, "object") < 0.75:
                return f"{verb} {usual}"
        return verb if self._takes(verb, self.complement) else None

    def _with_preposition(self, verb: str) -> str | None:
        valency, preposition = self._valency, self._own_preposition or self.complement
        seen, usual = valency.seen(verb, preposition), self._usual_preposition(verb)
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

    def _usual_preposition(self, verb: str) -> str:
        """The counts mistake nouns for verbs in phrases such as "sort of"."""
        usual = self._valency.usual_preposition(verb)
        return "" if usual == "of" and "NOUN" in forms.readings(verb) else usual

    def _takes(self, verb: str, complement: str) -> bool:
        allowed, seen = self._valency.allowed(verb, complement), self._valency.seen(verb, complement)
        if complement == "object" and allowed < 0.25 and seen < self._valency.seen(verb, "nothing"):
            return False
        if complement in ("object", "nothing"):
            return allowed >= 0.1 or seen >= 0.15 or (allowed > 0 and seen >= 0.08)
        if complement == "object and infinitive":
            keeps_to = verb not in _WITHOUT_TO or (self._is_passive and verb == "make")
            return keeps_to and (allowed >= 0.05 or seen >= 2 * _SOMETIMES)
        return allowed > 0 or seen >= 2 * _SOMETIMES

    def _find(self, after: Sequence[Token], earlier: Sequence[Token]) -> str:
        """A complement counts only if the original takes it, since the tags may mislead."""
        if self._own_preposition:
            return "object"
        while after and after[0].pos == "adverb":
            after = after[1:]
        if len(after) > 1 and after[0].key in ("last", "next", "this", "every") and after[1].key in _TIMES:
            after = after[2:]
        size = next(
            (at for at, token in enumerate(after) if not token.tag.startswith(_IN_A_NOUN_PHRASE)), len(after)
        )
        rest = after[size : size + 2] if size <= _LONGEST_OBJECT else []
        opening = (rest[0].key, rest[1].tag) if len(rest) == 2 else ("", "")
        if rare := self._rare_complement(after[:size], opening):
            return rare
        if size or self._is_passive:
            measures = self._valency.allowed, self._valency.seen
            takes_both = any(measure(self._verb, "object and infinitive") > 0.2 for measure in measures)
            if opening == ("to", "VB") and takes_both:
                return "object and infinitive"
            opens_clause = bool(rest) and rest[0].tag in FINITE_TAGS and not self._is_passive
            found = "clause" if opens_clause and self._valency.allowed(self._verb, "clause") else "object"
        elif not after or after[0].key in ".!?;":
            has_gap = any(token.tag.startswith(("W", "TO")) or token.key == "that" for token in earlier[-8:])
            found = "" if has_gap else "nothing"
        elif opening == ("to", "VB"):
            found = "infinitive"
        elif after[0].key in PREPOSITIONS:
            return after[0].key if self._valency.seen(self._verb, after[0].key) >= GOVERNED else ""
        elif after[0].key in ("that", "whether"):
            found = "clause"
        else:
            found = "gerund" if after[0].tag == "VBG" else ""
        return found if found and (self._verb not in self._valency or self._takes(self._verb, found)) else ""

    def _rare_complement(self, phrase: Sequence[Token], then: tuple[str, str]) -> str:
        has_object = bool(phrase) or self._is_passive
        seen = {
            _FROM_DOING: has_object and then == ("from", "VBG"),
            _OF_SOMETHING: has_object and then[0] == "of",
            _ADJECTIVE: bool(phrase) and phrase[-1].tag.startswith("JJ") and then[0] not in (",", "and", "-"),
        }
        return next((name for name, verbs in _FEW_TAKE.items() if seen[name] and self._verb in verbs), "")
