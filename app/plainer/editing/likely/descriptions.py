"""Sentences made of what is said of a subject or a speaker, between commas."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from plainer.article.edits import Edit, merged
from plainer.editing.agreement import is_plural
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import SAYING, is_clause, is_negated, is_qualified, last_word
from plainer.editing.inflection import possessive_ending
from plainer.editing.likely.referents import antecedent, is_person, pointed_at, subject_once_more
from plainer.editing.mentions import is_a_role, named_again
from plainer.editing.passives import STATES
from plainer.editing.syntax import Node
from plainer.lexicon.wordnet import WordNet

_SHORTEST = 4
_NAMING = frozenset("called dubbed known named nicknamed titled".split())


def about_the_subject(text: str, root: Node, wordnet: WordNet) -> Iterator[Edit]:
    """ "The plan, agreed last night, starts now" becomes "The plan was agreed last night. It starts now"."""
    subject, line = root.subject, root.line
    if subject is None or subject.at > root.at or not subject.tag.startswith("NN"):
        return
    start, verb = subject.phrase()[0].at, min(root.first_verb, root, key=lambda node: node.at)
    verb = verb.previous if verb.previous and verb.previous.tag == "RB" else verb
    commas = [node for node in line[subject.at : verb.at] if node.key == ","]
    if len(commas) < 2 or commas[-1].next is not verb or any(node.key != "but" for node in line[:start]):
        return
    head, aside = line[: commas[0].at], line[commas[0].at + 1 : commas[-1].at]
    tops = [node for node in aside if node.parent not in aside and not node.is_mark]
    if len(tops) != 1 or len(aside) < _SHORTEST or is_qualified(head):
        return
    top, link, again = tops[0], aside[0], subject_once_more(text, root, wordnet)
    if link.key in ("who", "which") and link is top.subject and is_clause(top) and not aside[1].is_mark:
        noun, joint, rest = antecedent(top, link, wordnet), " ", aside[1:]
    elif top.parent is subject and not top.child("case", "cc", "mark") and _describes(top, link):
        noun, joint, rest = subject, f" {_be(root, subject, top)} ", aside
    else:
        return
    said = text[rest[0].start : rest[-1].end].removesuffix(".")
    if noun is subject and again:
        yield Edit(head[-1].end, verb.start, f"{joint}{said}. {capitalised(again)} ")
    elif noun and noun is not subject and (name := named_again(text, noun)) and line[-1].key == ".":
        last = Edit(line[-1].end, line[-1].end, f" {capitalised(name)} {said}.")
        yield merged(text, [Edit(head[-1].end, verb.start, " "), last])


def about_a_stranger(text: str, root: Node, wordnet: WordNet) -> Iterator[Edit]:
    """ "A man who stole a boat was jailed" becomes "A man stole a boat. The man was jailed"."""
    subject, verb, line = root.subject, root.first_verb, root.line
    clause = subject.child("acl:relcl") if subject else None
    if subject is None or clause is None or line[0].key not in ("a", "an") or line[0].parent is not subject:
        return
    words = clause.phrase()
    # In the present tense it is a rule about any such man.
    is_news = verb.tag == "VBD" or (verb.lemma == "have" and verb is not root)
    is_plain = words[0] is clause.subject and words[0].previous is subject and words[-1].next is verb
    if is_news and is_plain and clause.first_verb.tag == "VBD" and len(words) > _SHORTEST:
        again = f"the {subject.key}" if is_person(subject, wordnet) else pointed_at(text, subject)
        said = text[words[1].start : words[-1].end].removesuffix(".")
        if again and not is_qualified(line) and not is_negated(root.dependants):
            yield Edit(subject.end, verb.start, f" {said}. {capitalised(again)} ")


def about_a_contrast(text: str, root: Node) -> Iterator[Edit]:
    """ "Unlike bats, which fly, mice run" becomes "Bats fly. But mice run"."""
    line, subject = root.line, root.subject
    link = next((node for node in line[3:] if node.key in ("which", "who")), None)
    if line[0].key != "unlike" or subject is None or link is None or link is not link.parent.subject:
        return
    words, comma = link.parent.phrase(), subject.phrase()[0].previous
    is_plain = link.parent.parent is line[0].parent and line[link.at - 1].key == "," and words[0] is link
    if is_plain and comma and comma.key == "," and words[-1].next is comma:
        named, said = text[line[1].start : line[link.at - 2].end], text[words[1].start : words[-1].end]
        yield Edit(line[0].start, comma.end, f"{capitalised(named)} {said.removesuffix('.')}. But")


def _describes(top: Node, first: Node) -> bool:
    if top.relation == "appos":
        is_one = top.tag == "NN" and not top.parent.tag.endswith("S")
        return (is_one or top.key == "one") and (
            first.key in ("a", "an", "the", "one") or top.parent.tag == "NNP"
        )
    return top.relation == "acl" and top.tag == "VBN" and first.tag in ("VBN", "RB")


def _be(root: Node, subject: Node, description: Node) -> str:
    lasts = description.key in STATES | _NAMING or description.relation == "appos"
    is_past = not lasts or (root.first_verb.tag == "VBD" and root.lemma not in SAYING)
    return ("were" if is_past else "are") if is_plural(subject) else "was" if is_past else "is"


def about_the_speaker(text: str, line: Sequence[Node], wordnet: WordNet) -> Iterator[Edit]:
    """ "…,” said Ada Osei, 40, who teaches" becomes "…,” said Ada Osei, 40. Ada Osei teaches"."""
    end = last_word(line).at
    verbs = [node for node in line[2:end] if node.lemma in SAYING and node.tag in ("VBD", "VBZ")]
    if (
        not verbs
        or line[-1].key != "."
        or "," not in (each.key for each in line[verbs[-1].at - 2 : verbs[-1].at])
    ):
        return
    words = line[verbs[-1].at + 1 : end + 1]
    name = list(takewhile(lambda node: node.text[0].isupper() or node.key == ".", words))
    comma = next((node for node in words if node.key == ","), None)
    if not name or comma is None or any(node.key == '"' for node in words):
        return
    between, rest = words[len(name) : comma.at - words[0].at], line[comma.at + 1 : end + 1]
    if len(rest) > 2 and rest[0].tag == "CD" and rest[1].key == ",":
        comma, rest = rest[1], rest[2:]
    if len(rest) < _SHORTEST or (between and (between[0].tag != "IN" or rest[0].key != "who")):
        return
    called, first = text[name[0].start : name[-1].end], rest[0]
    if first.key == "who" and rest[1].tag[:2] in ("VB", "MD", "RB"):
        opening, first = f"{called} ", rest[1]
    elif first.key == "whose":
        opening, first = f"{called}{possessive_ending(name[-1].key).replace(chr(39), '’')} ", rest[1]
    elif _is_a_post(rest, wordnet):
        opening = f"{called} is "
    else:
        return
    yield Edit(comma.start, first.start, f". {opening}")


def _is_a_post(words: Sequence[Node], wordnet: WordNet) -> bool:
    """True of "a nurse who…" and "head of…", but not of a second speaker or of "her voice shaking"."""
    opening = list(takewhile(lambda node: node.tag[0] != "W" and node.tag not in ("CC", "IN", ","), words))
    has_a_verb = any(node.is_finite for node in takewhile(lambda node: node.tag[0] != "W", words))
    is_named = any(node.relation == "flat" for node in opening[:2])
    is_a_person = words[0].key == "one" or any(
        node.tag[:2] == "NN" and is_a_role(node, wordnet) for node in opening
    )
    return is_a_person and not (has_a_verb or is_named) and words[0].tag[:2] not in ("VB", "RB")
