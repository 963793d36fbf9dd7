"""Gives each word its part of speech and lemma, from the tagger's chances, its capitals and the parse."""

import re
from collections.abc import Sequence

import numpy as np

from plainer.language.lemmas import lemma_of
from plainer.language.tagger_input import TaggerInput
from plainer.language.tokens import PartOfSpeech, Token
from plainer.language.words import is_address
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet

AUXILIARY = "/AUX"
_PARTS: dict[str, PartOfSpeech] = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_INNER_CAPITAL = re.compile("[a-z]{1,2}[A-Z]")  # As in iPhone and mRNA.
_SURELY_A_NAME = 0.9
_OF_SOMETHING = frozenset((1, 3, 4, 5, 6, 10, 11, 23, 34, 35))
"""WordNet's verb frames whose subject is not a person."""
_PEOPLE_DO = ("verb.communication", "verb.cognition", "verb.body", "verb.consumption", "verb.emotion")
_NO_PERSON = ("noun.attribute", "noun.feeling", "noun.state", "noun.plant", "noun.act")


class Tags:
    def __init__(self, labels: Sequence[str], norms: Norms, wordnet: WordNet) -> None:
        self._labels, self._norms, self._wordnet = labels, norms, wordnet
        self._name_labels = np.array([label.startswith("NNP") for label in labels])

    def apply(self, tokens: Sequence[Token], given: TaggerInput, chances: FloatArray) -> list[Token]:
        labels = self._likeliest(given, chances)
        tagged = [
            _tagged(token, label, has_capital and not self._is_shouted(token))
            for token, label, has_capital in zip(tokens, labels, given.telling_capitals, strict=True)
        ]
        for at, token in enumerate(tagged):
            if (
                token.is_content
                and token.text.istitle()
                and not given.is_title_case
                and self._opens_with_a_name(tagged, at)
            ):
                tagged[at] = token._replace(pos="name", tag="NNP", lemma=token.key)
        return tagged

    def _likeliest(self, given: TaggerInput, chances: FloatArray) -> list[str]:
        """A dictionary word is no name unless it has a capital that says so."""
        name_chance = chances[:, self._name_labels].sum(axis=1)
        has_capital = given.features[:, 1:3].any(axis=1)
        in_dictionary = np.array([not self._norms.of(key).age_is_estimate for key in given.keys])
        common = in_dictionary & (name_chance < _SURELY_A_NAME if given.is_title_case else ~has_capital)
        allowed = np.where(np.outer(common, self._name_labels), 0, chances)
        return [self._labels[best] for best in allowed.argmax(axis=1)]

    def _opens_with_a_name(self, tokens: Sequence[Token], at: int) -> bool:
        """A capital at the start tells nothing, so the rest of the sentence must."""
        token, head = tokens[at], tokens[tokens[at].head]
        if (
            token.head > at
            and all(each.pos == "name" for each in tokens[at + 1 : token.head])
            and token.relation in ("compound", "amod", "flat")
        ):
            # As in "Universal Credit", where only a name would give the second word its capital.
            is_everyday = not self._norms.of(head.key).age_is_estimate and not head.tag.endswith("S")
            first = self._wordnet.senses(head.key, "noun")[:1] if head.pos == "name" and is_everyday else ()
            return token.tag in ("NN", "JJ") and any(sense.lemma.islower() for sense in first)
        if token.tag != "NN" or token.relation != "nsubj" or head.tag != "VBD" or token.head > at + 2:
            return False
        # As in "Clemency thanked him", where a quality would be doing what only people do.
        noun, verb = self._wordnet.senses(token.key, "noun")[:1], self._wordnet.senses(head.lemma, "verb")[:1]
        return (
            any(sense.synset.lexname in _NO_PERSON for sense in noun)
            and any(
                sense.synset.lexname in _PEOPLE_DO and _OF_SOMETHING.isdisjoint(sense.frames)
                for sense in verb
            )
            and head.scores.metaphor < 0.5
        )

    def _is_shouted(self, token: Token) -> bool:
        return len(token.text) > 4 and token.text.isupper() and not self._norms.of(token.key).age_is_estimate


def _tagged(token: Token, label: str, has_name_capital: bool) -> Token:
    tag = "ADD" if is_address(token.text) else label.removesuffix(AUXILIARY)
    pos = _PARTS.get(tag[:2], "other")
    is_latin_word = token.key.isascii() and token.key.replace("-", "").replace("'", "").isalpha()
    if tag.startswith("NNP") or ((has_name_capital or _INNER_CAPITAL.match(token.text)) and pos != "other"):
        pos = "name"
    elif label.endswith(AUXILIARY) or not is_latin_word or token.key[0] == "'" or token.key == "n't":
        pos = "other"
    return token._replace(tag=tag, pos=pos, lemma=lemma_of(token.key, tag))
