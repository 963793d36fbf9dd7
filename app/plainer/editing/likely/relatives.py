"""Second sentences made of a closing "who", "which" or "that"."""

from itertools import pairwise

from plainer.article.edits import Edit
from plainer.editing.agreement import is_plural, shown_number
from plainer.editing.clauses import RESULTS, UNREAL, is_clause, is_negated
from plainer.editing.complements import is_time
from plainer.editing.likely.joints import Joint, Opening
from plainer.editing.likely.referents import (
    antecedent,
    can_act,
    classes_of,
    is_person,
    pointed_at,
)
from plainer.editing.mentions import is_particular, named_again
from plainer.editing.syntax import Node
from plainer.lexicon.wordnet import WordNet

_MANNERS = frozenset("degree extent level manner pace point rate speed way".split())
""" "A way in which it works" is not "In this way, it works"."""
_SHARES = frozenset("all any both each few half many most much neither none several some".split())
_LONGEST_SHARE = 4


def after_a_relative(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    # In ", which was signed by her, to the palace", the main clause takes up its thread again.
    if any(comma.key == "," and node.tag in ("IN", "TO") for comma, node in pairwise(joint.right)):
        return None
    return (
        _share(joint)
        or _description(text, joint, wordnet)
        or (
            _clause(text, joint, wordnet) if joint.is_paused or joint.top.relation.endswith("relcl") else None
        )
    )


def _opens_a_verb(link: Node, clause: Node) -> bool:
    return link is clause.subject and link.next is not None and link.next.tag[:2] in ("VB", "MD", "RB")


def _share(joint: Joint) -> Opening | None:
    """ "…, many of whom are ill" becomes "Many of them are ill"."""
    words = joint.right[: _LONGEST_SHARE + 1]
    link = next((node for node in words if node.key in ("which", "whom")), None)
    if not (
        joint.is_paused and link and link.previous and link.previous.key == "of" and is_clause(joint.top)
    ):
        return None
    if link.at - 1 == joint.first.at or not (joint.first.key in _SHARES or joint.first.tag == "CD"):
        return None
    if any(node.key == link.key for node in joint.right[link.at - joint.first.at + 1 :]):
        return None
    is_mass = link.key == "which" and joint.left[-1].tag == "NN" and not shown_number(joint.top.first_verb)
    return Opening("", joint.first, (Edit(link.start, link.end, "this" if is_mass else "them"),))


def _description(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    """ "…, a move that angered them" becomes "This move angered them"."""
    top = joint.top
    if not joint.is_paused or joint.first.key not in ("a", "an") or joint.first.parent is not top:
        return None
    if top.tag != "NN" or top.is_finite or top.relation == "conj" or top.child("conj", "case"):
        return None
    clause, link = top.child("acl:relcl"), top.next
    if clause and link and link.key in ("that", "which") and _opens_a_verb(link, clause) and link.next:
        return Opening(f"this {text[joint.right[1].start : top.end]} ", link.next)
    named = joint.left[-1].parent if joint.left[-1].relation == "flat" else joint.left[-1]
    is_named = named.tag == "NNP" and (named is top.parent or is_person(top, wordnet))
    if top.relation == "appos" and is_named and _is_a_role(top, named, wordnet):
        name = named_again(text, named)
        return Opening(f"{name} is ", joint.first) if name and named.relation != "conj" else None
    return None


def _is_a_role(description: Node, name: Node, wordnet: WordNet) -> bool:
    if is_person(description, wordnet):
        return is_person(name, wordnet)
    return not classes_of(description, wordnet).isdisjoint(("noun.group", "noun.location"))


def _clause(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    top, first, second = joint.top, joint.first, joint.right[1]
    is_placed = first.tag in ("IN", "TO") and first.key != "of" and second.key in ("which", "whom")
    if (
        joint.is_paused
        and first.key == "where"
        and is_clause(top)
        and second.tag[:2] not in ("IN", "RB", ",")
    ):
        return (
            Opening("there, ", second)
            if joint.left[-1].tag[:2] == "NN" and not is_time(joint.left[-1])
            else None
        )
    if not is_clause(top) or not (is_placed or first.key in ("that", "which", "who")):
        return None
    noun = antecedent(top, second if is_placed else first, wordnet)
    if noun is None or not (joint.is_paused or _is_one_real_thing(joint, noun)):
        return None
    name = pointed_at(text, noun)
    if name is None:
        return None
    if is_placed:
        is_plain = noun.lemma not in _MANNERS and joint.right[2].tag != "NN" and not joint.right[2].is_mark
        return Opening(f"{first.key} {name}, ", joint.right[2]) if is_plain else None
    # After a comma, a "which" may as well stand for the whole clause.
    is_its_deed = can_act(noun, wordnet) and top.lemma not in RESULTS and not top.child("cop")
    is_noun_meant = not joint.is_paused or first.key == "who" or is_plural(noun) or is_its_deed
    return Opening(f"{name} " if is_noun_meant else "this ", second) if _opens_a_verb(first, top) else None


def _is_one_real_thing(joint: Joint, noun: Node) -> bool:
    """If not, the clause says which things are meant: "It bans cars that pollute"."""
    above = list(noun.ancestors())
    is_governed = any(
        node.lemma in UNREAL
        or node.relation in ("xcomp", "acl", "acl:relcl", "conj", "csubj")
        or (node.relation == "advcl" and node.tag != "VBG")
        or (node.first_verb.tag == "MD" and node.first_verb.key != "will")
        for node in (noun, *above)
    )
    is_compared = any(node.key in ("as", "like", "than") for node in noun.dependants)
    is_one = noun.has("a", "an") and is_particular(noun) and noun.lemma not in _MANNERS
    is_enough = noun is not joint.root or bool(noun.child("amod", "compound", "nmod"))
    return is_one and is_enough and not (is_governed or is_compared or is_negated(joint.left))
