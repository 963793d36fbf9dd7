"""Gives a substitute the capitals that its place calls for."""

import re

from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.dictionary import Dictionary

_SMALL_IN_TITLES = frozenset("a an and as at but by for from in into nor of on or the to with".split())
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_OPENERS = frozenset("\"'“‘:")


def capitalised(text: str) -> str:
    """With a capital on its first word, unless that has one inside it, like "iPhone"."""
    first = re.search(r"[^\W_]+", text)
    if first is None or not first[0].islower():
        return text
    return text[: first.start()] + first[0][0].title() + text[first.start() + 1 :]


def with_own_capitals(slot: Slot, form: str, substitute: str) -> str:
    """Give the lower-case `form` the capitals that `substitute` came with, as in "TV" and "English"."""
    words = _WORD.findall(substitute.replace("’", "'"))
    given = [word for word in words[slot.head.pos == "verb" :] if not word.islower()]

    def restored(word: re.Match[str]) -> str:
        for original in given:
            stem = original.removesuffix("s")
            if word[0] == original.lower():
                return str(original)
            if word[0] in (stem.lower(), stem.lower() + "s", stem.lower() + "'s"):
                return str(stem + word[0][len(stem) :])
            if len(stem) > 3 and original.istitle() and word[0].startswith(stem[:-2].lower()):
                return word[0].capitalize()
        return word[0]

    return _WORD.sub(restored, form)


def is_in_capitals(slot: Slot) -> bool:
    """True of a word that is shouted, but not of an acronym in an ordinary sentence."""
    if not slot.text.isupper():
        return False
    near = [token.text for token in (*slot.before[-3:], *slot.after[:3]) if token.is_word]
    if near and all(word.isupper() for word in near):
        return True
    if any("acronym" in entry.flags for entry in Dictionary.load().entries(slot.text.lower())):
        return False
    return len(slot.text) > 1 and (len(slot.tokens) > 1 or bool(forms.readings(slot.head.key)))


def with_capitals_of(slot: Slot, text: str) -> str:
    if is_in_capitals(slot):
        return text.upper()
    first = next((token for token in slot.tokens if token.key[0].isalnum()), slot.tokens[0])
    opens = not any(token.is_word for token in slot.before[-6:])
    if slot.sentence.is_title_case and not slot.text.islower():
        text = _WORD.sub(lambda word: word[0] if word[0] in _SMALL_IN_TITLES else capitalised(word[0]), text)
        return capitalised(text) if opens else text
    if first.text[0].isdigit():
        return capitalised(text) if opens else text
    if not slot.article[max(first.start, slot.start)].isupper():
        return text
    if opens or slot.before[-1].text in _OPENERS:
        return capitalised(text)
    # "Herculean" and "NGO" have capitals of their own, which a substitute does not inherit.
    is_ordinary = bool(forms.readings(first.key)) and not first.text.isupper()
    return capitalised(text) if is_ordinary else text
