"""Mends the words around a substitute. Each step widens the edit only if something there must change."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from plainer.editing.agreement import BE, FINITE_TAGS, follows_be, form_of_be, needed_tag
from plainer.editing.capitals import capitalised, is_in_capitals
from plainer.editing.indefinite import article_before, mended_article
from plainer.editing.inflection import degree_word, noun_head, possessive_ending, with_degree
from plainer.editing.particles import PARTICLES, PREPOSITIONS, is_separable, pronoun_object
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.language.tokens import Token

_ARTICLES = ("a", "an", "the")
_PLURAL_OF = {"this": "these", "that": "those", "much": "many", "is": "are", "was": "were"}
_SINGULAR_OF = {plural: one for one, plural in _PLURAL_OF.items()} | {"few": "little", "several": "some"}
_BEFORE_A_SUBJECT = frozenset({",", ";", '"', "because", "but", "if", "that", "when"})
_TIME = re.compile(
    r"(1[5-9]|20)\d\d|(\d\d? )?(\w+day|january|february|march|april|may|june|july|august|september|october"
    r"|november|december)\b"
)


@dataclass(frozen=True, slots=True)
class Patch:
    """`lead + words + tail` goes in place of the article's characters from `start` to `end`."""

    start: int
    end: int
    words: str
    lead: str = ""
    tail: str = ""

    @property
    def keys(self) -> list[str]:
        return self.words.lower().split()


def mend_neighbours(slot: Slot, patch: Patch, *, as_typed: bool) -> Patch:
    steps: list[Callable[[Slot, Patch], Patch]] = [_repeated_opening, _preposition, _pronoun, _possessive]
    if not as_typed or forms.positive(patch.keys[0]) != patch.keys[0]:
        steps.append(_degree)
    if not as_typed:
        steps += [_negated_be, _number]
    for step in (*steps, _indefinite_article):
        patch = step(slot, patch)
    return patch


def apostrophe_of(slot: Slot) -> str:
    """The kind of apostrophe that the article uses around the slot."""
    near = slot.article[max(0, slot.start - 2000) : slot.end + 2000]
    if found := re.search("['’]", slot.text):
        return found[0]
    return "’" if near.count("’") + near.count("“") > near.count("'") else "'"


def _cased_like(old: str, new: str) -> str:
    if len(old) > 1 and old.isupper():
        return new.upper()
    return capitalised(new) if old[0].isupper() else new


def _taking_in(slot: Slot, patch: Patch, token: Token, text: str) -> Patch:
    """Widen the patch to put `text` in place of a token before or after it."""
    if token.start >= patch.end:
        return replace(patch, end=token.end, tail=patch.tail + slot.article[patch.end : token.start] + text)
    between = slot.article[token.end : patch.start]
    if text:
        return replace(patch, start=token.start, lead=text + between + patch.lead)
    lead = between.lstrip() + patch.lead
    if token.text[0].isupper():
        if any(map(str.isalpha, lead)):
            lead = capitalised(lead)
        else:
            patch = replace(patch, words=capitalised(patch.words))
    return replace(patch, start=token.start, lead=lead)


def _word_before(slot: Slot) -> Token | None:
    return next((token for token in reversed(slot.before[-5:]) if token.key.strip('*_[“"')), None)


def _words_after(slot: Slot) -> list[Token]:
    return [token for token in slot.after[:8] if token.key.strip("*_")]


def _repeated_opening(slot: Slot, patch: Patch) -> Patch:
    """Neither "a a lot" nor "the a crowd"."""
    previous, (first, *rest) = _word_before(slot), patch.keys
    if previous is None or not rest:
        return patch
    if first in _ARTICLES and previous.key in ("a", "an") and first != previous.key:
        return _taking_in(slot, patch, previous, "")
    is_determined = first in _ARTICLES and previous.tag in ("DT", "PRP$", "POS", "JJ")
    if is_determined or (first == previous.key and first in PREPOSITIONS | {"very"}):
        return replace(patch, words=patch.words.split(maxsplit=1)[1])
    return patch


def _preposition(slot: Slot, patch: Patch) -> Patch:
    """A substitute that brings its own preposition takes the place of the old one."""
    after, last = _words_after(slot), patch.keys[-1]
    if len(patch.keys) < 2 or not after or last not in PREPOSITIONS | PARTICLES:
        return patch
    following = after[0]
    separable = is_separable(patch.keys) or (last in PARTICLES and last not in PREPOSITIONS)
    is_time = following.key in ("in", "on") and _TIME.match(" ".join(token.key for token in after[1:3]))
    if is_time and (separable or following.key != last):
        return patch  # "gave in in March"
    if following.key != last and (separable or not _governs(slot, following, after[1:])):
        return patch
    between = slot.article[patch.end : following.start].rstrip()
    return replace(patch, end=following.end, tail=between)


def _governs(slot: Slot, preposition: Token, rest: list[Token]) -> bool:
    """True if the object of the slot's word comes after `preposition`, as in "comply with the rules"."""
    if preposition.key not in PREPOSITIONS - {"after", "as", "by", "within", "without"} or not rest:
        return False
    if slot.tokens[-1].key in PREPOSITIONS or rest[0].tag == "VB":
        return False
    if slot.head.pos != "verb":
        return True
    near = slot.before[-5:]
    object_came_first = any(token.tag in ("WP", "WDT") and token.key != "who" for token in near) or (
        len(near) > 1 and near[-1].tag == "PRP" and near[-2].tag.startswith("NN")
    )
    return not object_came_first and not (follows_be(slot) and needed_tag(slot) == "VBN")


def _pronoun(slot: Slot, patch: Patch) -> Patch:
    if not slot.tokens[0].tag.startswith("VB") or patch.tail:
        return patch
    separable = is_separable(patch.keys)
    verb, _, particle = patch.words.rpartition(" ")
    inside = slot.tokens[1:-1]
    if len(inside) == 1 and inside[0].tag == "PRP" and slot.tokens[-1].key in PARTICLES:  # "gave it up"
        if any(key in ("it", "them", inside[0].key) for key in patch.keys):
            return patch
        words = (verb, inside[0].text, particle) if separable else (patch.words, inside[0].text)
        return replace(patch, words=" ".join(words))
    pronoun = pronoun_object(_words_after(slot))
    if not separable or not pronoun or pronoun[0].start < patch.end:
        return patch
    end, rest = pronoun[-1].end, _words_after(slot)[len(pronoun) :]
    if rest and rest[0].key == particle.lower():  # "[eked] it out"
        return replace(patch, words=verb)
    closing = re.match(r"[*_]*", slot.article[end : end + 3])
    if closing and not slot.article[patch.end].strip():
        end += closing.end() if slot.article[pronoun[0].start - 1] in "*_" else 0
    return replace(patch, end=end, words=verb, tail=f"{slot.article[patch.end : end]} {particle}")


def _possessive(slot: Slot, patch: Patch) -> Patch:
    found = re.match(r"([*_]*)(['’])([sS]\b)?", slot.article[patch.end : patch.end + 6])
    if found is None or not slot.head.tag.startswith("NN"):
        return patch
    if not found[3]:
        earlier = slot.article[slot.sentence.start : slot.start]
        closes_quotation = len(re.findall(r"(?<!\w)['‘]\w", earlier + "x")) > len(
            re.findall(r"\S['’](?!\w)", earlier)
        )
        if closes_quotation or not slot.text.lower().endswith("s"):
            return patch
    words = re.sub(r"['’][sS]?$", "", patch.words)
    ending = possessive_ending(words).replace("'", found[2])
    ending = ending.upper() if is_in_capitals(slot) else ending
    if found[1] + ending == found[0]:
        return replace(patch, words=words)
    return replace(patch, end=patch.end + found.end(), words=words, tail=found[1] + ending)


def _degree(slot: Slot, patch: Patch) -> Patch:
    """Turn "most hard" into "hardest"."""
    degree, previous = degree_word(slot), _word_before(slot)
    if not degree or previous is None or previous.key != degree or previous.end > patch.start:
        return patch
    graded = with_degree(patch.words.lower(), superlative=degree == "most")
    if graded.startswith(degree + " "):
        return patch
    graded = _cased_like(patch.words, graded)
    patch = _taking_in(slot, replace(patch, words=graded), previous, "")
    earlier = [token for token in slot.before[-8:] if token.end <= previous.start][-2:]
    if [token.key for token in earlier] == ["more", "and"]:
        patch = _taking_in(slot, patch, earlier[0], _cased_like(earlier[0].text, graded.lower()))
    after = _words_after(slot)
    if len(after) > 1 and after[0].tag == "CC" and after[1].tag == slot.head.tag and not patch.tail:
        # The second of two adjectives shared the "most" that has just gone.
        second = with_degree(after[1].key, superlative=degree == "most")
        patch = _taking_in(slot, patch, after[1], _cased_like(after[1].text, second))
    return patch


def _negated_be(slot: Slot, patch: Patch) -> Patch:
    """Turn "did not be" into "was not"."""
    if patch.keys[0] != "be" or len(slot.before) < 3 or slot.before[-1].key not in ("not", "n't"):
        return patch
    auxiliary, negative = slot.before[-2:]
    tag = {"do": "VBP", "does": "VBZ", "did": "VBD"}.get(auxiliary.key)
    if tag is None:
        return patch
    be = _cased_like(auxiliary.text, form_of_be(slot, tag))
    negated = "am not" if be == "am" else be + slot.article[auxiliary.end : negative.end]
    return replace(patch, start=auxiliary.start, words=negated + patch.words[2:])


def _number(slot: Slot, patch: Patch) -> Patch:
    """Follow a change of number: "this equipment is" becomes "these tools are"."""
    tag, head = needed_tag(slot), patch.keys[noun_head(patch.keys)]
    is_plural, is_mass = forms.is_plural(head), forms.is_never_counted(head)
    is_changed = is_plural != (tag == "NNS")
    if tag not in ("NN", "NNS") or not (is_mass or (is_plural and is_changed)) or patch.lead or patch.tail:
        return patch
    after = _words_after(slot)
    if after and (after[0].tag.startswith("NN") or after[0].tag == "POS"):
        return patch  # The determiner and the verb belong to the next noun.
    earlier = [token for token in slot.before[-6:] if token.key.strip("*_") and token.end <= patch.start]
    while earlier and earlier[-1].tag == "JJ" and earlier[-1].key not in _SINGULAR_OF.keys() | {"much"}:
        earlier.pop()
    changes = _PLURAL_OF if is_plural else _SINGULAR_OF
    if earlier and earlier[-1].key in ("a", "an") and patch.keys[0] not in _ARTICLES:
        patch = _taking_in(slot, patch, earlier[-1], "")
    elif earlier and earlier[-1].key in changes.keys() - BE and earlier[-1].tag in ("DT", "JJ"):
        patch = _taking_in(slot, patch, earlier[-1], _cased_like(earlier[-1].text, changes[earlier[-1].key]))
    if earlier and earlier[-1].tag in ("DT", "PRP$", "JJ"):
        earlier.pop()
    is_subject = not earlier or earlier[-1].key in _BEFORE_A_SUBJECT
    if is_changed and is_subject and after and after[0].tag in FINITE_TAGS:
        verb = after[0]
        if verb.key in changes:
            return _taking_in(slot, patch, verb, _cased_like(verb.text, changes[verb.key]))
        if verb.tag == ("VBZ" if is_plural else "VBP") and verb.key not in BE:
            agreeing = forms.verb_form(verb.key, "VBP" if is_plural else "VBZ")
            return _taking_in(slot, patch, verb, _cased_like(verb.text, agreeing))
    return patch


def _indefinite_article(slot: Slot, patch: Patch) -> Patch:
    article = article_before(slot.article, patch.start)
    if article is None:
        return patch
    old = slot.article[article.start : article.end]
    new = mended_article(old, patch.lead + patch.words, in_capitals=is_in_capitals(slot))
    if new == old:
        return patch
    return replace(
        patch, start=article.start, lead=new + slot.article[article.end : patch.start] + patch.lead
    )
