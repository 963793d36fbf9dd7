"""What a word or phrase means, as the editor is shown it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from plainer.language.senses import Sense
from plainer.lexicon.wordnet import WordNet

MOST = 10


@dataclass(frozen=True, slots=True)
class Meaning:
    definition: str
    chance: float
    wordnet: str | None
    """The likeliest WordNet 3.0 sense key, or None if WordNet lacks the sense."""
    plain: bool = True
    """False if the plain dictionary lacks the sense, so that the wording is WordNet's."""
    sense: str = ""
    """Names it, for an `Article` to say that this is the one meant."""
    example: str = ""


def meanings_of(senses: Sequence[Sense], wordnet: WordNet) -> list[Meaning]:
    meanings = []
    for sense in senses[:MOST]:
        key = sense.listing.key if sense.listing else None
        if sense.entry:
            meanings.append(
                Meaning(sense.entry.definition, sense.chance, key, True, sense.id, sense.entry.example)
            )
        else:
            definition = _in_brief(wordnet.synset(sense.synsets[0]).definition)
            meanings.append(Meaning(definition, sense.chance, key, False, sense.id))
    return meanings


def _in_brief(definition: str) -> str:
    """WordNet's first wording, without its notes in brackets."""
    return re.sub(r"\s*\([^()]*\)", "", definition).partition(";")[0].strip() or definition
