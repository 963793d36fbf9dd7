"""The study's plots."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from plainer_lab.study import published
from plainer_lab.study.experiments import GROUPS, Predictions
from plainer_lab.study.sample import Sample
from plainer_lab.study.tables import f1_of

_STYLES = (("o", "#0072b2"), ("s", "#d55e00"), ("D", "#555555"))


def plot_all_words(sample: Sample, predictions: Predictions, path: Path) -> None:
    """After the paper's figure 1."""
    subsets = {"Metaphors": sample.is_metaphor, "Literal words": ~sample.is_metaphor, "All words": None}
    panels = {
        title: {
            name: [f1_of(sample, rows, changed)(predictions[group]) for group in GROUPS]
            for name, rows in subsets.items()
        }
        for title, changed in (("F1, changed", True), ("F1, preserved", False))
    }
    _dot_plot(GROUPS, panels, path)


def plot_metaphors(metaphors: Sample, runs: Mapping[str, Predictions], path: Path) -> None:
    """The paper's table 9, beside ours."""
    groups = list(published.METAPHORS)
    panels = {
        title: {
            **{
                name: [f1_of(metaphors, None, changed)(run[group]) for group in groups]
                for name, run in runs.items()
            },
            "The paper, on Newsela": [row[column] for row in published.METAPHORS.values()],
        }
        for title, changed, column in (
            ("F1, changed metaphors", True, 2),
            ("F1, preserved metaphors", False, 3),
        )
    }
    _dot_plot(groups, panels, path)


def _dot_plot(groups: Sequence[str], panels: Mapping[str, Mapping[str, Sequence[float]]], path: Path) -> None:
    figure = Figure(figsize=(9, 5.5), layout="constrained")
    axes: Any = figure.subplots(1, len(panels), sharey=True)
    places = np.arange(len(groups))
    for panel, (title, series) in zip(axes, panels.items(), strict=True):
        for (name, values), (marker, colour) in zip(series.items(), _STYLES, strict=False):
            panel.plot(values, places, marker, color=colour, label=name, markersize=5, fillstyle="none")
        panel.set(title=title, xlim=(-0.02, 1), yticks=places, yticklabels=groups, ylim=(len(groups), -1))
        panel.grid(color="#e6e6e6")
        panel.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)
