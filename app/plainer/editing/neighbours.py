"""Mends the words around a substitute. Each step widens the edit only if something there must change."""

import re

from plainer.article.edits import Edit
from plainer.editing.agreement import BE, form_of_be, needed_tag
from plainer.editing.capitals import is_in_capitals
from plainer.editing.degree import degree_word, with_degree
from plainer.editing.frames import as_listed, mend_complements
from plainer.editing.inflection import noun_head, possessive_ending
from plainer.editing.mending import Mending, cased_like
from plainer.editing.number import drop_indefinite_article, mend_number
from plainer.editing.particles import PARTICLES, PREPOSITIONS, is_separable
from plainer.editing.syntax import Node, head_of, nodes_in
from plainer.language import forms
from plainer.language.slot import Slot

_ARTICLES = ("a", "an", "the")
_DEFINITE = ("the", "this", "that", "these", "those")
_QUANTIFIERS = ("all", "few", "many", "most", "much", "several", "some")
_SHORT_OBJECTS = ("PRP", "DT")


def mend_neighbours(slot: Slot, mending: Mending, *, as_typed: bool) -> Edit:
    _repeated_opening(slot, mending)
    _partitive(slot, mending)
    if not as_typed or mending.keys[-1] in PREPOSITIONS:
        mend_complements(slot, mending)
    if not as_typed or forms.positive(mending.keys[0]) != mending.keys[0]:
        _degree(slot, mending)
    if not as_typed:
        _number(slot, mending)
        _be(slot, mending)
    _particle(slot, mending)
    _possessive(slot, mending)
    is_shouted = is_in_capitals(slot) and slot.article[slot.sentence.start : slot.sentence.end].isupper()
    return mending.edit(in_capitals=is_shouted)


def _repeated_opening(slot: Slot, mending: Mending) -> None:
    """Neither "a a lot" nor "the a crowd"."""
    previous, (first, *rest) = nodes_in(slot)[0].previous, mending.keys
    if previous is None or not rest:
        return
    is_determined = first in _ARTICLES and previous.tag in ("DT", "PRP$", "POS", "JJ")
    if first in _ARTICLES and previous.key in ("a", "an"):
        mending.drop(previous)
    elif is_determined or (first == previous.key and first in PREPOSITIONS | {"very"}):
        mending.words = mending.words.split(maxsplit=1)[1]


def _partitive(slot: Slot, mending: Mending) -> None:
    """ "Many shops", but "many of its shops"."""
    last, keys = nodes_in(slot)[-1], mending.keys
    if last.key != "of" or last.next is None:
        return
    is_definite = last.next.tag in ("PRP", "PRP$", "WDT", "WP") or last.next.key in _DEFINITE
    if is_definite and keys[-1] in _QUANTIFIERS:
        mending.words += " of"
    elif len(keys) == 2 and keys[0] in _QUANTIFIERS and keys[1] == "of" and _is_bare_plural(last.next):
        mending.words = mending.words.split()[0]


def _is_bare_plural(first: Node) -> bool:
    noun = first.parent if first.is_attributive else first
    return noun.tag == "NNS" and not noun.child("det", "nmod:poss")


def _particle(slot: Slot, mending: Mending) -> None:
    """A pronoun comes between a verb and its particle, and a particle is not said twice."""
    verb, last, keys = head_of(slot), nodes_in(slot)[-1], mending.keys
    if not verb.tag.startswith("VB") or len(keys) < 2 or keys[-1] not in PARTICLES:
        return
    words, _, particle = mending.words.rpartition(" ")
    old = [each for each in verb.children("compound:prt", "advmod") if each.at > last.at]
    pronoun = last.next.next if last.next and mending.has_dropped(last.next) else last.next
    is_object = pronoun is not None and (pronoun.relation == "obj" or pronoun is not last.next)
    if any(each.key == keys[-1] for each in old):  # "[eked] it out"
        mending.words = words
    elif (
        is_separable(keys)
        and pronoun
        and is_object
        and pronoun.tag in _SHORT_OBJECTS
        and pronoun.parent is verb
    ):
        after = pronoun.next
        mending.end = after.end if after and after.key in ("all", "both") else pronoun.end
        mending.words = f"{words} {slot.article[pronoun.start : mending.end]} {particle}"


def _possessive(slot: Slot, mending: Mending) -> None:
    found = re.match(r"(['’])([sS]\b)?", slot.article[mending.end : mending.end + 3])
    if found is None or not head_of(slot).tag.startswith("NN"):
        return
    if not found[2]:
        earlier = slot.article[slot.sentence.start : slot.start]
        opened = len(re.findall(r"(?<!\w)['‘]\w", earlier + "x")) - len(re.findall(r"\S['’](?!\w)", earlier))
        if opened > 0 or not slot.text.lower().endswith("s"):
            return
    mending.words = re.sub(r"['’][sS]?$", "", mending.words)
    ending = possessive_ending(mending.words).replace("'", found[1])
    if ending != found[0].lower():
        mending.words += ending.upper() if is_in_capitals(slot) else ending
        mending.end += found.end()


def _degree(slot: Slot, mending: Mending) -> None:
    """Turn "most hard" into "hardest"."""
    word = head_of(slot)
    degree = degree_word(word)
    if degree is None or degree.end > mending.start:
        return
    superlative = degree.key == "most"
    graded = with_degree(mending.words.lower(), superlative=superlative)
    if graded.startswith(degree.key + " "):
        return
    mending.words = cased_like(mending.words, graded)
    mending.drop(degree)
    earlier = word.line[max(0, degree.at - 2) : degree.at]
    if [each.key for each in earlier] == ["more", "and"]:
        mending.put(earlier[0], graded)
    for second in word.children("conj"):  # It shared the "most" that has just gone.
        if second.tag == word.tag and second.at == word.at + 2:
            mending.put(second, with_degree(second.key, superlative=superlative))


def _be(slot: Slot, mending: Mending) -> None:
    """ "Be" takes no "do", and comes before an adverb: "was not afraid", "is often afraid"."""
    verb, (be, _, rest) = head_of(slot), mending.words.partition(" ")
    if be.lower() not in BE or (not rest and not verb.next) or not verb.tag.startswith("VB"):
        return
    helper, adverb = verb.first_verb, verb.previous
    if helper.lemma == "do" and helper.end <= mending.start and verb.subject and not verb.child("conj"):
        form = form_of_be(verb, {"does": "VBZ", "did": "VBD"}.get(helper.key, "VBP"))
        if form == "am" and helper.next and helper.next.key == "n't":
            form = "are" if helper.at < verb.subject.at else "am"
            mending.put(helper.next, "n't" if form == "are" else " not")
        mending.put(helper, form)
    elif helper is verb and verb.is_finite and adverb and adverb in verb.children("advmod") and verb.subject:
        if adverb.tag != "RB" or adverb.at < verb.subject.at:
            return
        mending.put_before(adverb.phrase()[0], be)
    else:
        return
    mending.words = rest
    if not rest and verb.previous:
        mending.start = verb.previous.end


def _number(slot: Slot, mending: Mending) -> None:
    noun, tag, keys = head_of(slot), needed_tag(slot), mending.keys
    if tag not in ("NN", "NNS") or noun.is_attributive:
        return
    head = keys[noun_head(keys)]
    kinds = {old for each in as_listed(slot, keys)[:1] for old, _ in each.patterns}
    is_name = len(keys) > 1 and mending.words.istitle() and not slot.sentence.is_title_case
    plural = forms.is_plural(head) and not mending.words.isupper() and not is_name
    is_mass = not plural and ("mass" in kinds or forms.is_never_counted(head))
    # "A whole two weeks" and "a hundred years" keep their article.
    keeps_article = keys[0] in (*_ARTICLES, "few", "hundred", "thousand") or (
        forms.is_amount(keys) and noun.child("amod")
    )
    if (plural or is_mass) and not keeps_article:
        drop_indefinite_article(noun, mending)
    if forms.is_amount(keys):  # "These two weeks", but "two weeks is a long time".
        for word in noun.children("det"):
            mending.put(word, {"this": "these", "that": "those"}.get(word.key, word.key))
    elif (plural and tag == "NN") or (is_mass and tag == "NNS"):
        mend_number(noun, mending, plural=plural)
