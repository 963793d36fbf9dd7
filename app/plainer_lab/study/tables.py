"""The study's tables in Markdown. A cell gives each set of norms in turn, then the paper's in brackets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import numpy as np
from sklearn.metrics import f1_score, precision_score, recall_score

from plainer.lexicon.arrays import BoolArray
from plainer_lab.study import published
from plainer_lab.study.experiments import Predictions
from plainer_lab.study.sample import Sample

Measure = Callable[[BoolArray], float]


def kinds_table(sample: Sample) -> str:
    subsets = (sample.is_metaphor, ~sample.is_metaphor)
    totals = np.sum(list(published.KINDS.values()), axis=0)
    rows = []
    for kind, counts in published.KINDS.items():
        ours = [sample.kinds[subset] == kind for subset in subsets]
        shares = zip(ours, counts / totals, strict=True)
        rows.append(
            [kind, *(f"{found.sum():,}, {found.mean():.0%} ({share:.0%})" for found, share in shares)]
        )
    rows.append(
        ["all", *(f"{subset.sum():,} ({total:,})" for subset, total in zip(subsets, totals, strict=True))]
    )
    return _markdown(["In the word's place", "Metaphors", "Literal words"], rows)


def part_of_speech_table(sample: Sample, runs: Sequence[Predictions]) -> str:
    measures = {
        f"{label} {name}": f1_of(sample, rows, label == "Changed")
        for label in ("Changed", "Preserved")
        for name, rows in (("verbs", sample.is_verb), ("nouns", ~sample.is_verb))
    }
    return _compared(measures, runs, published.BY_PART_OF_SPEECH)


def all_words_table(sample: Sample, runs: Sequence[Predictions]) -> str:
    """The paper gives these only as a plot, its figure 1."""
    measures = _overall(sample) | {
        "Changed metaphors: F1": f1_of(sample, sample.is_metaphor),
        "Changed literal words: F1": f1_of(sample, ~sample.is_metaphor),
    }
    return _compared(measures, runs, dict.fromkeys(runs[0], ()))


def metaphor_table(metaphors: Sample, runs: Sequence[Predictions]) -> str:
    return _compared(_overall(metaphors), runs, published.METAPHORS)


def recall_table(metaphors: Sample, runs: Sequence[Predictions]) -> str:
    def recall(rows: BoolArray, predicted: BoolArray) -> float:
        return float(np.mean(predicted[rows] == metaphors.changed[rows])) if rows.any() else np.nan

    measures = {kind: partial(recall, metaphors.kinds == kind) for kind in published.RECALL_KINDS}
    return _compared(measures, runs, published.RECALL)


def f1_of(sample: Sample, rows: BoolArray | None = None, changed: bool = True) -> Measure:
    chosen = slice(None) if rows is None else rows
    gold = sample.changed[chosen]
    return lambda predicted: float(f1_score(gold, predicted[chosen], pos_label=changed, zero_division=0))


def _overall(sample: Sample) -> dict[str, Measure]:
    return {
        "Changed: precision": partial(precision_score, sample.changed, zero_division=0),
        "Changed: recall": partial(recall_score, sample.changed, zero_division=0),
        "Changed: F1": f1_of(sample),
        "Preserved: F1": f1_of(sample, changed=False),
    }


def _compared(
    measures: Mapping[str, Measure], runs: Sequence[Predictions], paper: Mapping[str, Sequence[float]]
) -> str:
    rows = []
    for group, theirs in paper.items():
        row = [group]
        same = all(np.array_equal(run[group], runs[0][group]) for run in runs)
        for column, measure in enumerate(measures.values()):
            ours = " / ".join(_short(measure(run[group])) for run in (runs[:1] if same else runs))
            row.append(f"{ours} ({_short(theirs[column])})" if theirs else ours)
        rows.append(row)
    return _markdown(["Features", *measures], rows)


def _short(value: float) -> str:
    return "–" if np.isnan(value) else f"{value:.2f}".removeprefix("0")


def _markdown(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
