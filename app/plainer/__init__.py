"""Plainer: an offline assistant for editors who simplify English articles.

The names in `__all__` and the commands are public. Every module below this one is private.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from plainer.errors import InputError, ModelError, PlainerError

if TYPE_CHECKING:
    from plainer.advice.marks.results import Analysis, Mark, SentenceReport, Word
    from plainer.advice.marks.steady import SteadyMarks
    from plainer.advice.proposals import Action, Caution, HardSentence, Meaning, Option, Proposal, Rewrite
    from plainer.advice.substitutes.suggestion import Suggestion
    from plainer.article.article import Article
    from plainer.article.decisions import Decision
    from plainer.article.edits import Edit
    from plainer.article.figures import Progress
    from plainer.article.readers import READERS, Reader
    from plainer.article.structure import Block, Inline
    from plainer.engine import Engine
    from plainer.house.habit_store import load_habits
    from plainer.house.habits import Habits
    from plainer.house.lists import HouseEntry, HouseLists

# onnxruntime reads this once, when it is imported, and otherwise reports to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__version__ = "0.2.0"
__all__ = [
    "READERS",
    "Action",
    "Analysis",
    "Article",
    "Block",
    "Caution",
    "Decision",
    "Edit",
    "Engine",
    "Habits",
    "HardSentence",
    "HouseEntry",
    "HouseLists",
    "Inline",
    "InputError",
    "Mark",
    "Meaning",
    "ModelError",
    "Option",
    "PlainerError",
    "Progress",
    "Proposal",
    "Reader",
    "Rewrite",
    "SentenceReport",
    "SteadyMarks",
    "Suggestion",
    "Word",
    "load_habits",
]

_HOMES = {
    "Action": "advice.proposals",
    "Analysis": "advice.marks.results",
    "Article": "article.article",
    "Block": "article.structure",
    "Caution": "advice.proposals",
    "Decision": "article.decisions",
    "Edit": "article.edits",
    "Engine": "engine",
    "Habits": "house.habits",
    "HardSentence": "advice.proposals",
    "HouseEntry": "house.lists",
    "HouseLists": "house.lists",
    "Inline": "article.structure",
    "Mark": "advice.marks.results",
    "Meaning": "advice.proposals",
    "Option": "advice.proposals",
    "Progress": "article.figures",
    "Proposal": "advice.proposals",
    "READERS": "article.readers",
    "Reader": "article.readers",
    "Rewrite": "advice.proposals",
    "SentenceReport": "advice.marks.results",
    "SteadyMarks": "advice.marks.steady",
    "Suggestion": "advice.substitutes.suggestion",
    "Word": "advice.marks.results",
    "load_habits": "house.habit_store",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the window can show before any model code loads."""
    if name not in _HOMES:
        raise AttributeError(f"module 'plainer' has no attribute {name!r}")
    return getattr(import_module(f"plainer.{_HOMES[name]}"), name)
