"""Whether a word is a metaphor: the tagger's reading of the sentence, and how the word is usually used."""

from collections.abc import Sequence

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.language.tokens import Token
from plainer.lexicon.arrays import FloatArray, unpack_words
from plainer.networks.odds import logit, sigmoid

FOLDER = "metaphor"
WEIGHTS_FILE = "usage.npz"


class Metaphor:
    def __init__(self) -> None:
        with reading_bundled(paths.model(FOLDER) / WEIGHTS_FILE) as path, np.load(path) as stored:
            self._usage = dict(zip(unpack_words(stored["clues"]), stored["weights"].tolist(), strict=True))
            self._blend = stored["blend"]

    def predict(self, tokens: Sequence[Token]) -> FloatArray:
        """A score for each content word of a sentence. From 0.5 upward it is a metaphor."""
        places = [at for at, token in enumerate(tokens) if token.is_content]
        usage = [sum(self._usage.get(clue, 0.0) for clue in usage_clues(tokens, at)) for at in places]
        return sigmoid(blend_inputs([tokens[at] for at in places], np.array(usage)) @ self._blend)


def usage_clues(tokens: Sequence[Token], at: int) -> list[str]:
    """The word, alone and with what stands on each side of it."""
    word = tokens[at]
    clues = [word.pos, f"form {word.key}", f"lemma {word.lemma}", f"{word.pos} {word.lemma}"]
    for side, place in (("before", at - 1), ("after", at + 1)):
        key, tag = (tokens[place].key, tokens[place].tag) if 0 <= place < len(tokens) else (".", ".")
        clues += [f"{side} {word.lemma} {key}", f"tag {side} {word.lemma} {tag}"]
    return clues


def blend_inputs(words: Sequence[Token], usage: FloatArray) -> FloatArray:
    """For each word: the tagger's log-odds, those from its usage, whether it is a verb, and 1."""
    read = logit(np.array([word.scores.metaphor for word in words]))
    return np.column_stack([read, usage, [word.pos == "verb" for word in words], np.ones(len(words))])
