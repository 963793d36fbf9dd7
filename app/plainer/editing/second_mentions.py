"""Calls a person by a pronoun or a surname, where a split has given their full name a second time."""

import re
from collections.abc import Iterator

from plainer.editing.clauses import SAYING
from plainer.editing.syntax import Node, nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

_PRONOUNS = {"Mr": "he", "Sir": "he", "Lord": "he", "Mrs": "she", "Ms": "she", "Miss": "she", "Dame": "she"}
_TITLES = ("Dr", "Prof", "Professor")
_PARTICLES = frozenset("Al Bin Da De Del Della Di Du El La Le St Van Von".split())
_NEAR = 3000
"""Characters on each side in which to see what else the article calls them."""


def with_short_names(rewritten: str, text: str, sentence: Sentence, wordnet: WordNet) -> str:
    """`sentence` is the original, and lies in `text`."""
    line = nodes_of(sentence.tokens)
    people = list(_people(line, wordnet))
    near = text[max(sentence.start - _NEAR, 0) : sentence.end + _NEAR]
    for first, last in people:
        words = [node.text for node in line[first.at : last.at + 1]]
        known = re.escape(" ".join(words[-2:]))
        titles = "".join(f"(?:{re.escape(word)} )?" for word in words[:-2])
        uses = list(re.finditer(rf"(?<![\w-]){titles}{known}(?![\w-])", rewritten))
        if len(uses) > len(re.findall(known, text[sentence.start : sentence.end])) == 1:
            short = _short_name(words, near)
            is_alone = len(people) == 1 and not any(node.key in ("he", "she") for node in line)
            pronoun = _pronoun(words, near) if is_alone else None
            for use in reversed(uses[1:]):
                is_subject = use.string[: use.start()].endswith(". ") and use.string[use.end()] == " "
                called = pronoun.capitalize() if pronoun and is_subject else short
                rewritten = rewritten[: use.start()] + called + rewritten[use.end() :]
    return rewritten


def _people(line: tuple[Node, ...], wordnet: WordNet) -> Iterator[tuple[Node, Node]]:
    """The first and last word of each full name that is plainly a person's."""
    for name in (node for node in line if node.tag == "NNP" and node.child("flat") and not node.has("the")):
        first, last = name, name.children("flat")[-1]
        while (before := first.previous) and before.tag == "NNP" and before.parent.at >= first.at:
            first = before
        after = [node.key for node in line[last.at + 1 : last.at + 3]]
        roles = [*name.children("appos"), *([name.parent] if name.relation == "appos" else []), first]
        senses = (sense for role in roles for sense in wordnet.senses(role.lemma.lower(), "noun")[:1])
        is_described = "who" in after or any(sense.synset.lexname == "noun.person" for sense in senses)
        is_speaker = name.parent.lemma in SAYING and not wordnet.senses(last.lemma.lower(), "noun")
        is_whole = all(node.text[0].isupper() and len(node.text) > 1 for node in line[first.at : last.at + 1])
        if (
            is_whole
            and last.tag == "NNP"
            and (is_described or is_speaker or first.text.rstrip(".") in _PRONOUNS)
        ):
            yield first, last


def _short_name(words: list[str], near: str) -> str:
    """The full name stays if another person shares the surname."""
    at = next((at for at, word in enumerate(words) if at and word in _PARTICLES), len(words) - 1)
    others, surname = words[:at], " ".join(words[at:])
    title = others[0] if others[0].rstrip(".") in (*_PRONOUNS, *_TITLES) else ""
    before = {found[1] for found in re.finditer(rf"(?<=[\w,] )([A-Z]\w+) {re.escape(surname)}\b", near)}
    if before - {*others, *_PRONOUNS, *_TITLES} or title in ("Sir", "Dame"):
        return " ".join(words[-2:])
    # In some names the family comes first, and the article then uses that one alone.
    if not title and re.search(rf"\b{re.escape(others[-1])}\b(?!\s[A-Z])", near) and near.count(surname) == 1:
        return others[-1]
    return f"{title} {surname}".lstrip()


def _pronoun(words: list[str], near: str) -> str | None:
    names = "|".join(map(re.escape, words[-2:]))
    titles = re.findall(rf"\b({'|'.join(_PRONOUNS)})\.? (?:{names})\b", near)
    pronouns = {_PRONOUNS[title] for title in titles}
    return pronouns.pop() if len(pronouns) == 1 else None
