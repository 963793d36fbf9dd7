"""Finds verbs that hide in nouns, as "assess" does in "carry out an assessment of"."""

from collections.abc import Iterator

from plainer.language.senses import Senses
from plainer.language.tokens import Phrase, Sentence
from plainer.lexicon.wordnet import WordNet

_LIGHT_VERBS = frozenset(
    ("carry out", "conduct", "effect", "make", "perform", "provide", "reach", "undertake")
)
_ENDINGS = ("ion", "ment", "ance", "ence", "sis", "al", "ure", "ry", "view", "vey")
_DOINGS = ("noun.act", "noun.cognition", "noun.communication", "noun.process")
_SHARED_OPENING = 4


def hidden_verbs(sentence: Sentence, senses: Senses, wordnet: WordNet) -> Iterator[Phrase]:
    """Only with a bare noun, since the verb would lose an adjective."""
    tokens = sentence.tokens
    for at, noun in enumerate(tokens):
        if noun.relation != "obj" or noun.tag != "NN" or noun.head > at or not noun.key.endswith(_ENDINGS):
            continue
        before = " ".join(token.lemma for token in tokens[noun.head : at] if token.key not in ("a", "an"))
        if before not in _LIGHT_VERBS:
            continue
        listing = next((sense.listing for sense in senses.of_word(sentence, at)), None)
        meant = [each for each in wordnet.senses(noun.lemma, "noun") if listing and each.id == listing.id]
        verbs = [
            verb.lemma
            for sense in meant
            if sense.synset.lexname in _DOINGS
            for verb in wordnet.linked(sense, "derivation")
            if verb.synset.pos == "verb" and verb.lemma[:_SHARED_OPENING] == noun.key[:_SHARED_OPENING]
        ]
        if verbs:
            last = at + any(token.key == "of" for token in tokens[at + 1 : at + 2])
            yield Phrase(min(verbs, key=len), "verb", tuple(range(noun.head, last + 1)), hides_verb=True)
