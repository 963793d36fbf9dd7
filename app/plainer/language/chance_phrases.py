"""Signs that the words of a linking or adverbial phrase stand together by chance."""

from collections.abc import Sequence

from plainer.language.tokens import Token

_OPENS_A_NOUN_PHRASE = ("CD", "DT", "NN", "PRP", "$")
_TIMES = frozenset("century day decade hour minute month week year".split())
_OF_A_NOUN = frozenset({"acl", "acl:relcl", "amod", "appos", "nmod", "nummod"})
_OF_A_VERB = frozenset({"aux", "aux:pass", "nsubj", "nsubj:pass"})


def has_object(words: Sequence[int], tokens: Sequence[Token]) -> bool:
    """As in "all but two" and "all but essential travel", but not "an all but hopeless task"."""
    after = words[-1] + 1
    if after == len(tokens):
        return False
    is_inside = words[0] > 0 and tokens[words[0] - 1].tag in ("DT", "PRP$")
    following = tokens[after]
    return following.tag.startswith(_OPENS_A_NOUN_PHRASE) or (following.relation == "amod" and not is_inside)


def opens_a_duration(words: Sequence[int], tokens: Sequence[Token]) -> bool:
    """As the "for" of "the tide came in for an hour" does."""
    last = words[-1]
    noun = tokens[tokens[last].head]
    is_counted = any(token.tag == "CD" or token.key in ("a", "an") for token in tokens[last + 1 : last + 3])
    return tokens[last].key == "for" and noun.lemma in _TIMES and (is_counted or noun.tag == "NNS")


def may_be_chance(pos: str, words: Sequence[int], tokens: Sequence[Token]) -> bool:
    """Whether one of its words has work of its own in the sentence."""
    first, last = words[0], words[-1]
    if pos in ("preposition", "conjunction"):
        # "The law provided that", and "the money owing to you".
        is_a_clause = tokens[first].relation in ("acl", "root") or _governs(first, _OF_A_VERB, words, tokens)
        follows_a_noun = first > 0 and tokens[first - 1].pos == "noun" and tokens[first].tag == "VBG"
        return tokens[first].tag.startswith("VB") and (is_a_clause or follows_a_noun)
    if pos != "adverb":
        return False
    # "Between now and then", "up to date", "to date the rocks", "in part 2" and "at times when".
    if first > 0 and tokens[first - 1].key in ("between", "up"):
        return True
    if tokens[last].tag == "VB":
        return len(words) == 2 and tokens[first].tag == "TO" and has_object(words, tokens)
    goes_on = any(
        token.tag in ("CD", "WDT", "WRB") or token.key == "like" for token in tokens[last + 1 : last + 2]
    )
    return tokens[last].pos == "noun" and (goes_on or _governs(last, _OF_A_NOUN, words, tokens))


def _governs(head: int, relations: frozenset[str], words: Sequence[int], tokens: Sequence[Token]) -> bool:
    outside = (token for at, token in enumerate(tokens) if not words[0] <= at <= words[-1])
    return any(token.head == head and token.relation in relations for token in outside)
