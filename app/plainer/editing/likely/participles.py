"""Second sentences made of a closing participle: ", leaving ten dead", ", with prices rising"."""

from plainer.article.edits import Edit
from plainer.editing.agreement import is_plural
from plainer.editing.clauses import PREPOSITIONS, REPORTING, RESULTS, UNREAL, is_negated
from plainer.editing.likely.joints import Joint, Opening
from plainer.editing.likely.referents import can_act, subject_once_more
from plainer.editing.syntax import Node
from plainer.language import forms
from plainer.lexicon.wordnet import WordNet

_OUTCOMES = RESULTS | frozenset(
    """attract boost cost cut damage deprive destroy draw drive encourage end expose fuel highlight improve
    indicate injure kill lift lower mark pave prevent provoke push reflect save send suggest
    threaten turn""".split()
)
_LONGEST_SUBJECT = 9


def after_a_participle(text: str, joint: Joint, wordnet: WordNet) -> Opening | None:
    is_denied = is_negated(joint.left) and joint.top.lemma not in REPORTING
    if not joint.is_paused or is_denied or joint.tensed.key in ("must", "should"):
        return None
    if joint.first.key == "with":
        return _with_its_own_subject(joint)
    top, host = joint.top, joint.host
    lead = joint.first.key if joint.first.key in ("before", "after") and joint.first.next is top else ""
    if (
        top.tag != "VBG"
        or not (lead or top is joint.first)
        or (top.relation == "conj" and top.parent.tag == "VBG")
    ):
        return None
    if top.key in PREPOSITIONS or top.lemma in ("be", "come", "have") or top.next is None or top.next.is_mark:
        return None
    if top.lemma in _OUTCOMES and not lead:
        return _opening(joint, "this", top, plural=False)
    # Any other verb is the subject's doing, which is plain only where there is one subject.
    subject = host.subject
    is_plain = top.lemma in REPORTING or not (joint.has_inner_clause or host.child("xcomp"))
    if host is not joint.root or subject is None or not is_plain:
        return None
    again = subject_once_more(text, host, wordnet)
    if again is None or not (can_act(subject, wordnet) or not (host.is_passive or host.child("cop"))):
        return None
    words = {"before": f"then {again}", "after": f"before that, {again}"}.get(lead, again)
    return _opening(joint, words, top, plural=again in ("they", "we", "I"))


def _with_its_own_subject(joint: Joint) -> Opening | None:
    words = joint.right[1 : _LONGEST_SUBJECT + 2]
    verb = next((node for node in words if node.tag in ("VBG", "VBN") and not node.is_attributive), None)
    if verb is None or verb.next is None or verb.next.is_mark or verb is words[0] or verb.auxiliaries:
        return None
    subject = verb.child("nsubj", "nsubj:pass")
    before = words[: verb.at - words[0].at]
    if (
        subject is None
        or verb is not joint.top
        or any(node.key == "," or node.tag == "RB" or node.is_finite for node in before[-3:])
    ):
        return None
    if any(
        node.relation == "conj" and not node.tag.startswith("VB") and node.child("acl")
        for node in joint.right
    ):
        return None  # "With doors shut and lights put out" has a second subject.
    plural = is_plural(subject) or (subject.tag in ("CD", "DT", "JJ") and subject.key not in ("one", "much"))
    edits = _finite(joint, verb, plural=plural)
    return Opening("", words[0], edits) if edits else None


def _opening(joint: Joint, subject: str, verb: Node, *, plural: bool) -> Opening | None:
    edits = _finite(joint, verb, plural=plural)
    if not edits or verb.next is None:
        return None
    return Opening(f"{subject} {edits[0].text} ", verb.next, edits[1:])


def _finite(joint: Joint, verb: Node, *, plural: bool) -> tuple[Edit, ...]:
    """The participle, and those joined to it, in the tense of the clause before. A plan stays a plan."""
    host, first, others = joint.host, joint.tensed, verb.children("conj")
    if any(each.tag != verb.tag or each.child("nsubj") for each in others) or verb.key in PREPOSITIONS:
        return ()
    said = joint.root.child("ccomp")
    if said and said.at < joint.root.at and said.first_verb.tag == "MD" and verb.lemma in _OUTCOMES:
        first = said.first_verb  # In "It will close, they said, leaving…", the outcome is yet to come.
    is_planned = any(node.lemma in UNREAL and node.child("xcomp") for node in joint.left[joint.root.at :])
    if first.tag == "MD" or is_planned:
        helper, tag = first.key if first.tag == "MD" and first.key.isalpha() else "would", "VB"
    elif first.lemma == "have" and first is not host:
        helper, tag = "had" if joint.is_past else "have" if plural else "has", "VBN"
    else:
        helper, tag = "", "VBD" if joint.is_past else "VBP" if plural else "VBZ"
    be = {"VBD": "were" if plural else "was", "VBP": "are", "VBZ": "is", "VB": "be", "VBN": "been"}[tag]
    is_under_way = host.tag == "VBG" and not helper and verb.lemma != "be"
    if verb.tag == "VBN" or is_under_way:
        return (Edit(verb.start, verb.end, f"{helper} {be} {verb.text}".lstrip()),)

    def form(node: Node) -> str:
        is_us = node.key == forms.verb_form(node.lemma, "VBG", is_lemma=True)
        return (
            be
            if node.lemma == "be"
            else forms.verb_form(node.lemma, tag, "us" if is_us else "uk", is_lemma=True)
        )

    later = (Edit(each.start, each.end, form(each)) for each in others)
    return Edit(verb.start, verb.end, f"{helper} {form(verb)}".lstrip()), *later
