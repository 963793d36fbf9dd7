"""What speaks for each candidate. Training and the app share these columns."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from plainer.advice.substitutes.candidates import Pool
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.relatives import LINKS, sense_shares
from plainer.advice.substitutes.sense_ties import TIES
from plainer.advice.substitutes.vouching import is_in_a_compound
from plainer.language.tokens import CONTENT_PARTS
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import SENTENCE_START, TOKENS
from plainer.lexicon.norms import WordNorms
from plainer.lexicon.space import NEIGHBOURS, Vectors, unit
from plainer.networks.masked import NEVER, Guesses, MaskedModel

Columns = dict[str, FloatArray]
"""A value for each candidate under each name."""

_NORMS = ("family_zipf", "subtlex", "age", "concreteness", "cefr", "difficulty")
_NEAR_WORDS = 3


class Evidence:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._uses = lru_cache(maxsize=20_000)(self._read_uses)

    def of_meaning(self, pool: Pool) -> Columns:
        """All that does not depend on the rest of the sentence."""
        links = np.array([candidate.links for candidate in pool.candidates])
        columns = dict(zip(LINKS, np.sqrt(links.T), strict=True))
        return _filled(
            pool, columns | self._of_senses(pool) | self._of_vectors(pool, columns) | self._of_words(pool)
        )

    def of_context(self, pool: Pool) -> Columns:
        """How each sits among its neighbours, by the bundled lexicons."""
        slot, valency, complement = pool.target.slot, self._lexicons.valency, pool.frame.complement
        table = self._lexicons.space.meaning
        lemmas = [pool.target.lemma, *(candidate.lemma for candidate in pool.candidates)]
        vectors = table.of(lemmas)
        before, after = (
            [token.key for token in side if token.is_content] for side in (slot.before, slot.after)
        )
        columns = self._of_ngrams(pool)
        for name, words in (
            ("near", before[-_NEAR_WORDS:] + after[:_NEAR_WORDS]),
            ("sentence", before + after),
        ):
            columns |= _against_original(f"like_{name}", vectors @ unit(table.of(words[:60]).sum(axis=0)))
        for name, measure in (("allowed", valency.allowed), ("seen", valency.seen)):
            columns |= _against_original(name, np.sqrt([measure(lemma, complement) for lemma in lemmas]))
        keys = {token.lemma for token in slot.before + slot.after}
        columns["in_sentence"] = np.array([lemma in keys for lemma in lemmas[1:]], dtype=float)
        neighbours = {token.lemma for token in slot.before[-3:] + slot.after[:3]}
        columns["is_neighbour"] = np.array([lemma in neighbours for lemma in lemmas[1:]], dtype=float)
        columns["is_framed"] = np.array([each.is_framed for each in pool.candidates])
        columns["has_complement"] = np.array(bool(complement))
        columns["metaphor"] = np.array(slot.head.metaphor)
        return _filled(pool, columns | self._of_sense_meant(pool))

    def of_guesses(self, pool: Pool, guesses: Guesses, model: MaskedModel) -> Columns:
        """What the masked model makes of each, and of words like it."""
        texts = [pool.target.key, *(candidate.form for candidate in pool.candidates)]
        found = [model.row_of(text.split()[0]) for text in texts]
        rows = np.array([-1 if row is None else row for row, _ in found])
        whole = np.array([is_whole for _, is_whole in found], dtype=float)
        columns: Columns = {"is_one_piece": whole[1:], "original_is_one_piece": whole[0]}
        space = self._lexicons.space
        vectors = space.meaning.of(texts[1:])
        for name, scores in zip(Guesses._fields, guesses, strict=True):
            own = np.where(rows < 0, NEVER, scores[rows])
            others = scores.copy()
            others[rows[0]] = NEVER
            best = np.argsort(-others)[:200]
            top = best[:20]
            chances = np.exp((others[top] - others[top[0]]) / 2)
            centre = unit(chances @ space.meaning.of([model.words[row] for row in top]))
            columns |= {
                name: own[1:],
                f"{name}_behind": own[1:] - others[top[0]],
                f"{name}_rank": np.log1p(np.searchsorted(-others[best], -own[1:])),
                f"{name}_original": own[0],
                f"{name}_likeness": vectors @ centre,
            }
        columns["original_helps"] = columns["paired"] - columns["alone"]
        columns["alone_gain"] = columns["alone"] - columns["alone_original"]
        return _filled(pool, columns)

    def _of_sense_meant(self, pool: Pool) -> Columns:
        lemmas, senses = [candidate.lemma for candidate in pool.candidates], pool.target.senses
        in_sense, shares, likeness = pool.ties.shares(lemmas, self._lexicons.space.meaning.of(lemmas))
        columns = dict(zip(TIES, np.array([pool.ties.of(lemma) for lemma in lemmas]).T, strict=True))
        offers = sum(each.chance for each in senses if each.entry and each.entry.substitutes)
        return columns | {
            "in_sense": in_sense,
            "sense_share": shares,
            "sense_likeness": likeness,
            "sureness": np.array(senses[0].chance if senses else 0),
            "has_offers": np.array(offers),
            "safe": np.array([pool.target.chance_of_safe(lemma) for lemma in lemmas]),
            "in_a_compound": np.array(is_in_a_compound(pool.target)),
        }

    def _of_senses(self, pool: Pool) -> Columns:
        rows = []
        for candidate in pool.candidates:
            senses, pos_share, count = self._uses(candidate.lemma, candidate.pos)
            shared = [
                (share, *relatives.synsets[synset])
                for relatives in pool.relatives
                for synset, share in senses
                if synset in relatives.synsets
            ]
            own, same, near = np.reshape(shared, (-1, 3)).T
            popularity = self._lexicons.precedents.popularity(candidate.lemma, candidate.pos)
            explains = len(self._lexicons.dictionary.offered_for(candidate.lemma, candidate.pos))
            rows.append(
                (
                    own @ same,
                    own @ near,
                    own.sum(),
                    pos_share,
                    *np.log1p((len(senses), count, popularity, explains)),
                )
            )
        names = (
            "same_sense",
            "near_sense",
            "usual_sense",
            "pos_share",
            "senses",
            "uses",
            "popularity",
            "explains",
        )
        columns = dict(zip(names, np.transpose(rows), strict=True))
        first = pool.relatives[0]
        return columns | {
            "same_sense": np.sqrt(columns["same_sense"]),
            "near_sense": np.sqrt(columns["near_sense"]),
            "original_senses": np.log1p(first.senses),
            "original_entry": np.log1p(first.entry_size),
            "original_precedent": np.log1p(first.precedent),
        }

    def _read_uses(self, lemma: str, pos: str) -> tuple[list[tuple[str, float]], float, int]:
        """Each sense with its share, the share of uses in this part of speech, and their number."""
        uses = self._lexicons.wordnet.sense_uses(lemma)
        totals = {part: sum(count + 0.5 for _, count in senses) for part, senses in uses.items()}
        ids, counts = [synset for synset, _ in uses.get(pos, ())], [count for _, count in uses.get(pos, ())]
        share = totals.get(pos, 0) / sum(totals.values()) if totals else 0.5
        return list(zip(ids, sense_shares(counts), strict=True)), share, sum(counts)

    def _of_vectors(self, pool: Pool, links: Columns) -> Columns:
        target, space, opposites = pool.target, self._lexicons.space, self._lexicons.opposites
        lemmas = [candidate.lemma for candidate in pool.candidates]
        texts = [candidate.form for candidate in pool.candidates]
        trusted = sum(links[name] ** 2 for name in LINKS if name == "listed" or name.endswith("_share"))
        trusted = trusted + 0.3 * links["synonym"] ** 2
        valence = opposites.valence([target.lemma, *lemmas])
        columns: Columns = {
            "agreement": opposites.agreement(target.lemma, lemmas),
            "valence_gap": np.abs(valence[1:] - valence[0]),
        }
        for name, table in (("meaning", space.meaning), ("usage", space.usage)):
            vectors = table.of(lemmas)
            cosines = vectors @ table.of([target.lemma])[0]
            # How like the other trusted substitutes it is.
            fellows = vectors @ (trusted @ vectors) - trusted * (vectors**2).sum(axis=1)
            columns |= {
                name: cosines,
                f"{name}_of_forms": table.of(texts) @ table.of([target.key])[0],
                f"{name}_rank": _rank(table, target.lemma, cosines),
                f"{name}_fellows": fellows / (0.3 + np.sum(trusted) - trusted),
                f"{name}_known": np.array([lemma in table for lemma in lemmas], dtype=float),
            }
        return columns | {"original_in_usage": np.array(target.lemma in space.usage)}

    def _of_words(self, pool: Pool) -> Columns:
        target, norms, candidates = pool.target, self._lexicons.norms, pool.candidates
        table = np.array([norms.of(word) for word in (target.lemma, *(each.lemma for each in candidates))])
        columns: Columns = {}
        for name in _NORMS:
            values = table[:, WordNorms._fields.index(name)]
            columns |= _against_original(name, values)
        zipfs = np.log10(
            [self._lexicons.ngrams.frequency(text) for text in (target.key, *(c.form for c in candidates))]
        )
        lengths = np.array([len(target.lemma), *(len(each.lemma) for each in candidates)], dtype=float)
        return columns | {
            **_against_original("form_frequency", zipfs),
            **_against_original("length", lengths),
            "is_phrase": np.array([" " in each.lemma for each in candidates]),
            "gains_preposition": np.array(
                [each.form.count(" ") > each.lemma.count(" ") for each in candidates]
            ),
            "same_opening": np.array([_shared_opening(each.lemma, target.lemma) for each in candidates]),
            "is_inside": np.array(
                [each.lemma in target.lemma or target.lemma in each.lemma for each in candidates]
            ),
            "other_pos": np.array([each.pos != target.pos for each in candidates]),
            "is_inflected": np.array(target.key != target.lemma),
            **{f"is_{pos}": np.array(target.pos == pos) for pos in CONTENT_PARTS},
        }

    def _of_ngrams(self, pool: Pool) -> Columns:
        slot, ngrams = pool.target.slot, self._lexicons.ngrams
        texts = [pool.target.key, *(candidate.form for candidate in pool.candidates)]
        far_left, left = ["", SENTENCE_START, *(token.key for token in slot.before[-2:])][-2:]
        right, far_right = [*(token.key for token in slot.after[:2]), "", ""][:2]
        if left in ("a", "an"):
            lefts = ["an" if text[0] in "aeiou" else "a" for text in texts]
        else:
            lefts = [left] * len(texts)
        alone = np.array([ngrams.frequency(text) for text in texts])
        columns: Columns = {}
        for name, neighbour, pairs in (
            ("left", left, [f"{word} {text}" for word, text in zip(lefts, texts, strict=True)]),
            ("right", right or ".", [f"{text} {right or '.'}" for text in texts]),
        ):
            expected = alone * ngrams.frequency(neighbour) / TOKENS
            columns |= _against_original(name, np.log((ngrams.counts(pairs) + 5e4) / (expected + 5e4)))
        triples = [
            (f"{far_left} {word} {text}", f"{word} {text} {right}", f"{text} {right} {far_right}")
            for word, text in zip(lefts, texts, strict=True)
        ]
        counts = ngrams.counts([triple for three in triples for triple in three]).reshape(-1, 3)
        return columns | _against_original("triples", np.log1p(counts / 1e5).sum(axis=1))


def as_matrix(columns: Columns, names: Sequence[str]) -> FloatArray:
    return np.column_stack([columns[name] for name in names]).astype(np.float32)


def _against_original(name: str, values: FloatArray) -> Columns:
    """`values` has the original's first."""
    return {name: values[1:], f"{name}_gain": values[1:] - values[0], f"{name}_original": values[0]}


def _shared_opening(word: str, other: str) -> int:
    return max(size for size in range(min(6, len(word)) + 1) if word[:size] == other[:size])


def _rank(table: Vectors, word: str, cosines: FloatArray) -> FloatArray:
    nearest = np.array(list(table.nearest(word).values()) or [np.inf] * NEIGHBOURS)
    return np.log1p(np.searchsorted(-nearest, -cosines - 1e-4))


def _filled(pool: Pool, columns: Columns) -> Columns:
    """Spreads each of the original's own values over all of its candidates."""
    return {
        name: np.broadcast_to(np.asarray(values, float), len(pool.candidates))
        for name, values in columns.items()
    }
