"""Reads one sentence, fully: its tags, parse, metaphors, senses and phrases, from one pass of the tagger."""

from dataclasses import replace

import numpy as np

from plainer import paths
from plainer.language.hidden_verbs import hidden_verbs
from plainer.language.metaphor import Metaphor
from plainer.language.phrases import PhraseFinder, without_overlaps
from plainer.language.senses import Senses
from plainer.language.tagger_input import tagger_input
from plainer.language.tags import Tags
from plainer.language.tokens import Scores, Sentence, Token
from plainer.language.words import find_words, key_of
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer.networks.dependencies import DependencyParser
from plainer.networks.idioms import IdiomModel
from plainer.networks.senses import SenseModel
from plainer.networks.tagger import Tagger


class SentenceReader:
    def __init__(self, norms: Norms, wordnet: WordNet) -> None:
        self._norms, self._wordnet = norms, wordnet
        self._tagger = Tagger(paths.model("tagger"))
        self._tags = Tags(self._tagger.tags, norms, wordnet)
        self._dependencies = DependencyParser(paths.model("parse"))
        self._metaphor = Metaphor()
        self._sense_model = SenseModel(paths.model("senses"))
        self.senses = Senses(Dictionary.load(), wordnet, self._sense_model)
        self.phrases = PhraseFinder(Dictionary.load(), wordnet, norms, IdiomModel(paths.model("idioms")))

    def read(self, text: str) -> Sentence:
        """As a sentence that starts at 0."""
        tokens, is_title_case, states = self.tokens(text)
        if not tokens:
            return Sentence(0, len(text), (), False)
        queries = self._sense_model.queries(states).astype(np.float16)
        sentence = Sentence(0, len(text), tuple(tokens), is_title_case, (), queries)
        phrases = [*self.phrases.find(tokens, states), *hidden_verbs(sentence, self.senses, self._wordnet)]
        return replace(sentence, phrases=without_overlaps(phrases))

    def tokens(self, text: str) -> tuple[list[Token], bool, FloatArray]:
        """With whether they are in title case, and the tagger's states."""
        spans = find_words(text)
        if not spans:
            return [], False, np.zeros((0, 0))
        words = [text[start:end] for start, end in spans]
        given = tagger_input(words, self._norms)
        chances, scores, states = self._tagger.read(given.keys, given.features)
        columns = zip(spans, words, scores.tolist(), *self._dependencies.parse(states), strict=True)
        untagged = [
            Token(*span, word, key_of(word), "", "other", word, Scores(*row), head, relation)
            for span, word, row, head, relation in columns
        ]
        tokens = self._tags.apply(untagged, given, chances)
        content = [at for at, token in enumerate(tokens) if token.is_content]
        for at, score in zip(content, self._metaphor.predict(tokens).tolist(), strict=True):
            tokens[at] = tokens[at]._replace(metaphor=score)
        return tokens, given.is_title_case, states
