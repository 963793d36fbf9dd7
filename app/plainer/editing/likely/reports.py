"""Finds what a sentence reports, so that it can be split and each part given to its source again."""

from collections.abc import Sequence

from plainer.editing.capitals import capitalised
from plainer.editing.clauses import REPORTING, SAYING, is_clause, is_negated, is_qualified, statement
from plainer.editing.likely.referents import subject_once_more
from plainer.editing.recast import wording
from plainer.editing.reported_speech import Speech, attribution_in
from plainer.editing.syntax import Node, nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

_LONGEST_SETTING = 5
"""Words between the verb and its "that": "said in a statement that"."""


def report_in(text: str, sentence: Sentence, wordnet: WordNet) -> Speech | None:
    line = nodes_of(sentence.tokens)
    if line[-1].key != "." or any(node.key in ('"', ":", ";") for node in line):
        return None
    if line[0].key == "although" or ", although " in text[sentence.start : sentence.end]:
        return None  # It is as likely the writer's as the source's.
    root = statement(sentence)
    return (root and _after_its_source(text, root, wordnet)) or _before_its_source(text, line)


def _after_its_source(text: str, root: Node, wordnet: WordNet) -> Speech | None:
    said, line, verb = root.child("ccomp"), root.line, root.first_verb
    if said is None or root.lemma not in REPORTING or not is_clause(said) or root.next is None:
        return None
    is_plain = verb is root or (verb.lemma == "have" and verb.next is root)
    if not is_plain or not verb.at or is_negated(line[: root.at]) or is_qualified(line[: root.at]):
        return None
    first, last, again = said.phrase()[0], said.phrase()[-1], subject_once_more(text, root, wordnet)
    setting, words = line[root.at + 1 : first.at], line[first.at + (first.key == "that") : -1]
    if len(setting) > _LONGEST_SETTING or any(node.is_mark for node in (*setting, *words[:1])) or not again:
        return None
    # A clause that the parse gives to the main verb is seldom the writer's own, but a participle often is.
    later = [each for each in root.dependants if each.at > last.at and not each.is_mark]
    if first.at <= root.at or not all(is_clause(each) and each.lemma not in REPORTING for each in later):
        return None
    source, saying = text[line[0].start : verb.start].rstrip(), text[verb.start : root.end]
    plain = {"told": "said", "tells": "says", "tell": "say"}.get(root.key, root.text)
    whole = text[verb.start : line[first.at - 1].end]
    return Speech(source, again, whole, _as_sentence(text, words), False, saying.replace(root.text, plain))


def _before_its_source(text: str, line: Sequence[Node]) -> Speech | None:
    verb = next((node for node in reversed(line) if node.lemma in SAYING and node.is_finite), None)
    comma = next((node for node in reversed(line[: verb.at]) if node.key == ","), None) if verb else None
    if comma is None or line[0].tag == "CC" or not any(map(is_clause, line[: comma.at])):
        return None
    source = line[comma.at + 1 : -1]
    attribution = None if is_negated(source) else attribution_in(text, source)
    return attribution and Speech(*attribution, _as_sentence(text, line[: comma.at]), False)


def _as_sentence(text: str, words: Sequence[Node]) -> str:
    return f"{capitalised(wording(text, words)).removesuffix('.')}."
