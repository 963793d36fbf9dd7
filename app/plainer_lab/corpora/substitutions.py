"""Corpora in which people wrote substitutes for a word in its sentence."""

import csv
import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

Split = Literal["train", "test"]


@dataclass(frozen=True, slots=True)
class Item:
    corpus: str
    group: str
    """Items that share a group, such as a document, are held out together."""
    text: str
    start: int
    end: int
    votes: Mapping[str, float]
    """Each lower-case substitute, and how many people gave it. Never the target itself."""

    @property
    def target(self) -> str:
        return self.text[self.start : self.end]


def read_tsar(corpora: Path) -> list[Item]:
    """TSAR-2022's English test. It is for reporting only."""
    lines = (corpora / "tsar2022/tsar2022_en_test_gold.tsv").read_text(encoding="utf-8").splitlines()
    items = []
    for line in lines:
        text, target, *answers = line.split("\t")
        start = _find(target, text)
        items.append(Item("tsar", target, text, start, start + len(target), _count(answers, target)))
    return items


def read_lexmturk(corpora: Path) -> list[Item]:
    """Fifty votes an item. This is the part of BenchLS that shares no sentence with SemEval-2012."""
    lines = (corpora / "lexmturk/lex.mturk.txt").read_text(encoding="latin-1").split("\n")[1:]
    items = []
    for line in filter(str.strip, lines):
        text, target, *answers = line.split("\t")
        text = detokenise(text.strip('"'))
        start = _find(target, text)
        items.append(Item("lexmturk", target, text, start, start + len(target), _count(answers, target)))
    return items


def read_munch(corpora: Path, split: Split) -> list[Item]:
    """Paraphrases of metaphors. The test is the rows that come from VUA's test texts."""
    with (corpora / "vua/vuamc_corpus_test.csv").open(encoding="utf-8", errors="replace") as file:
        test_texts = {row["txt_id"] for row in csv.DictReader(file)}
    with (corpora / "munch/for_generation.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    items = []
    for row in rows:
        document = row["sid"].rsplit("-", 1)[0]
        if (document in test_texts) == (split == "test"):
            before, target, after = re.split("</?b>", row["s0"])
            votes = _count(row["human_ans"].split(), target)
            span = len(before), len(before) + len(target)
            items.append(Item("munch", document, before + target + after, *span, votes))
    return items


def read_coinco(corpora: Path) -> list[Item]:
    """Substitutes are lemmas. SWORDS's development targets have its fuller answers; its test is left out."""
    judged, reserved = _read_swords(corpora, "dev"), _read_swords(corpora, "test")
    with gzip.open(corpora / "coinco/coinco_patched.xml.gz") as file:
        sentences = ElementTree.parse(file).getroot()
    items = []
    for number, sentence in enumerate(sentences):
        text, position = sentence.findtext("targetsentence", "").strip(), 0
        group = f"{sentence.attrib['MASCfile']}:{number // 40}"
        for token in sentence.iter("token"):
            word = token.attrib["wordform"]
            start = text.find(word, position)
            if start < 0:
                continue
            position = start + len(word)
            if token.attrib["id"] in reserved:
                continue
            votes = {s.attrib["lemma"].lower(): float(s.attrib["freq"]) for s in token.iter("subst")}
            corpus = "swords" if token.attrib["id"] in judged else "coinco"
            votes = judged.get(token.attrib["id"], votes)
            votes = {s: n for s, n in votes.items() if s not in (word.lower(), token.attrib["lemma"].lower())}
            if votes and word.isalpha() and token.get("problematic") == "no":
                items.append(Item(corpus, group, text, start, position, votes))
    return items


def read_swords(corpora: Path) -> list[Item]:
    """SWORDS's test, for reporting only. A substitute is accepted if most of its judges would use it."""
    with gzip.open(corpora / "swords/swords-v1.1_test.json.gz") as file:
        data = json.load(file)
    accepted: dict[str, dict[str, float]] = defaultdict(dict)
    for key, substitute in data["substitutes"].items():
        labels = data["substitute_labels"][key]
        if 2 * labels.count("TRUE") > len(labels):
            accepted[substitute["target_id"]][substitute["substitute"].lower()] = labels.count("TRUE")
    return [
        Item(
            "swords",
            target["context_id"],
            data["contexts"][target["context_id"]]["context"],
            target["offset"],
            target["offset"] + len(target["target"]),
            accepted[key],
        )
        for key, target in data["targets"].items()
    ]


def detokenise(text: str) -> str:
    text = text.replace("-LRB-", "(").replace("-RRB-", ")").replace("`` ", '"').replace(" ''", '"')
    return re.sub(r" (?=[,.;:?!)%]|'s\b|n't\b)|(?<=[($]) ", "", text).strip()


def _read_swords(corpora: Path, part: str) -> dict[str, dict[str, float]]:
    """By CoInCo's token: the substitutes that at least three in ten judges would use, in tenths."""
    judged: dict[str, dict[str, float]] = defaultdict(dict)
    with gzip.open(corpora / f"swords/swords-v1.1_{part}.json.gz") as file:
        data = json.load(file)
    for key, substitute in data["substitutes"].items():
        labels = data["substitute_labels"][key]
        tenths = 10 * labels.count("TRUE") / len(labels)
        for token in data["targets"][substitute["target_id"]]["extra"]["coinco_ids"]:
            judged[token] |= {substitute["substitute"].lower(): tenths - 2} if tenths >= 3 else {}
    return judged


def _find(target: str, text: str) -> int:
    found = re.search(rf"\b{re.escape(target)}\b", text) or re.search(re.escape(target), text, re.IGNORECASE)
    if found is None:
        raise ValueError(f"{target!r} is not in {text!r}")
    return found.start()


def _count(answers: Iterable[str], target: str) -> dict[str, float]:
    votes = Counter(answer.strip().lower() for answer in answers)
    return {answer: float(count) for answer, count in votes.items() if answer not in ("", target.lower())}
