"""Puts a substitute into the form that its slot calls for."""

import re
from functools import lru_cache

from plainer.editing.agreement import BE, ONE_OF_A_KIND, follows_be, form_of_be, needed_tag, words_before
from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.spellings import Spellings, Variety

_POSSESSIVE = re.compile(r"(?<=\w)'s$|(?<=s)'$")
_AFTER_THE_HEAD = PREPOSITIONS | {"that", "which", "who"}
_PRONOUNS = frozenset({"anything", "everyone", "everything", "nobody", "nothing", "something"})


class _Needs:
    """What a slot asks of every substitute, worked out once for all of its candidates."""

    def __init__(self, slot: Slot) -> None:
        self.tag = needed_tag(slot)
        self.be = form_of_be(slot, self.tag) if self.tag.startswith("VB") else ""
        # In "money invested in schools", the participle stands for "that is invested".
        follows_noun = any(word.tag.startswith("NN") for word in words_before(slot)[-1:])
        has_auxiliary = any(word.lemma == "have" for word in slot.before[-6:])
        self.implies_be = follows_be(slot) or (self.tag == "VBN" and follows_noun and not has_auxiliary)
        self.follows_degree = bool(degree_word(slot))
        self.is_possessive = len(slot.tokens) > 1 and slot.tokens[-1].tag == "POS"
        head = slot.head.key
        # "equipment" may give way to "tools", but "an implement" may not.
        self.allows_plural = forms.plural(head) == head and not any(
            token.key in ONE_OF_A_KIND for token in slot.before[-2:]
        )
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
    if needs.tag.startswith("VB"):
        words = _verb_phrase(words, needs.tag, needs, variety, is_lemma)
    elif needs.tag in ("JJR", "JJS", "RBR", "RBS"):
        words = with_degree(" ".join(words), superlative=needs.tag.endswith("S")).split()
    elif needs.participle and forms.readings(words[0]).keys() == {"VERB"} and _is_bare_verb(words[0]):
        words = _verb_phrase(words, needs.participle, needs, variety, is_lemma)
    elif is_noun:
        words = _noun_phrase(words, needs)
    elif needs.follows_degree:
        words = _without_degree(words)
    phrase = spellings.respell(" ".join(words), variety)
    return phrase + possessive_ending(phrase) if needs.is_possessive else phrase


def possessive_ending(phrase: str) -> str:
    last = phrase.lower().rpartition(" ")[2].rpartition("-")[2]
    return "'" if last.endswith("s") and forms.is_plural(last) else "'s"


def degree_word(slot: Slot) -> str:
    """The "more" or "most" that grades the slot's word, as opposed to counting the noun after it."""
    earlier = [token for token in slot.before[-8:] if token.key[0].isalnum() or token.key == ","]
    if (
        not earlier
        or earlier[-1].key not in ("more", "most")
        or not slot.head.tag.startswith(("JJ", "RB", "VBN"))
    ):
        return ""
    word = earlier[-1]
    lead = earlier[-2] if len(earlier) > 1 else None
    noun = next((token for token in slot.after[:3] if token.tag != "JJ" and token.key[0] not in "*_"), None)
    if slot.head.tag.startswith("RB") or noun is None or not noun.tag.startswith("NN"):
        return word.key
    if slot.head.tag != "VBN" and forms.graded(slot.head.key, superlative=False):
        return ""  # To grade "young", the writer would have put "younger", not "more young".
    if word.key == "most":
        is_definite = lead is not None and (
            lead.key == "the" or lead.tag in ("POS", "PRP$", "JJ", "CD", "CC")
        )
        return "most" if is_definite else ""
    if lead and (lead.key in ("a", "an", "the", "even", "much") or lead.key in BE):
        return "more"
    counts = word.tag == "JJR" or (
        lead is not None and (lead.tag == "CD" or lead.key in ("few", "many", "no"))
    )
    return "" if counts else "more"


def with_degree(phrase: str, *, superlative: bool) -> str:
    words = phrase.split()
    if len(words) > 1 and words[0] in ("less", "least"):
        return " ".join(["least" if superlative else "less", *words[1:]])
    if len(words) > 1 and words[0] in ("more", "most"):
        words = words[1:]
    # The adjective leads in "hard to do" and "well-known", but not in "old-fashioned" or "very big".
    first, joint, rest = re.split(r"([ -]|$)", " ".join(words), maxsplit=1)
    leads = not rest or first in ("well", "better", "best") or rest.split()[0] in PREPOSITIONS | PARTICLES
    graded = forms.graded(first, superlative=superlative) if leads else None
    return graded + joint + rest if graded else " ".join(["most" if superlative else "more", *words])


def _without_degree(words: list[str]) -> list[str]:
    if len(words) > 1 and words[0] in ("more", "most"):
        return words[1:]
    return [forms.positive(words[0]), *words[1:]]


def _is_bare_verb(word: str) -> bool:
    return forms.verb_lemma(word) == word


def _verb_phrase(words: list[str], tag: str, needs: _Needs, variety: Variety, is_lemma: bool) -> list[str]:
    if len(words) > 1 and words[0] == "to":
        words = words[1:]
    if len(words) > 2 and words[0] in ("do", "does", "did") and words[1] == "not":
        words = words[1:]
    if len(words) > 1 and words[0] in BE and needs.implies_be and tag in ("VBG", "VBN"):
        return words[1:]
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
            inflected[at] = stem + hyphen + forms.verb_form(verb, tag, variety, is_lemma=is_lemma)
    return inflected


def _is_adverb(word: str) -> bool:
    parts = forms.readings(word)
    return word in ("not", "never") or ("ADV" in parts and "VERB" not in parts)


def noun_head(words: list[str]) -> int:
    """Which word of a noun phrase shows its number: "point" in "point of view", else the last."""
    return next((at - 1 for at, word in enumerate(words) if at and word in _AFTER_THE_HEAD), len(words) - 1)


def _noun_phrase(words: list[str], needs: _Needs) -> list[str]:
    wants_plural = needs.tag == "NNS"
    if wants_plural and len(words) > 1 and words[0] in ("a", "an"):
        if "of" in words:  # "a lot of people"
            return words
        words = words[1:]
    if not wants_plural and needs.allows_plural:
        return words
    at = noun_head(words)
    if words[at] in _PRONOUNS:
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
