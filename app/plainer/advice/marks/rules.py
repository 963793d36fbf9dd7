"""The rules that turn scores into advice for one reader.

Each rule only loosens as the reader gets weaker, so a weaker reader never gets fewer marks.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from plainer.advice.marks.change import chance_for
from plainer.advice.marks.scored import ScoredArticle
from plainer.article.readers import Reader
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.networks.odds import sigmoid

WORN_ZIPF = 4.95
"""Words as frequent as this are used figuratively so often that nobody notices."""
LIKELY = 0.5
WORTH_A_LOOK = 0.15
KEY_TERM_USES = 3
KEY_TERM_KEYNESS = 4.5
HARDNESS_PER_EASE = 2.0


@dataclass(frozen=True, slots=True)
class Advice:
    """One entry for each content word."""

    chance: FloatArray
    change: BoolArray
    is_metaphor: BoolArray
    is_complex: BoolArray
    shown_complex: BoolArray
    shown_metaphor: BoolArray
    key_term: BoolArray


def advise(article: ScoredArticle, reader: Reader, threshold: float) -> Advice:
    chance = chance_for(reader, article.change)
    likely = chance >= LIKELY
    is_hard = article.hardness >= HARDNESS_PER_EASE * reader.ease
    above = _steps_above(article, reader)
    key_term = _key_terms(article) & ((above >= 0) | is_hard)
    shown_complex = (above >= 1) | (
        (above >= 0) & ((is_hard & likely) | (key_term & is_hard & _is_rare(article)))
    )
    is_metaphor = np.array([word.is_metaphor for word in article.words], dtype=bool)
    shown_metaphor = is_metaphor & _is_noticeable(article)
    change = (chance >= threshold) & ~key_term
    if reader.name == "easy-read":
        change |= shown_metaphor
    else:
        shown_metaphor &= likely | shown_complex | (_is_vivid(article) & (chance >= WORTH_A_LOOK))
    is_complex = is_hard | shown_complex
    return Advice(chance, change, is_metaphor, is_complex, shown_complex, shown_metaphor, key_term)


def _steps_above(article: ScoredArticle, reader: Reader) -> FloatArray:
    """From 1 a word is surely beyond the reader. From 0 it is near their limit."""
    if reader.family == "learner":
        # Learners' levels are estimates, and a text with nothing above their level teaches them nothing.
        return np.asarray(np.round(article.column("cefr")) - reader.knows - 1)
    years = np.round(article.column("age")) - reader.knows
    # Children meet the commonest words of the news earlier than adults remember learning them.
    return np.asarray(np.where(_is_rare(article), years, np.minimum(years, 0)) + (years == -1))


def _is_rare(article: ScoredArticle) -> BoolArray:
    return article.column("family_zipf") < 4.8


def _is_noticeable(article: ScoredArticle) -> BoolArray:
    """The commoner the word, the surer the tagger must be from this sentence alone."""
    zipf = article.column("family_zipf")
    return np.asarray(
        (zipf < WORN_ZIPF) & (article.column("metaphor") >= np.interp(zipf, (4.4, WORN_ZIPF), (0.5, 0.8)))
    )


def _is_vivid(article: ScoredArticle) -> BoolArray:
    """Whether the literal sense calls up a picture."""
    return (article.column("concreteness") >= 3) & (article.column("family_zipf") < 4.7)


def _key_terms(article: ScoredArticle) -> BoolArray:
    """Nouns and adjectives that the article leans on, and that editors would mostly keep."""
    uses = article.column("uses") + article.column("in_title")
    keyness = article.column("keyness") * uses / article.column("uses") * (1 + article.column("in_title"))
    rows = defaultdict(list)
    for row in np.flatnonzero((uses >= KEY_TERM_USES) & (keyness >= KEY_TERM_KEYNESS)):
        if article.words[row].pos in ("noun", "adjective"):
            rows[article.words[row].lemma].append(row)
    chance = sigmoid(article.change[:, 0])
    key_term = np.zeros(len(chance), dtype=bool)
    for same in rows.values():
        key_term[same] = chance[same].mean() < LIKELY
    return key_term
