"""Tells a sentence that says what a word means from one that says what is so."""

import re
from collections.abc import Sequence

from plainer.advice.checks.versions import Versions
from plainer.language.tokens import Sentence, Token

_GLOSS = re.compile(
    r"(?:means?|stands? for|(?:is|are) (?:short|(?:another|a) (?:\w+ )?(?:word|name)) for)\b(?! not?\b)"
)
_COPULA = re.compile(r"(?:is|are) (?!not?\b)")
_CLAUSE = re.compile(r"(?:is|are) (?:when|where|how|what|to)\b")
_NAMING = re.compile(r"\b(?:is|are) (?:also |often |sometimes )?(?:called|known as)(?![\w-])")
_ABOUT_A_WORD = frozenset("word words term phrase name expression letters".split())
_PARTICULAR = frozenset("the this that these those he she".split())
_ANYONE = frozenset("you someone somebody something".split())
_OF_THE_TIME = frozenset("now today still again already soon".split())
_LONGEST_TERM = 5


def is_definition(versions: Versions, sentence: Sentence) -> bool:
    tokens, text = sentence.tokens, versions.new.text
    if _gives_a_name(versions, sentence):
        return True
    for at, token in enumerate(tokens):
        term, rest = tokens[:at], text[token.start : sentence.end]
        if _GLOSS.match(rest) and _is_a_term(term):
            is_mentioned = any(each.tag == "``" or each.key in _ABOUT_A_WORD for each in term)
            return is_mentioned or not _tells_of_events(tokens[at:])
        if _COPULA.match(rest):
            is_a_kind = token.relation == "cop" and _is_a_thing(sentence, token.head)
            is_of_the_article = any(_is_used_elsewhere(versions, sentence, each) for each in term[-2:])
            is_glossed = is_a_kind or bool(_CLAUSE.match(rest))
            return is_glossed and is_of_the_article and _is_a_term(term) and not _tells_of_events(tokens[at:])
    return False


def _is_a_term(tokens: Sequence[Token]) -> bool:
    """A word or a kind of thing, and not one thing or person of the story."""
    words = [each for each in tokens if each.is_word]
    if not 0 < len(words) <= _LONGEST_TERM:
        return False
    if tokens[0].tag == "``" or any(each.key in _ABOUT_A_WORD for each in words[:2]):
        return True
    return not any(
        each.key in _PARTICULAR
        or each.tag.startswith(("PRP", "W", "EX"))
        or (each.pos == "name" and not each.text.isupper())
        for each in words
    )


def _is_a_thing(sentence: Sentence, at: int) -> bool:
    """True of "a letter" and "someone", but not of "in danger" or "angry"."""
    token = sentence.tokens[at]
    return token.tag.startswith("NN") and not sentence.dependants(at, "case")


def _tells_of_events(tokens: Sequence[Token]) -> bool:
    keys = {each.key for each in tokens}
    is_dated = "will" in keys or keys & _OF_THE_TIME
    is_past = any(each.tag == "VBD" and each.relation in ("root", "ccomp") for each in tokens)
    return bool(is_dated or is_past) and keys.isdisjoint(_ANYONE)


def _gives_a_name(versions: Versions, sentence: Sentence) -> bool:
    """ "This is called erosion", but not "The mayor is called a liar" or "Police are called to the beach"."""
    found = _NAMING.search(versions.new.text, sentence.start, sentence.end)
    if found is None:
        return False
    tokens = sentence.tokens
    name = [each for each in tokens if each.start >= found.end() and each.is_word]
    verbs = (each for each in tokens if each.start >= found.start() and each.key in ("called", "known"))
    if (
        not any(each.relation == "root" for each in verbs)
        or not name
        or name[0].tag in ("IN", "TO", "RP", "RB")
    ):
        return False
    is_of_the_story = tokens[0].key in ("the", "he", "she") or tokens[0].pos == "name"
    return not is_of_the_story or any(_is_used_elsewhere(versions, sentence, each) for each in name)


def _is_used_elsewhere(versions: Versions, sentence: Sentence, token: Token) -> bool:
    if token.pos == "other":
        return False
    uses = versions.new.uses.get(token.lemma, ())
    is_in_original = token.lemma in versions.old.uses or token.key in versions.old.keys
    return is_in_original or any(not sentence.start <= each.start < sentence.end for each in uses)
