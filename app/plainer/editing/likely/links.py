"""Second sentences that begin where a linking word stood: "and", "but", "because", "after"."""

import re
from collections.abc import Iterator

from plainer.article.edits import Edit, merged
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    REPORTING,
    is_clause,
    is_command,
    is_dash,
    is_negated,
    is_qualified,
    reports,
    takes_clause,
)
from plainer.editing.complements import is_time
from plainer.editing.likely.joints import Joint, Opening
from plainer.editing.likely.referents import subject_once_more
from plainer.editing.syntax import SUBJECTS, Node
from plainer.language import forms
from plainer.lexicon.wordnet import WordNet

_CONTRAST = re.compile(r"(?:even though|although|though|whereas) ")
_CAUSE = re.compile(r"(?:(?:chiefly|largely|mainly|mostly|partly|in part) )?because ")
_CIRCUMSTANCE = re.compile(
    r"despite |in spite of |due to |thanks to |at the (?:end|start) of "
    r"|(?:up|down) (?:from|\S+ (?:% |per cent |percent )?(?:from|on)) "
    r"|(?:\S+ ){1,2}(?:hours?|days?|weeks?|months?|years?) (?:after|before) |(?:shortly|soon) after "
)
_JOINING = {"and": "", "but": "but ", "yet": "but ", "so": "so "}
_SHORTEST = 4


def after_a_link(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    is_main = joint.is_paused or joint.top.parent is joint.root
    if joint.first.previous and joint.first.previous.key == ";" and joint.first.key not in _JOINING:
        is_list = any(node.key == ":" for node in joint.left) or not is_clause(joint.top)
        return None if is_list else Opening("", joint.first)
    if joint.top.relation == "conj":
        return _joined(text, joint, wordnet) if joint.top.parent is joint.root else None
    return (_subordinate(joint) or _circumstance(joint)) if is_main else None


def _joined(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    root, top, link, word = joint.root, joint.top, joint.first.key, joint.right[1]
    # In "but ask her and she will refuse", the command is a condition.
    is_series = any(
        not each.child("cc") or is_command(each) for each in root.children("conj") if each.at < top.at
    )
    if link not in _JOINING or is_series or not top.is_finite or word.is_mark or word.key == "that":
        return None
    is_in_doubt = joint.has_inner_clause or (link != "but" and is_negated(joint.left))
    has_commas = any(node.key == "," for node in joint.left[root.at :])
    is_said_too = {root.lemma, top.lemma} <= REPORTING
    if (not joint.is_paused or (has_commas and joint.has_inner_clause)) and is_in_doubt and not is_said_too:
        return None
    if link == "so" and (not joint.is_paused or top.first_verb.tag == "MD"):
        return None
    if is_clause(top):
        subject = top.child(*SUBJECTS, "expl")
        return Opening(_JOINING[link], word) if subject and subject.at < top.first_verb.at else None
    verb = top.first_verb
    is_hedged = root.previous in root.children("advmod") and verb is top
    is_hedged = is_hedged or any(each.at < root.at and each.is_finite for each in root.children("advcl"))
    # In "has come and stayed", the second verb shares the "has".
    may_share = root.auxiliaries and verb is top and {"VB", "VBN"} & forms.possible_tags(verb.key)
    is_next = word is verb or (word.tag == "RB" and word.next is verb)
    if is_hedged or may_share or not is_next or any(map(is_clause, root.children("conj"))):
        return None
    again = subject_once_more(text, root, wordnet)
    return Opening(f"{_JOINING[link]}{again} ", word) if again else None


def _subordinate(joint: Joint) -> Opening | None:
    top, keys, right = joint.top, joint.keys, joint.right
    if not is_clause(top) or top.relation not in ("advcl", "parataxis"):
        return None
    if not joint.is_paused and (joint.has_inner_clause or is_negated(joint.left)):
        return None
    if contrast := _CONTRAST.match(keys):
        word = right[len(contrast[0].split())]
        # "They left even though it rained" is not "They left. But it rained".
        opening = Opening(f"this {joint.be} ", right[0]) if keys[0] == "e" else Opening("but ", word)
        return None if word.is_mark else opening
    if _CAUSE.match(keys) and joint.left[-1].tag != "RB" and joint.left[-1].key != "part":
        return Opening(f"this {joint.be} ", right[0])
    is_past = top.first_verb.tag == "VBD"
    if joint.is_paused and keys.startswith("since ") and not is_past:
        return Opening(f"this {joint.be} because ", right[1])
    if joint.is_paused and keys.startswith("so that ") and top.first_verb.tag != "MD":
        return Opening("so ", right[2])
    if joint.is_paused and keys.startswith("while ") and not right[1].is_mark:
        return Opening("meanwhile, ", right[1])
    is_done = is_past and not is_negated(joint.left) and not joint.has_inner_clause
    is_alone = joint.is_paused or not joint.root.child("xcomp")
    if (
        is_done
        and is_alone
        and keys.startswith("after ")
        and (joint.is_paused or not is_time(joint.left[-1]))
    ):
        return Opening("this happened " if joint.is_past else "this comes ", right[0])
    if (
        is_done
        and joint.is_paused
        and joint.is_past
        and keys.startswith("as ")
        and not (takes_clause(top) or top.lemma == "do")
    ):
        return Opening("this happened ", right[0])
    is_a_state = top.first_verb.lemma == "be" and not top.is_passive and top.subject is right[1]
    if is_done and is_alone and is_a_state and joint.is_past and keys.startswith("while "):
        return Opening("at the time, ", right[1])
    return None


def _circumstance(joint: Joint) -> Opening | None:
    if not joint.is_paused or joint.has_inner_clause or is_negated(joint.left):
        return None
    if joint.keys.startswith(("compared with ", "compared to ")):
        return Opening(f"this {'compared' if joint.be == 'was' else 'compares'} with ", joint.right[2])
    keys = " ".join(node.key for node in joint.right[:6]) + " "
    return Opening(f"this {joint.be} ", joint.first) if _CIRCUMSTANCE.match(keys) else None


def series_of_clauses(text: str, root: Node) -> Iterator[Edit]:
    """ "Schools shut, trains stopped and shops closed" becomes three sentences at once."""
    clauses, edits = root.children("conj", "parataxis"), []
    clauses = sorted(
        (*clauses, *(each for one in clauses for each in one.children("conj") if is_clause(each))),
        key=lambda each: each.at,
    )
    if (
        len(clauses) < 2
        or not clauses[-1].has("and")
        or not all(map(is_clause, clauses))
        or is_qualified(root.line)
    ):
        return
    for clause in clauses:
        first = clause.phrase()[0]
        word = first.next if first.key == "and" else first
        last = root.line[first.at - 1 - (root.line[first.at - 1].key in (",", ";"))]
        is_dashed = is_dash(text, last) or last.key == ":"
        if (
            word is None
            or word.tag in ("CC", "IN", "WDT", "WP")
            or word.is_mark
            or is_dashed
            or reports(root.line[: first.at])
        ):
            return
        edits.append(Edit(last.end, word.end, f". {capitalised(word.text)}"))
    yield merged(text, edits)


def after_an_opening_clause(text: str, root: Node) -> Iterator[Edit]:
    """ "When we came, it rained" becomes "We came. At that time, it rained"."""
    line = root.line
    link = line[line[0].key in ("and", "but")]
    clause, subject = link.parent, root.subject
    if clause.parent is not root or clause.relation != "advcl" or not is_clause(clause) or subject is None:
        return
    words = clause.phrase()
    comma = words[-1].next
    if not (comma and comma.key == "," and comma.next and not comma.next.is_mark and words[0] is link):
        return
    is_ahead = clause.subject and clause.subject.key in ("he", "she", "it", "they") and subject.tag != "PRP"
    is_source = takes_clause(clause) and not clause.child("obj", "xcomp")
    if is_ahead or is_source or len(words) <= _SHORTEST + 1 or reports(words) or is_qualified(words):
        return
    is_past = clause.first_verb.tag == root.first_verb.tag == "VBD"
    is_under_way = clause.tag == "VBG" or (not clause.auxiliaries and root.tag in ("VBG", "VBN"))
    joint = {
        "when": "At that time," if is_past and not root.child("ccomp") else "",
        "as": "At the same time," if is_past or is_under_way else "",
        "since": "So" if clause.first_verb.tag != "VBD" else "",
    }.get(link.key)
    if joint and words[1].key not in ("soon", "long", "far", "well"):
        body = text[words[1].start : words[-1].end].removesuffix(".")
        yield Edit(link.start, comma.end, f"{body if link.at else capitalised(body)}. {joint}")
