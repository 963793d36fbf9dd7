"""What a word or phrase means, as the editor is shown it."""

import re
from collections.abc import Sequence

from plainer.advice.proposals import Meaning
from plainer.language.senses import Sense
from plainer.lexicon.wordnet import WordNet

MOST = 10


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
