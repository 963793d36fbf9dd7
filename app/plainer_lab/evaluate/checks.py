"""How long the Check list is on teachers' rewrites, and what it makes of faults put into them."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import get_args

from plainer import Edit, Engine, Proposal
from plainer.advice.proposals import CheckKind
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

_EVERY = 9
_FAULTS: dict[str, tuple[str, Callable[[str], str]]] = {
    "A figure is changed": (r"(?<=[ £$])\d{2,3}(?=[ %])", lambda old: str(int(old) + 13)),
    "“not” is dropped": (r" not(?= (?!only|just))", lambda old: ""),
    "“not” is added": (r"(?<= is) (?=(?:a|an|the) )|(?<= will) (?=be )", lambda old: " not "),
}


def run(corpora: Path) -> None:
    engine, chance = Engine.load(language_model=False), random.Random(0)
    articles = read_articles(corpora, "train")[_EVERY - 1 :: _EVERY]
    counts = {name: Counter[str]() for name in ("Untouched", "Sentences shuffled", "Elementary rewrite")}
    made, found = Counter[str](), Counter[str]()
    for article in articles:
        original, rewrite = article.advanced, article.elementary
        sentences = [original[start:end] for start, end in engine.sentences_at(original, 0, len(original))]
        shuffled = "\n\n".join(chance.sample(sentences, len(sentences)))
        lists = [_check(engine, original, text) for text in (original, shuffled, rewrite)]
        for count, items in zip(counts.values(), lists, strict=True):
            count.update(item.kind for item in items)
        known = {reason for item in lists[-1] for reason in item.reasons}
        for name, fault in _faults(rewrite, chance):
            spoilt = rewrite[: fault.start] + fault.text + rewrite[fault.end :]
            there = (
                each for each in _check(engine, original, spoilt) if each.start <= fault.start <= each.end
            )
            was_listed = any(
                each.start <= fault.start <= each.end and each.kind == "fact" for each in lists[-1]
            )
            made[name] += 1
            found[name] += any(
                each.kind == "fact" and not (was_listed and known.issuperset(each.reasons)) for each in there
            )
    kinds = [kind for kind in get_args(CheckKind) if kind != "unread"]
    print_table(
        f"Items in an article, for a2: the mean of {len(articles)} OneStopEnglish training articles",
        ("Kind", *counts),
        [(kind, *(f"{count[kind] / len(articles):.1f}" for count in counts.values())) for kind in kinds],
    )
    rows = [(name, made[name], found[name]) for name in _FAULTS]
    print_table("One fault put into a teacher's rewrite", ("Fault", "Made", "Listed as a fact"), rows)


def _check(engine: Engine, original: str, current: str) -> list[Proposal]:
    return engine.check(original, current, "a2", substitutes=False)


def _faults(text: str, chance: random.Random) -> Iterator[tuple[str, Edit]]:
    for name, (pattern, spoil) in _FAULTS.items():
        places = list(re.finditer(pattern, text))
        for place in chance.sample(places, min(2, len(places))):
            yield name, Edit(*place.span(), spoil(place[0]))
