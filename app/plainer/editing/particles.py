"""Tells a verb's particle ("gave it up") from its preposition ("looked after it")."""

from collections.abc import Sequence

from plainer.language import forms

PREPOSITIONS = frozenset(
    """about across after against among as at between by for from in into of on onto over through to toward
    towards under upon with within without""".split()
)
# These follow a pronoun after any verb that takes an object.
_ADVERBS = frozenset("apart aside away back down forth forward off out together up".split())
# These are prepositions, except after the verbs listed.
_SEPARABLE = {
    "about": "bring",
    "across": "get put",
    "along": "bring take",
    "around": "boss bring move pass push show spread turn",
    "behind": "leave",
    "in": """breathe bring build call cash do drag draw fence fill fit give hand hem hold keep let lock plug
        pull put rein rope send shut suck take throw trade turn write""",
    "on": "bring cheer egg hand have keep lead leave pass put send spur switch take try turn urge",
    "over": "bring carry do hand knock look make mull push read run take talk think tip turn win",
    "round": "bring pass show turn",
    "through": "carry follow push put think",
}
_VERBS_OF_MOTION = frozenset("climb come crawl fall go jump live run slide step walk".split())
PARTICLES = _ADVERBS | _SEPARABLE.keys()


def is_separable(words: Sequence[str]) -> bool:
    """True of a verb and particle that a pronoun must come between."""
    if len(words) < 2:
        return False
    verb, particle = forms.verb_lemma(words[-2].lower()), words[-1].lower()
    if "VERB" not in forms.readings(verb) or verb in PARTICLES or verb == "be":
        return False
    if particle in _SEPARABLE:
        return verb in _SEPARABLE[particle].split()
    is_path = particle in ("down", "off", "up") and verb in _VERBS_OF_MOTION
    return particle in _ADVERBS and not is_path and (verb, particle) != ("get", "off")


def brings_preposition(words: Sequence[str]) -> bool:
    """True of "ask for" and "afraid of", but not of "hand in"."""
    return len(words) > 1 and words[-1] in PREPOSITIONS and not is_separable(words)
