"""Whether a word can stand beside the slot's neighbours, however well it suits the sense."""

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.target import Target
from plainer.editing.patterns import lacks_a_passive
from plainer.editing.syntax import Node, head_of
from plainer.language import forms
from plainer.lexicon.ngrams import BIGRAM_CUTOFF

_QUANTIFIERS = frozenset({"all", "enough", "fewer", "less", "many", "more", "most", "much", "several"})
_LATE_ADVERBS = frozenset({"a lot", "before", "earlier", "fast", "for good", "forever", "hard", "well"})
"""These follow the word that they describe, except in set pairs such as "well known"."""
_CALLING_FOR = frozenset({"ask", "command", "demand", "order", "recommend", "request", "require", "urge"})
_TAKES_OF = 0.005


def can_stand(form: str, pos: str, target: Target, lexicons: Lexicons) -> bool:
    head = head_of(target.slot)
    if pos == "verb":
        words = form.split()
        is_a_demand = forms.verb_lemma(words[0]) in _CALLING_FOR and head.lemma not in _CALLING_FOR
        return not ((head.is_passive and lacks_a_passive(words)) or (is_a_demand and _states_a_fact(head)))
    if pos == "adverb" and form in _LATE_ADVERBS and _comes_early(head):
        follows_have = form == "earlier" and head.previous is not None and head.previous.lemma == "have"
        return follows_have or lexicons.ngrams.frequency(f"{form} {head.parent.key}") > BIGRAM_CUTOFF
    if form == "same":
        return head.is_attributive and head.parent.has("the", "this", "that", "these", "those")
    if form in _QUANTIFIERS and head.is_attributive:
        return not head.parent.has("a", "an")
    return True


def suits_unlisted(form: str, pos: str, target: Target, lexicons: Lexicons) -> bool:
    """For an adjective that the dictionary does not vouch for: not "tiring" for "bored", or "complete of"."""
    if pos != "adjective" or " " in form:
        return True
    head, frequency = head_of(target.slot), lexicons.ngrams.frequency
    if head.key.endswith("ed") and form.endswith("ing") and not head.is_attributive:
        return False
    if head.tag == "JJ" and head.next and head.next.key == "of" and not head.has("the", "most", "more"):
        return frequency(f"{form} of") >= _TAKES_OF * frequency(form)
    return True


def _states_a_fact(verb: Node) -> bool:
    """To insist that it was safe is not to demand it, as to insist that it be safe is."""
    tensed = (clause.first_verb for clause in verb.children("ccomp"))
    return any(each.tag in ("VBD", "VBZ") or each.key in ("are", "will", "would") for each in tensed)


def _comes_early(adverb: Node) -> bool:
    is_inside = adverb.previous is not None and not adverb.previous.is_mark
    return is_inside and adverb.parent is adverb.next and adverb.parent.tag.startswith(("VB", "JJ"))
