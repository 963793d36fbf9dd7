"""What can follow each verb."""

from functools import cache

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, unpack_words

FRAMES = {
    "object": (5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31),
    "nothing": (1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27),
    "clause": (26, 29, 34),
    "infinitive": (28, 32),
    "gerund": (33,),
    "object and infinitive": (24, 25),
    "two objects": (14,),
    "object with": (17, 31),
}
"""WordNet's sentence frames for each kind of complement."""
PREPOSITIONS = tuple("about against as at for from in into of on over through to upon with".split())
COMPLEMENTS = (*FRAMES, *PREPOSITIONS)
# So few verbs take these complements that they can be listed. WordNet's frames miss or blur them.
FROM_DOING = frozenset(
    """ban bar block defend deter disqualify discourage dissuade distract divert excuse exclude exempt hinder
    inhibit keep preclude prevent prohibit protect restrain restrict save shield spare stop""".split()
)
OF_SOMETHING = frozenset(
    """absolve accuse acquit advise apprise assure cheat cleanse clear convict convince cure defraud deprive
    divest drain inform notify persuade purge relieve remind rid rob starve strip suspect tell warn""".split()
)
WITH_ADJECTIVE = frozenset(
    """appear be become call consider declare deem feel find get grow judge keep leave look make pronounce
    prove remain render seem sound stay think turn""".split()
)
WITHOUT_TO = frozenset({"feel", "have", "hear", "let", "make", "see", "watch"})
"""As in "let her go"."""
_COLUMNS = {name: column for column, name in enumerate(COMPLEMENTS)}
_USUAL = 0.3


class Valency:
    def __init__(self, verbs: list[str], frames: FloatArray, counts: FloatArray) -> None:
        self._rows = {verb: row for row, verb in enumerate(verbs)}
        self._frames = frames
        self._shares = counts / (counts.sum(axis=1, keepdims=True) + 2)

    @staticmethod
    @cache
    def load() -> "Valency":
        with reading_bundled(paths.resource("valency.npz")) as path, np.load(path) as stored:
            tables = (stored[name].astype(np.float32) for name in ("frames", "counts"))
            return Valency(unpack_words(stored["verbs"]), *tables)

    def __contains__(self, verb: str) -> bool:
        return verb in self._rows

    def allowed(self, verb: str, complement: str) -> float:
        """The share of the verb's senses, weighted by use, that WordNet allows this complement."""
        row = self._rows.get(verb)
        return (
            0.0 if row is None or complement not in FRAMES else float(self._frames[row, _COLUMNS[complement]])
        )

    def seen(self, verb: str, complement: str) -> float:
        """The share of the verb's active uses in running text that have this complement."""
        row = self._rows.get(verb)
        return (
            0.0
            if row is None or complement not in _COLUMNS
            else float(self._shares[row, _COLUMNS[complement]])
        )

    def usual_preposition(self, verb: str) -> str:
        """Such as "on" for "depend"; empty for most verbs."""
        # The counts mistake nouns for verbs in phrases such as "sort of".
        best = max(PREPOSITIONS, key=lambda preposition: self.seen(verb, preposition))
        is_doubtful = best == "of" and self.allowed(verb, "object") >= 0.5
        return best if self.seen(verb, best) >= _USUAL and not is_doubtful else ""

    def before_object(self, verb: str) -> str:
        """The preposition that a verb needs if it is to have an object, such as "for" after "wait"."""
        takes_none = self.seen(verb, "object") < 0.15 and self.allowed(verb, "object") < 0.75
        return self.usual_preposition(verb) if takes_none else ""
