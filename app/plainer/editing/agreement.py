"""The form that a sentence calls for. The tagger's word is checked against spelling and neighbours."""

import re
from collections.abc import Sequence

from plainer.language import forms
from plainer.language.slot import Slot
from plainer.language.tokens import Token

BE = frozenset({"am", "are", "be", "been", "being", "is", "was", "were", "'m", "'re"})
HAVE = frozenset({"had", "has", "have", "having", "'ve", "'d"})
FINITE_TAGS = frozenset({"MD", "VBD", "VBP", "VBZ"})
SUBJECT_PRONOUNS = frozenset({"i", "he", "she", "we", "they"})
ONE_OF_A_KIND = frozenset({"a", "an", "another", "each", "every", "one"})
_GET = frozenset({"get", "gets", "getting", "got", "gotten"})
_RELATIVES = frozenset({"that", "which", "who"})
_PLURAL_WORDS = frozenset({"both", "few", "many", "others", "several", "these", "they", "those", "we", "you"})
_SHARES = frozenset(
    {"all", "half", "lot", "lots", "majority", "most", "none", "percent", "rest", "some", "%"}
)
_UNCHANGING = re.compile(r"(according|owing|pertaining) to.*|provided that|an? \w+( \w+)? of")
"""Phrases whose verb or noun says nothing about the form of a substitute."""
_LOOK_BACK = 40


def needed_tag(slot: Slot) -> str:
    """The Penn tag that a substitute should take."""
    head = slot.head
    if _UNCHANGING.fullmatch(slot.key) or (slot.key in ("concerning", "regarding") and not follows_be(slot)):
        return "IN"
    if len(slot.tokens) > 1 and slot.tokens[0].key in ("more", "most") and head.tag in ("JJ", "RB"):
        return head.tag + ("R" if slot.tokens[0].key == "more" else "S")
    if len(slot.tokens) > 1 and _opens_with_auxiliary(slot):
        head = slot.tokens[0]
    elif len(slot.tokens) > 1 and slot.tokens[0].tag in ("IN", "TO"):
        return "IN"  # "in the vicinity of" has a noun in it, but does not stand where a noun does.
    tag = _possible_tag(head)
    if tag in ("VBD", "VBN"):
        return _past_or_participle(slot, tag)
    describes_next = not head.key.endswith("s") and any(each.tag.startswith("NN") for each in slot.after[:1])
    if tag == "NNS" and (describes_next or _counts_as_one(slot)):
        return "NN"
    if tag in ("VB", "VBP") and (earlier := words_before(slot)):
        if earlier[-1].tag in ("MD", "TO") or earlier[-1].key in ("do", "does", "did"):
            return "VB"
        if earlier[-1].key in SUBJECT_PRONOUNS and not any(word.tag == "MD" for word in earlier[-2:]):
            return "VBP"
    return tag


def _counts_as_one(slot: Slot) -> bool:
    """True of "a rare species" and "every crossroads", but not of "a few species" or "a sports car"."""
    earlier = words_before(slot)
    while earlier and earlier[-1].tag == "JJ" and earlier[-1].key not in _PLURAL_WORDS | {"dozen"}:
        earlier.pop()
    is_modifier = any(token.tag.startswith(("NN", "JJ", "POS")) for token in slot.after[:1])
    return bool(earlier) and earlier[-1].key in ONE_OF_A_KIND and not is_modifier and len(slot.tokens) == 1


def _opens_with_auxiliary(slot: Slot) -> bool:
    return slot.tokens[0].tag.startswith("VB") and not slot.tokens[0].is_content


def _possible_tag(token: Token) -> str:
    tag = {"NNP": "NN", "NNPS": "NNS"}.get(token.tag, token.tag)
    word = token.key.rpartition("-")[2]
    possible = forms.possible_tags(word)
    if tag in ("JJR", "JJS", "RBR", "RBS"):
        is_graded = forms.positive(word) != word or word in ("earlier", "later", "latest")
        return tag if is_graded and word != "further" else tag[:2]
    if tag in ("JJ", "NN") and possible and possible <= {"JJR", "JJS", "RBR", "RBS"} and word != "further":
        return min(possible)
    if tag == "JJ" and possible and possible <= {"NNS", "VBZ"}:
        return min(possible)
    if tag == "NN" and forms.is_plural(word) and forms.singular(word) != word:
        return "NNS"
    if tag in possible or not possible or not tag.startswith(("NN", "VB")) or "-" in token.key:
        return tag
    if tag == "NNS" and "NN" in possible:
        return tag if word.endswith("s") else "NN"
    return next((other for other in ("VBZ", "VBG", "VBD", "VBN", "VB") if other in possible), tag)


def words_before(slot: Slot) -> list[Token]:
    """The nearest tokens before the slot, without adverbs, quotation marks or emphasis."""
    return [
        token
        for token in slot.before[-_LOOK_BACK:]
        if not token.tag.startswith("RB")
        and token.key not in ("not", "n't")
        and (token.key[-1].isalnum() or token.key in (",", ";", ":", "%", "—", "–"))
    ]


def _past_or_participle(slot: Slot, tagged: str) -> str:
    if len({"VBD", "VBN"} & forms.possible_tags(slot.tokens[0].key)) == 1:
        return tagged  # "went" and "gone" leave no doubt.
    earlier = words_before(slot)
    while earlier and earlier[-1].key in ("all", "both", "each"):
        earlier.pop()
    if len(earlier) > 2 and earlier[-1].key == "," and any(word.key == "," for word in earlier[-6:-1]):
        opening = max(index for index, word in enumerate(earlier[:-1]) if word.key == ",")
        if opening and _takes_participle(earlier[opening - 1]):  # "has, of course, commenced"
            return "VBN"
    if not earlier:
        return tagged
    last = earlier[-1]
    describes_next = last.tag in ("PRP$", "POS") or last.key in ("for", "of", "to", "with")
    describes_next &= any(token.tag.startswith("NN") for token in slot.after[:1])
    if _takes_participle(last) or describes_next or last.key in ("a", "an", "the"):
        return "VBN"
    verbs = [word for word in earlier if word.tag.startswith(("VB", "MD"))]
    if len(verbs) == 1 and _takes_participle(verbs[0]) and _is_inverted(verbs[0], earlier):
        return "VBN"
    if last.key in SUBJECT_PRONOUNS or last.key in ("who", "which"):
        return "VBD"
    if (
        last.tag == "CC"
        and len(earlier) > 2
        and earlier[-2].tag in ("VBD", "VBN")
        and earlier[-3].key in HAVE
    ):
        return "VBN"
    others = (*slot.before, *slot.after)
    is_statement = any(token.key in (".", "!") for token in slot.after[-3:])
    has_agent = bool(slot.after) and slot.after[0].key == "by"
    if is_statement and not has_agent and last.tag.startswith(("NN", "PRP")) and last.tag != "PRP$":
        return tagged if any(token.tag in FINITE_TAGS for token in others) else "VBD"
    return tagged


def _takes_participle(token: Token) -> bool:
    return token.key in BE | HAVE | _GET or (token.key == "'s" and token.tag != "POS")


def _is_inverted(auxiliary: Token, earlier: Sequence[Token]) -> bool:
    """As in "Has the work commenced?" and "Why had they departed?"."""
    opens = auxiliary is earlier[0] or (auxiliary is earlier[1] and earlier[0].tag == "WRB")
    return opens and auxiliary.key not in ("having", "being") and all(word.key != "," for word in earlier)


def follows_be(slot: Slot) -> bool:
    earlier = words_before(slot)
    return bool(earlier) and earlier[-1].key in BE


def form_of_be(slot: Slot, tag: str) -> str:
    if tag == "VBP":
        return "am" if any(word.key == "i" for word in _subject(slot)[-1:]) else "are"
    if tag == "VBD":
        if slot.tokens[0].key in ("was", "were"):
            return slot.tokens[0].key
        return "were" if _is_plural(_subject(slot)) else "was"
    return forms.verb_form("be", tag)


def _subject(slot: Slot) -> list[Token]:
    """The words of the subject of the verb in the slot, as far as tags can show them."""
    words = [word for word in words_before(slot) if word.key not in ("do", "does", "did")]
    if words and words[-1].key == "there":
        return [token for token in slot.after[:6] if token.tag.startswith("NN")][:1]
    if words and words[-1].key in _RELATIVES and len(words) > 1:
        return [word for word in words[:-1] if word.key != ","][-1:]
    commas = [index for index, word in enumerate(words) if word.key == ","]
    if words and words[-1].tag == "CC":  # A second verb shares the first one's subject.
        words = words[: next((at for at, word in enumerate(words) if word.tag in FINITE_TAGS), len(words))]
    elif len(commas) > 1 and commas[-1] == len(words) - 1:
        words = words[: commas[-2]]
    if words and words[-1].tag == "PRP" and not (len(words) > 1 and words[-2].key in ("and", "of")):
        return words[-1:]
    for index in range(len(words) - 1, -1, -1):
        word = words[index]
        if word.tag in FINITE_TAGS:
            relative = next((at for at in range(index) if words[at].tag in ("WDT", "WP")), None)
            if relative:  # "The men who built it"
                return words[:relative]
            rest = words[index + 1 :]
            return rest[next((at + 1 for at, later in enumerate(rest) if later.tag == "CC"), 0) :]
        if word.key in (",", ";", ":", "—", "–", "that", "because", "when", "if", "but", "while", "although"):
            return words[index + 1 :] or [word]
    return words


def _is_plural(subject: Sequence[Token]) -> bool:
    cut = next((at for at, word in enumerate(subject) if at and word.tag in ("IN", "TO")), len(subject))
    phrase = subject[:cut]
    if not phrase:
        return False
    if phrase[-1].key in _SHARES and cut < len(subject):
        return _is_plural(subject[cut + 1 :])
    if any(word.key == "and" and phrase[at - 1].tag != "JJ" for at, word in enumerate(phrase) if at):
        return True
    nouns = [word for word in phrase if word.tag.startswith("NN")]
    head = nouns[-1] if nouns else phrase[-1]
    is_count = head.tag == "CD" and head.key not in ("one", "1")
    return head.tag in ("NNS", "NNPS") or head.key in _PLURAL_WORDS or is_count
