"""The form that a sentence calls for. The tagger's word is checked against spelling and the parse."""

import re

from plainer.editing.syntax import RELATIVE_TAGS, SUBJECTS, Node, head_of, nodes_in
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.language.tokens import Token

BE = frozenset({"am", "are", "be", "been", "being", "is", "was", "were", "'m", "'re"})
HAVE = frozenset({"had", "has", "have", "having", "'ve", "'d"})
ONE_OF_A_KIND = ("a", "an", "another", "each", "every", "one")
_GRADED = frozenset({"JJR", "JJS", "RBR", "RBS"})
_PLURAL_WORDS = frozenset({"both", "few", "many", "others", "several", "these", "they", "those", "we", "you"})
_SHARES = frozenset("all any half lot lots majority most none number percent rest some %".split())
_AMOUNT_OF = re.compile(r"an? \w+( \w+)? of")


def needed_tag(slot: Slot) -> str:
    """The Penn tag that a substitute should take. "IN" is for one that is never inflected."""
    inside, head, phrase = nodes_in(slot), head_of(slot), slot.phrase
    first = inside[0]
    if len(inside) > 1 and first.key in ("more", "most") and head.tag in ("JJ", "RB"):
        return head.tag + ("R" if first.key == "more" else "S")
    if phrase and phrase.pos not in ("noun", "verb"):
        return "IN"
    if phrase and phrase.pos == "verb" and not head.tag.startswith("VB"):
        head = next((node for node in inside if "VERB" in forms.readings(node.key)), head)
    elif len(inside) > 1 and first.tag.startswith("VB") and not first.token.is_content:
        head = first
    elif _is_link(inside) and not phrase:
        return "IN"
    tag = _possible_tag(head.token)
    if tag in ("VB", "VBP") and "VBD" in forms.possible_tags(head.key) and _is_past(head):
        tag = "VBD"
    if tag in ("VBD", "VBN") and {"VBD", "VBN"} <= (forms.possible_tags(head.key) or {"VBD", "VBN"}):
        return _past_or_participle(head, tag)
    if tag in ("VB", "VBP") and head.relation not in ("aux", "cop"):
        if head.auxiliaries or head.has("to"):
            return "VB"
        return "VBP" if any(each.tag == "PRP" for each in head.children("nsubj")) and head.is_finite else tag
    if tag == "NNS" and _counts_as_one(head):
        return "NN"
    return tag


def _is_link(inside: tuple[Node, ...]) -> bool:
    """ "Owing to" and "in the vicinity of" have a verb or a noun in them, but do not stand where one does."""
    if inside[0].relation in ("case", "mark") and inside[0].tag.startswith("VB"):
        return True
    words = " ".join(node.key for node in inside)
    return len(inside) > 1 and (inside[0].tag in ("IN", "TO") or bool(_AMOUNT_OF.fullmatch(words)))


def _counts_as_one(noun: Node) -> bool:
    """True of "a rare species" and "staff room", but not of "a few species" or "a sports car"."""
    if noun.is_attributive:
        return not noun.key.endswith("s")
    is_several = noun.has("dozen", "hundred", *_PLURAL_WORDS) or noun.child("nummod")
    return noun.has(*ONE_OF_A_KIND) and not is_several


def _possible_tag(token: Token) -> str:
    tag = {"NNP": "NN", "NNPS": "NNS"}.get(token.tag, token.tag)
    word = token.key.rpartition("-")[2]
    possible = forms.possible_tags(word)
    if tag.startswith("NN") and is_acronym(token):
        return "NNS" if token.text.endswith("s") else "NN"
    if tag in _GRADED:
        is_graded = forms.positive(word) != word or word in ("earlier", "later", "latest")
        return tag if is_graded and word != "further" else tag[:2]
    if tag in ("JJ", "NN", "NNS") and possible and possible <= _GRADED and word != "further":
        return min(possible)
    if tag == "JJ" and possible and possible <= {"NNS", "VBZ"}:
        return min(possible)
    is_name = token.pos == "name" and not possible
    if tag == "NN" and not is_name and forms.is_plural(word) and forms.singular(word) != word:
        return "NNS"
    if tag in possible or not possible or not tag.startswith(("NN", "VB")) or "-" in token.key:
        return tag
    if tag == "NNS" and "NN" in possible:
        return tag if word.endswith("s") else "NN"
    return next((other for other in ("VBZ", "VBG", "VBD", "VBN", "VB") if other in possible), tag)


def is_acronym(token: Token) -> bool:
    """Not of a word in capitals. One as short as "AIDS" may look like a word and still be none."""
    letters = token.text.removesuffix("s")
    is_word = bool(forms.readings(token.key)) and not token.tag.startswith("NNP")
    return len(letters) > 1 and letters.isupper() and (letters != token.text or not is_word)


def _is_past(verb: Node) -> bool:
    """Of a verb such as "cut", whose spelling does not say."""
    if helpers := verb.auxiliaries:
        return helpers[-1].key in BE | HAVE
    subject = verb.child("nsubj")
    if subject is None or verb.has("to") or verb.relation == "ccomp":
        return False
    is_third_person = subject.key in ("he", "she", "it") or (
        subject.tag[:2] == "NN" and not is_plural(subject)
    )
    return is_third_person or any(node.key in ("ago", "last", "yesterday") for node in verb.phrase())


def _past_or_participle(verb: Node, tagged: str) -> str:
    if verb.auxiliaries or verb.is_attributive or verb.relation == "acl":
        return "VBN"
    if verb.child("nsubj") and (verb.relation != "root" or verb.line[-1].is_mark):
        return "VBD"
    first = verb.parent
    if verb.relation == "conj" and not verb.child(*SUBJECTS) and first.tag in ("VBD", "VBN"):
        is_perfect = first.auxiliaries and not first.is_passive
        return "VBN" if is_perfect else tagged if first.auxiliaries else _past_or_participle(first, first.tag)
    return tagged


def subject_noun(verb: Node) -> Node | None:
    """What the verb agrees with, which in a relative clause stands outside it."""
    subject = verb.subject
    if subject and (subject.tag in RELATIVE_TAGS or subject.key == "that"):
        return subject.parent.parent if subject.parent.relation == "acl:relcl" else subject
    return subject


def is_plural(noun: Node, *, alone: bool = False) -> bool:
    """`alone` leaves out the nouns that "and" joins to it."""
    if not alone and any(each.has("and") for each in noun.children("conj")):
        return True
    if noun.tag == "NNP":
        return False
    if noun.key in _SHARES and (whole := noun.child("nmod")) and not noun.has("the"):
        return is_plural(whole)
    is_count = noun.tag == "CD" and noun.key not in ("one", "1")
    return _possible_tag(noun.token) == "NNS" or noun.key in _PLURAL_WORDS or is_count


def form_of_be(verb: Node, tag: str) -> str:
    subject = subject_noun(verb.parent if verb.relation in ("aux", "aux:pass", "cop") else verb)
    if tag == "VBP":
        return "am" if subject and subject.key == "i" and not is_plural(subject) else "are"
    if tag == "VBD":
        if verb.key in ("was", "were"):
            return verb.key
        return "were" if subject and is_plural(subject) else "was"
    return forms.verb_form("be", tag)


def agreeing(verb: Node, *, plural: bool) -> str:
    """A finite verb, for a subject of this number."""
    pairs = (("is", "are"), ("was", "were"), ("has", "have"), ("does", "do"))
    if pair := next((each for each in pairs if verb.key in each), None):
        return pair[plural]
    if verb.key in ("'s", "'re", "'ve"):
        is_have = verb.key == "'ve" or (verb.relation == "aux" and verb.parent.tag == "VBN")
        return ("'ve" if is_have else "'re") if plural else "'s"
    if verb.tag == ("VBZ" if plural else "VBP"):
        return forms.verb_form(verb.lemma, "VBP" if plural else "VBZ", is_lemma=True)
    return verb.key


def shown_number(verb: Node) -> bool | None:
    """Whether a verb's form is plural, if it shows."""
    if verb.tag == "VBZ" or verb.key == "was":
        return False
    return True if verb.tag == "VBP" or verb.key == "were" else None
