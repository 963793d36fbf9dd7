"""The chance that an editor would drop each sentence, learned from teachers' elementary rewrites."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from plainer import paths
from plainer.article.mapper import Placed
from plainer.errors import reading_bundled
from plainer.language.quotations import find_quotations
from plainer.language.sentences import paragraph_spans
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.networks.odds import sigmoid

FEATURES = (
    "place",
    "log_index",
    "log_sentences",
    "log_words",
    "zipf",
    "level",
    "recurring",
    "new",
    "quoted",
    "numbers",
    "ends_paragraph",
    "article_recurring",
    "article_numbers",
)
_LONGEST_SEEN = 100
"""Sentences. A longer article is scored as one of this length, since the model has met none."""
_TELLING_ZIPF = 5.6
"""Commoner words say little of what a sentence is about."""
_STEM = 5
_WORD = re.compile(r"[^\W_]+")


def cut_chances(text: str, sentences: Sequence[Placed], norms: Norms) -> list[float]:
    with reading_bundled(paths.model("cuts/cuts.json")) as path:
        model = json.loads(path.read_text(encoding="utf-8"))
        weights, bias = np.array([model["weights"][name] for name in FEATURES]), model["bias"]
    return [float(chance) for chance in sigmoid(cut_features(text, sentences, norms) @ weights + bias)]


def cut_features(text: str, sentences: Sequence[Placed], norms: Norms) -> FloatArray:
    """One row for each sentence, and one column for each of `FEATURES`. They need no parse."""
    words = [_WORD.findall(text[each.start : each.end].lower()) for each in sentences]
    telling = [[word for word in each if norms.of(word).zipf < _TELLING_ZIPF] for each in words]
    stems = [{word[:_STEM] for word in each} for each in telling]
    uses = Counter(stem for found in stems for stem in found)
    recurring = [sum(np.log(min(uses[stem], 10)) for stem in found) / max(len(found), 1) for found in stems]
    numbers = [any(word[0].isdigit() for word in each) for each in words]
    overall = [sum(each) / max(len(each), 1) for each in (recurring, numbers)]
    starts = [span.start for span in paragraph_spans(text)]
    paragraphs = [*(bisect_right(starts, each.start) for each in sentences), -1]
    quotations, count = find_quotations(text), min(len(sentences), _LONGEST_SEEN)
    seen: set[str] = set()
    rows = []
    for index, (sentence, found) in enumerate(zip(sentences, stems, strict=True)):
        rated = [norms.of(word) for word in telling[index] if word.isalpha()]
        first = bisect_right(quotations, sentence.start, key=lambda span: span.end)
        place = index / len(sentences)
        rows.append(
            (
                place,
                np.log1p(place * count),
                np.log(count),
                np.log1p(len(words[index])),
                fmean([each.zipf for each in rated] or [_TELLING_ZIPF]),
                fmean([each.cefr for each in rated] or [1]),
                recurring[index],
                len(found - seen) / max(len(found), 1),
                first < len(quotations) and quotations[first].start < sentence.end,
                numbers[index],
                paragraphs[index] != paragraphs[index + 1],
                *overall,
            )
        )
        seen |= found
    return np.array(rows, dtype=np.float32).reshape(-1, len(FEATURES))
