"""Follows a noun's change of number: "this equipment is" becomes "these tools are"."""

from collections.abc import Iterator

from plainer.editing.agreement import agreeing, is_plural, subject_noun
from plainer.editing.complements import is_time
from plainer.editing.mending import Mending
from plainer.editing.syntax import Node

_PLURAL_OF = {"this": "these", "that": "those", "much": "many", "less": "fewer"}
_SINGULAR_OF = {plural: one for one, plural in _PLURAL_OF.items()} | {"few": "little", "several": "some"}
_PLURAL_PRONOUNS = {"it": "them", "its": "their", "itself": "themselves"}
_SINGULAR_PRONOUNS = {"they": "it", "them": "it", "their": "its", "themselves": "itself"}


def drop_indefinite_article(noun: Node, mending: Mending) -> None:
    """A plural keeps its own, as in "a great many rooms"."""
    for article in noun.children("det") if noun.tag != "NNS" else ():
        if article.key in ("a", "an") and article.end <= mending.start and not noun.has("few", "little"):
            before = article.previous
            if before and before.key in ("once", "twice", "times"):
                mending.put(article, "every")
            else:
                mending.drop(article)


def mend_number(noun: Node, mending: Mending, *, plural: bool) -> None:
    changes = _PLURAL_OF if plural else _SINGULAR_OF
    for word in noun.children("det", "amod"):
        if word.key in changes:
            mending.put(word, changes[word.key])
    if noun.relation != "conj" and not noun.child("conj"):
        mend_verbs(noun, mending, plural=plural)
        for pronoun in _pronouns(noun, _PLURAL_PRONOUNS if plural else _SINGULAR_PRONOUNS):
            new = (_PLURAL_PRONOUNS if plural else _SINGULAR_PRONOUNS)[pronoun.key]
            mending.put(pronoun, "they" if new == "them" and pronoun.relation.startswith("nsubj") else new)
            mend_verbs(pronoun, mending, plural=plural)


def mend_verbs(subject: Node, mending: Mending, *, plural: bool) -> None:
    for clause in subject.line:
        is_clause = clause.relation not in ("aux", "aux:pass", "cop") and clause.is_finite
        if is_clause and subject_noun(clause) is subject:
            mending.put(clause.first_verb, agreeing(clause.first_verb, plural=plural))


def _pronouns(noun: Node, pronouns: dict[str, str]) -> Iterator[Node]:
    """Those that follow in the sentence, while nothing else has been named that they could stand for."""
    own, was_plural = noun.phrase(), is_plural(noun)
    for node in noun.line:
        if node.key in pronouns:
            if node.at < noun.at:
                return
            is_empty = node.relation == "expl" or (node.key == "it" and node.parent.child("csubj", "ccomp"))
            is_fellow = node.parent in (noun, noun.parent) and node.tag == "PRP" and "sel" not in node.key
            if not is_empty and not is_fellow:
                yield node
        elif node.tag.startswith("NN") and node not in own and is_plural(node) == was_plural:
            is_described = node.child("cop") is not None
            if not (is_time(node) or node.is_attributive or is_described):
                return
