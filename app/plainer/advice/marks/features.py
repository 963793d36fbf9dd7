"""What the models know about each content word: from its sentence, and from the whole article."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from plainer.article.edits import Span
from plainer.language.tokens import CONTENT_PARTS, Scores, Sentence, Token
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms, WordNorms

SENTENCE_FEATURES = (
    *WordNorms._fields,
    *Scores._fields,
    "form_zipf", "letters", "hyphenated", "part", "inflected", "participle",
    "zipf_before", "zipf_after", "name_beside", "noun_after", "particle_after", "change_beside",
    "place_in_sentence", "sentence_length", "sentence_zipf", "sentence_change", "commas_before", "bracketed",
)  # fmt: skip
ARTICLE_FEATURES = (
    "uses", "earlier_uses", "since_last", "until_next", "family_uses", "pair_uses", "keyness", "first_use",
    "in_title", "place_in_article", "quoted",
)  # fmt: skip
FEATURES = SENTENCE_FEATURES + ARTICLE_FEATURES
COLUMN = {name: column for column, name in enumerate(FEATURES)}

_FAR = 60
"""Sentences: as good as never."""
_STEM = 5
_TYPICAL_ARTICLE = 800
_LONGEST_TITLE = 16


@dataclass(frozen=True, slots=True)
class SentenceWords:
    """A sentence that starts at 0, with a row of `SENTENCE_FEATURES` for each of its content `words`."""

    sentence: Sentence
    words: tuple[Token, ...]
    norms: tuple[WordNorms, ...]
    features: FloatArray
    pairs: tuple[tuple[str, str], ...]
    """Each word joined to the word before and to the word after, where those are content words or names."""
    stems: tuple[str, ...]
    """The opening letters of its content words and names."""


def sentence_words(sentence: Sentence, norms: Norms) -> SentenceWords:
    tokens = sentence.tokens
    words = tuple(token for token in tokens if token.is_content)
    rated = tuple(norms.of(word.lemma if word.lemma in norms else word.key) for word in words)
    zipfs = [norms.of(token.key).zipf if token.is_word else 8.0 for token in tokens]
    mean_zipf = sum(of.zipf for of in rated) / max(1, len(words))
    mean_change = sum(word.scores.change_crowd for word in words) / max(1, len(words))
    edge = Token(0, 0, ".", ".", ".", "other", ".", Scores(*[0.0] * len(Scores._fields)))
    padded, zipfs = (edge, *tokens, edge), [8.0, *zipfs, 8.0]
    rows: list[tuple[float, ...]] = []
    pairs = []
    commas = brackets = 0
    for at, token in enumerate(tokens):
        commas += token.key in (",", "–", ";")
        brackets += (token.key == "(") - (token.key == ")")
        if not token.is_content:
            continue
        before, after = padded[at], padded[at + 2]
        beside = max((near.scores.change_crowd for near in (before, after) if near.is_content), default=0.0)
        form = (
            zipfs[at + 1],
            len(token.key),
            "-" in token.key,
            CONTENT_PARTS.index(token.pos),
            token.key != token.lemma,
        )
        neighbours = (
            zipfs[at],
            zipfs[at + 2],
            "name" in (before.pos, after.pos),
            after.pos == "noun",
            after.tag == "RP",
        )
        setting = (beside, at / len(tokens), len(tokens), mean_zipf, mean_change, commas, brackets > 0)
        rows.append(
            (*rated[len(rows)], *token.scores, *form, token.tag in ("VBG", "VBN"), *neighbours, *setting)
        )
        pairs.append((_pair(before, token), _pair(token, after)))
    features = np.array(rows, dtype=np.float32).reshape(len(words), len(SENTENCE_FEATURES))
    stems = tuple(token.lemma[:_STEM] for token in tokens if token.pos != "other")
    return SentenceWords(sentence, words, rated, features, tuple(pairs), stems)


def _pair(first: Token, second: Token) -> str:
    return "" if "other" in (first.pos, second.pos) else f"{first.lemma} {second.lemma}"


def article_features(
    spans: Sequence[Span], sentences: Sequence[SentenceWords], quotations: Sequence[Span]
) -> FloatArray:
    """A row of `FEATURES` for each content word of the sentences, which stand at `spans`."""
    words = [(number, word) for number, sentence in enumerate(sentences) for word in sentence.words]
    local = np.concatenate([sentence.features for sentence in sentences])
    places: dict[str, list[int]] = {}
    for number, word in words:
        places.setdefault(word.lemma, []).append(number)
    pairs = [pair for sentence in sentences for pair in sentence.pairs]
    pair_uses = Counter(pair for both in pairs for pair in both if pair)
    stem_uses = Counter(stem for sentence in sentences for stem in sentence.stems)
    opening = sentences[0].sentence.tokens
    has_title = len(sentences) > 1 and 0 < len(opening) <= _LONGEST_TITLE and opening[-1].key not in '."'
    edges = [edge for quotation in quotations for edge in quotation]
    # Every word recurs in a long enough text, so counts are scaled down to those of a typical article.
    scale = min(1.0, _TYPICAL_ARTICLE / max(1, len(words)))
    seen: Counter[str] = Counter()
    rows = []
    for (number, word), (left, right), zipf in zip(
        words, pairs, local[:, COLUMN["family_zipf"]].tolist(), strict=True
    ):
        uses, earlier = places[word.lemma], seen[word.lemma]
        seen[word.lemma] += 1
        since = number - uses[earlier - 1] if earlier else _FAR
        until = uses[earlier + 1] - number if earlier + 1 < len(uses) else _FAR
        rows.append(
            (
                len(uses),
                earlier,
                min(since, _FAR),
                min(until, _FAR),
                stem_uses[word.lemma[:_STEM]],
                max(pair_uses[left], pair_uses[right]),
                (len(uses) - 1) * scale * (7 - zipf),
                min(uses[0], _FAR),
                has_title and uses[0] == 0,
                number / len(sentences),
                bisect_right(edges, spans[number].start + word.start) % 2,
            )
        )
    return np.hstack([local, np.array(rows, dtype=np.float32).reshape(len(words), len(ARTICLE_FEATURES))])
