"""Reports a quotation: “It is late,” said Ada becomes Ada said that it is late."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from plainer.article.edits import Edit, Span, apply_edits
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import SAYING, is_clause
from plainer.editing.recast import wording
from plainer.editing.syntax import Node, nodes_of
from plainer.language import forms
from plainer.language.tokens import Sentence

_BOUND_TO_THE_MOMENT = frozenset(
    """here let oh ok okay please sorry thank thanks today tomorrow tonight yeah yes yesterday you
    your yours""".split()
)
_MYSELF = ("i", "me", "my", "mine", "myself")
_OURSELVES = ("we", "us", "our", "ours", "ourselves")
_PERSONS = {
    "he": dict(zip(_MYSELF, ("he", "him", "his", "his", "himself"), strict=True)),
    "she": dict(zip(_MYSELF, ("she", "her", "her", "hers", "herself"), strict=True)),
    "they": dict(zip(_OURSELVES, ("they", "them", "their", "theirs", "themselves"), strict=True)),
}
_THIRD_PERSON = {"am": "is", "'m": " is", "'ve": " has", "have": "has", "do": "does"}
_LONGEST_SPEAKER = 16


class Speech(NamedTuple):
    speaker: str
    again: str
    """The speaker's name for a second sentence."""
    verb: str
    words: str
    """A sentence of its own, in the third person."""
    says_we: bool
    verb_again: str = ""


def speech_in(text: str, sentence: Sentence, quotation: Span) -> Speech | None:
    """None unless the sentence is one whole quoted statement, and who said it."""
    line = nodes_of(sentence.tokens)
    inside = [node for node in line if quotation.start < node.start and node.end < quotation.end]
    before = [node for node in line if node.end <= quotation.start]
    after = [node for node in line if node.start >= quotation.end and node.key != "."]
    if len(inside) < 4 or bool(before) == bool(after) or inside[-1].key not in (",", "."):
        return None
    if before and before[-1].key not in (",", ":"):
        return None
    *spoken, _ = inside
    attribution = attribution_in(text, before[:-1] or after)
    is_statement = any(is_clause(node) and node.parent not in spoken for node in spoken) or any(
        is_clause(node) and node.parent is node for node in spoken
    )
    if attribution is None or not is_statement or spoken[0].tag in ("CC", "UH") or spoken[0].is_mark:
        return None
    if any(node.key in _BOUND_TO_THE_MOMENT or node.key in ("?", "!", ".", ";", ":") for node in spoken):
        return None
    speaker, again, verb = attribution
    changes = _third_person(spoken, speaker.lower())
    if changes is None or spoken[0].key == "no":
        return None
    start = spoken[0].start
    words = apply_edits(text[start : spoken[-1].end], (edit.moved(-start) for edit in changes))
    says_we = any(node.key in _OURSELVES and node.text != "US" for node in spoken)
    return Speech(speaker, again, verb, f"{capitalised(words)}.", says_we)


def reported(speech: Speech, text: str, sentences: Sequence[Sentence]) -> str:
    """`sentences` are the speech, perhaps split. Each is given to the speaker, so none becomes a fact."""
    made = []
    for number, sentence in enumerate(sentences):
        line = nodes_of(sentence.tokens)
        is_turn = number and line[0].key in ("but", "yet")
        words = wording(text, line).removeprefix(f"{line[0].key} " if is_turn else "")
        words = re.sub(r"^so (?!far|many|much)", "as a result, ", words).removeprefix(
            "meanwhile, " * bool(number)
        )
        again = f"{'but ' if is_turn else ''}{speech.again} {speech.verb_again or speech.verb}"
        made.append(capitalised(f"{again if number else f'{speech.speaker} {speech.verb}'} that {words}"))
    return " ".join(made)


def attribution_in(text: str, words: Sequence[Node]) -> tuple[str, str, str] | None:
    """The speaker, a short name for them, and the verb."""
    if not 2 <= len(words) <= _LONGEST_SPEAKER:
        return None
    verb, who = (words[0], words[1:]) if words[0].lemma in SAYING else (words[-1], words[:-1])
    who = who[:-1] if who[-1].key == "," else who
    if verb.lemma not in SAYING or verb.tag not in ("VBD", "VBZ") or not who:
        return None
    if who[0].tag[:2] not in ("NN", "PR", "DT", "JJ", "CD") or who[0].key in ("i", "we", "you"):
        return None
    if any(node.tag[:2] in ("VB", "MD", "RB") or node.key in (":", ";", '"') for node in who):
        return None
    first = next((who[:at] for at, node in enumerate(who) if node.key == "," or node.tag == "IN"), who)
    if any(node.key not in (",", "for", "from", "of") for node in who[len(first) : len(first) + 1]):
        return None
    speaker = wording(text, who) + ("," if any(node.key == "," for node in who) else "")
    return speaker, re.sub(r"^(an?|one) ", "the ", wording(text, first)), verb.text


def _is_particular_we(spoken: Sequence[Node]) -> bool:
    """The "we" of "we found" is the speaker's group. That of "we must" may be everyone."""
    clauses = [node.parent for node in spoken if node.key == "we"]
    return bool(clauses) and all(
        each.first_verb.tag == "VBD" or each.first_verb.key in ("will", "'ll") or each.tag in ("VBG", "VBN")
        for each in clauses
    )


def _third_person(spoken: Sequence[Node], speaker: str) -> list[Edit] | None:
    """None where the new pronoun is unknown, or would be taken for someone else."""
    keys = {node.key for node in spoken if node.text != "US"}
    persons: dict[str, str] = {}
    for own, person in ((_MYSELF, speaker), (_OURSELVES, "they")):
        if not keys.isdisjoint(own):
            table = _PERSONS.get(person, {})
            if own[0] not in table or not keys.isdisjoint(table.values()):
                return None
            persons |= table
    if not keys.isdisjoint(_PERSONS.get(speaker, {}).values()):
        return None
    if "we" in persons and not _is_particular_we(spoken):
        return None
    edits = []
    for node in spoken:
        clause = node.parent if node.relation in ("aux", "aux:pass", "cop") else node
        if node.key in persons and node.tag.startswith("PRP"):
            edits.append(Edit(node.start, node.end, persons[node.key]))
        elif node.tag == "VBP" and clause.subject and clause.subject.key == "i":
            form = _THIRD_PERSON.get(node.key) or forms.verb_form(node.lemma, "VBZ", is_lemma=True)
            edits.append(Edit(node.start, node.end, form))
    return edits
