"""Puts a substitute into the form that its slot calls for."""

import re
from functools import lru_cache

from plainer.editing.agreement import BE, ONE_OF_A_KIND, form_of_be, is_acronym, needed_tag
from plainer.editing.degree import degree_word, with_degree, without_degree, without_intensifier
from plainer.editing.homographs import is_regular, verb_meant
from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.editing.patterns import listed_substitutes
from plainer.editing.syntax import head_of
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.spellings import Spellings, Variety, british

_POSSESSIVE = re.compile(r"(?<=\w)'s$|(?<=s)'$")
_AFTER_THE_HEAD = PREPOSITIONS | {"per", "that", "which", "who"}
_PRONOUNS = frozenset({"anything", "everyone", "everything", "nobody", "nothing", "something"})


class _Needs:
    """What a slot asks of every substitute, worked out once for all of its candidates."""

    def __init__(self, slot: Slot) -> None:
        self.tag = needed_tag(slot)
        self.word = word = head_of(slot)
        self.be = form_of_be(word, self.tag) if self.tag.startswith("VB") else ""
        # In "money invested in schools", the participle stands for "that is invested".
        follows_be = any(each.key in BE and each.end <= slot.start for each in word.auxiliaries[-1:])
        self.implies_be = follows_be or (self.tag == "VBN" and word.relation == "acl")
        self.follows_degree = degree_word(word) is not None
        self.is_possessive = len(slot.tokens) > 1 and slot.tokens[-1].tag == "POS"
        head = word.key
        # "equipment" may give way to "tools", but "an implement" may not.
        is_uncounted = forms.plural(head) == head or is_acronym(word.token)
        self.allows_plural = is_uncounted and not word.has(*ONE_OF_A_KIND)
        participles = forms.possible_tags(head) & {"VBG", "VBN"}
        self.participle = min(participles) if participles and head.endswith(("ed", "en", "ing")) else ""


@lru_cache(maxsize=16)
def _needs(slot: Slot) -> _Needs:
    return _Needs(slot)


def inflect(slot: Slot, substitute: str, *, is_lemma: bool = False) -> str:
    """The lower-case form of `substitute` that fits the slot, in the article's own spelling.

    The substitute may be a lemma or any inflected form. `is_lemma` settles those like "found".
    """
    phrase = " ".join(substitute.lower().replace("’", "'").split())
    if not phrase:
        return ""
    spellings = Spellings.load()
    variety = spellings.variety_of(slot.article, default=spellings.variety_of(phrase))
    needs = _needs(slot)
    is_noun = needs.tag.startswith("NN")
    words = (_POSSESSIVE.sub("", phrase) if is_noun else phrase).split()
    words = without_intensifier(words, needs.word)
    if needs.tag.startswith("VB"):
        words = _verb_phrase(words, needs.tag, needs, variety, is_lemma)
    elif needs.tag in ("JJR", "JJS", "RBR", "RBS"):
        words = with_degree(" ".join(words), superlative=needs.tag.endswith("S")).split()
    elif needs.participle and forms.readings(words[0]).keys() == {"VERB"} and _is_bare_verb(words[0]):
        words = _verb_phrase(words, needs.participle, needs, variety, is_lemma)
    elif is_noun and not (forms.is_amount(words) or _has_one_number(slot, phrase)):
        words = _noun_phrase(words, needs)
    elif needs.follows_degree:
        words = without_degree(words)
    phrase = spellings.respell(" ".join(words), variety)
    if is_noun or needs.tag.startswith("VB"):
        phrase = _in_its_part(phrase, slot, variety, is_noun=is_noun)
    return phrase + possessive_ending(phrase) if needs.is_possessive else phrase


def _has_one_number(slot: Slot, phrase: str) -> bool:
    """As "fans" has for "a following", and "poo" for "stools", by the dictionary."""
    offers = (each for each in listed_substitutes(slot) if each.lemma == phrase)
    return any(kind in ("mass", "plural") for each in offers for kind, _ in each.patterns)


def _in_its_part(phrase: str, slot: Slot, variety: Variety, *, is_noun: bool) -> str:
    words = phrase.split()
    at = noun_head(words) if is_noun else 0
    near = (token.lemma for token in slot.sentence.tokens)
    words[at] = british(words[at], near, is_noun=is_noun) if variety == "uk" else words[at]
    return " ".join(words)


def possessive_ending(phrase: str) -> str:
    last = phrase.lower().rpartition(" ")[2].rpartition("-")[2]
    return "'" if last.endswith("s") and forms.is_plural(last) else "'s"


def _is_bare_verb(word: str) -> bool:
    return forms.verb_lemma(word) == word


def _verb_phrase(words: list[str], tag: str, needs: _Needs, variety: Variety, is_lemma: bool) -> list[str]:
    if len(words) > 1 and words[0] == "to":
        words = words[1:]
    if len(words) > 2 and words[0] in ("do", "does", "did") and words[1] == "not":
        words = words[1:]
    if len(words) > 1 and words[0] in BE and needs.implies_be and tag in ("VBG", "VBN"):
        return words[1:]
    if words == ["not"] and tag in ("VBD", "VBP", "VBZ"):  # "[failed to] pay"
        return [forms.verb_form("do", tag), "not"]
    if words[0] == "not" and len(words) > 1 and tag in ("VBD", "VBP", "VBZ"):
        if words[1] in BE:
            return [needs.be, "not", *words[2:]]
        return [forms.verb_form("do", tag), "not", forms.verb_form(words[1], "VB"), *words[2:]]
    head = next((at for at, word in enumerate(words) if not _is_adverb(word)), 0)
    inflected = list(words)
    joined = [head + 2] if words[head + 1 : head + 2] in (["and"], ["or"]) and len(words) > head + 2 else []
    for at in (head, *joined):
        stem, hyphen, verb = words[at].rpartition("-")
        if words[at] in BE:
            inflected[at] = needs.be or forms.verb_form("be", tag)
        elif hyphen and verb in PARTICLES:
            inflected[at] = forms.verb_form(stem, tag, variety, is_lemma=is_lemma) + hyphen + verb
        else:
            inflected[at] = stem + hyphen + _verb(verb, tag, needs, variety, is_lemma)
    return inflected


def _verb(word: str, tag: str, needs: _Needs, variety: Variety, is_lemma: bool) -> str:
    if not is_lemma and (meant := verb_meant(word, needs.word)):
        word, is_lemma = meant, True
    if tag in ("VBD", "VBN") and is_regular(word, needs.word):
        return forms.regular_verb(word, tag)
    return forms.verb_form(word, tag, variety, is_lemma=is_lemma)


def _is_adverb(word: str) -> bool:
    parts = forms.readings(word)
    return word in ("not", "never") or ("ADV" in parts and "VERB" not in parts)


def noun_head(words: list[str]) -> int:
    """Which word of a noun phrase shows its number: "point" in "point of view", else the last."""
    for at, word in enumerate(words[1:]):
        is_participle = "VERB" in forms.readings(word) and word.endswith("ing")  # "person applying"
        if word in _AFTER_THE_HEAD or (is_participle and words[at] in ("person", "people")):
            return at
    return len(words) - 1


def _noun_phrase(words: list[str], needs: _Needs) -> list[str]:
    wants_plural = needs.tag == "NNS"
    if wants_plural and len(words) > 1 and words[0] in ("a", "an"):
        if "of" in words:  # "a lot of people"
            return words
        words = words[1:]
    if not wants_plural and needs.allows_plural:
        return words
    at = noun_head(words)
    if words[at] in _PRONOUNS or words[0] in ("each", "every"):
        return words
    parts = words[at].split("-")
    part = noun_head(parts)
    if len(parts) > 1 and parts[-1] in PARTICLES | {"by", "ups", "outs", "offs", "ins"}:
        if not re.search("ers?$", parts[0]) or parts[0] == "cover":  # "check-ups", but "passers-by"
            stem = words[at].removesuffix("s")
            return [*words[:at], stem + "s" if wants_plural else stem, *words[at + 1 :]]
        part = 0
    parts[part] = forms.plural(parts[part]) if wants_plural else forms.singular(parts[part])
    return [*words[:at], "-".join(parts), *words[at + 1 :]]
