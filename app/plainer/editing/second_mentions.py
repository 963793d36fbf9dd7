"""Calls a person by a pronoun or a surname, where a split has given their full name a second time."""

import re
from collections.abc import Iterator
from itertools import groupby

from plainer.editing.clauses import SAYING
from plainer.editing.mentions import is_a_role
from plainer.editing.syntax import Node, nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

_PRONOUNS = {"Mr": "he", "Sir": "he", "Lord": "he", "Mrs": "she", "Ms": "she", "Miss": "she", "Dame": "she"}
_TITLES = ("Dr", "Prof", "Professor")
_PARTICLES = frozenset("Al Bin Da De Del Della Di Du El La Le St Van Von".split())
_NEXT_SPEAKER = re.compile(r' [“"][^“”"\n]+[”"] (s?he) (?:said|says|added|adds)\b')
_NEAR = 3000
"""Characters on each side in which to see what else the article calls them."""


def with_short_names(
    rewritten: str, text: str, sentence: Sentence, wordnet: WordNet, *, may_guess: bool
) -> str:
    """`sentence` is the original, and lies in `text`. Only the name's own title shows a pronoun for sure."""
    line = nodes_of(sentence.tokens)
    people = list(_people(line, wordnet))
    near = text[max(sentence.start - _NEAR, 0) : sentence.end + _NEAR]
    for name in people:
        words = [node.text for node in name]
        known = re.escape(" ".join(words[-2:]))
        titles = "".join(f"(?:{re.escape(word)} )?" for word in words[:-2])
        uses = list(re.finditer(rf"(?<![\w-]){titles}{known}(?![\w-])", rewritten))
        if len(uses) > len(re.findall(known, text[sentence.start : sentence.end])) == 1:
            short = _short_name(words, near)
            is_alone = len(people) == 1 and not any(node.key in ("he", "she") for node in line)
            pronoun = _PRONOUNS.get(words[0]) or (may_guess and _likely_pronoun(words, near, text, sentence))
            for use in reversed(uses[1:]):
                is_subject = use.string[: use.start()].endswith(". ") and use.string[use.end()] == " "
                called = pronoun.capitalize() if pronoun and is_alone and is_subject else short
                rewritten = rewritten[: use.start()] + called + rewritten[use.end() :]
    return rewritten


def _people(line: tuple[Node, ...], wordnet: WordNet) -> Iterator[list[Node]]:
    """Each full name that is plainly a person's, with any title."""
    for is_name, run in groupby(line, key=lambda node: node.tag == "NNP" and node.text[0].isupper()):
        name = list(run)
        if not is_name or len(name) < 2 or any(len(node.text) < 2 for node in name):
            continue
        before, after = line[max(name[0].at - 2, 0) : name[0].at], line[name[-1].at + 1 :]
        if not any(node.relation == "flat" for node in name) or (before and before[-1].key == "the"):
            continue
        roles = [name[0], *(each for node in name for each in node.children("appos"))]
        roles += (node.parent for node in name if node.relation == "appos")
        is_titled = any(node.text in (*_PRONOUNS, *_TITLES) for node in (*before, name[0]))
        has_who = any(node.key == "who" for node in after[:4])
        is_a_word = wordnet.senses(name[-1].key, "noun")
        is_speaker = any(node.parent.lemma in SAYING for node in name) and not is_a_word
        if is_titled or has_who or is_speaker or any(is_a_role(each, wordnet, 1) for each in roles):
            yield name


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


def _likely_pronoun(words: list[str], near: str, text: str, sentence: Sentence) -> str | None:
    """From a title elsewhere, which may be a relative's, or from the "she said" of a speech that goes on."""
    titles = re.findall(rf"\b({'|'.join(_PRONOUNS)})\.? {re.escape(words[-1])}\b(?!, (?:his|her) )", near)
    pronouns = {_PRONOUNS[title] for title in titles}
    said = _NEXT_SPEAKER.match(text, sentence.end, sentence.end + _NEAR)
    if said and sentence.tokens[0].key == '"':
        pronouns.add(said[1])
    return pronouns.pop() if len(pronouns) == 1 else None
