"""Splits a sentence in two, but only where both halves stand alone and mean what they did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plainer.article.edits import Edit, Span
from plainer.editing.agreement import is_plural
from plainer.editing.asides import find_asides
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    RESULTS,
    is_attributed,
    is_clause,
    is_command,
    is_dash,
    is_enclosed,
    is_negated,
    is_qualified,
    is_whole,
    last_word,
    reports,
    statement,
)
from plainer.editing.complements import is_time
from plainer.editing.mentions import is_particular, named_again
from plainer.editing.own_sentences import own_sentence
from plainer.editing.syntax import SUBJECTS, Node
from plainer.language import forms
from plainer.language.tokens import Sentence

_SHORTEST_HALF = 4
_JOINING = {"and": "", "but": "But ", "yet": "Yet ", "so": "So "}
_CONTRASTING = {"although": "But ", "though": "But ", "whereas": "But ", "while": "Meanwhile, "}
_SUBORDINATORS = frozenset("after as because before if since until when where while".split())
_EVIDENCE = frozenset("confirm imply indicate prove show suggest".split())
_OF_TIME = frozenset("already also first later now once recently soon still then".split())
"""Before a verb, these say nothing of a second one."""


@dataclass(frozen=True, slots=True)
class Split:
    joint: Span
    edit: Edit
    is_sure: bool = True
    """False where it guesses a tense, or leaves behind an opening phrase that covered both verbs."""


@dataclass(frozen=True, slots=True)
class _Halves:
    left: Sequence[Node]
    pause: str
    """The comma, semicolon, colon or dash between them, if any."""
    right: Sequence[Node]
    clause: Node
    """The main word of the right half."""


def find_split(text: str, sentence: Sentence, quotations: Sequence[Span] = ()) -> Split | None:
    """The safe split nearest the middle, or else an aside made a sentence. None falls inside a quotation."""
    splits = (*clause_splits(text, sentence), *aside_splits(text, sentence))
    free = (each for each in splits if not any(start < each.joint.start < end for start, end in quotations))
    return next(free, None)


def clause_splits(text: str, sentence: Sentence) -> list[Split]:
    """Nearest the middle first."""
    root, middle = statement(sentence), (sentence.start + sentence.end) / 2
    splits = _between_clauses(text, root) if root else ()
    return sorted(splits, key=lambda split: abs(split.joint.start - middle))


def aside_splits(text: str, sentence: Sentence) -> Iterator[Split]:
    """The longest aside first."""
    for aside in sorted(find_asides(text, sentence), key=lambda span: span.start - span.end):
        if len(text[aside.start : aside.end].split()) >= _SHORTEST_HALF and (
            edit := own_sentence(text, sentence, aside)
        ):
            yield Split(aside, edit)


def _between_clauses(text: str, root: Node) -> Iterator[Split]:
    line = root.line
    if is_attributed(line):
        return
    if not is_qualified(line):
        yield from _after_opening_clause(text, root)
    is_dashed = sum(is_dash(text, node) for node in line) > 1
    for clause in (
        node for node in line if node.relation in ("advcl", "conj", "parataxis") and node.at > root.at
    ):
        first = clause.phrase()[0]
        pause = first.previous
        if (
            first.at <= root.at
            or pause is None
            or is_enclosed(text, pause)
            or (is_dashed and is_dash(text, pause))
        ):
            continue
        is_paused = pause.key in (",", ";", ":") or is_dash(text, pause)
        halves = _Halves(
            line[: first.at - is_paused], pause.key if is_paused else "", line[first.at :], clause
        )
        if not _is_long_enough(halves.left) or not _is_long_enough(halves.right) or reports(halves.left):
            continue
        # A condition late in the sentence may reach back, but not across a "but" or a semicolon.
        is_walled = halves.pause == ";" or (halves.pause == "," and first.key == "but")
        if is_qualified(halves.left if is_walled else line):
            continue
        made = _joined(text, root, halves) if clause.relation != "advcl" else _subordinate(text, root, halves)
        if made and is_whole(halves.left):
            opening, word = made
            start = halves.left[-1].end
            new = opening + word.text if opening or word.tag == "ADD" else capitalised(word.text)
            joint = Span(line[len(halves.left)].start, max(pause.end, line[word.at - 1].end))
            edit = Edit(start, word.end, (" " if text[start - 1] == "." else ". ") + capitalised(new))
            is_shared = clause.relation == "conj" and not is_clause(clause) and _opens_with_a_phrase(root)
            yield Split(joint, edit, first.key != "with" and not is_shared)


def _opens_with_a_phrase(root: Node) -> bool:
    """True of "Like her sister, she…", but not of "In May, she…" or "However, she…"."""
    opening = root.line[: root.subject.phrase()[0].at] if root.subject else ()
    return len(opening) > 2 and not any(map(is_time, opening))


def _is_long_enough(words: Sequence[Node]) -> bool:
    return sum(not node.is_mark for node in words) >= _SHORTEST_HALF


def _inner_clauses(root: Node, left: Sequence[Node]) -> list[Node]:
    """Those that the second half might belong to: all but the ones inside the subject."""
    subject = root.subject.phrase() if root.subject else []
    inner = (node for node in left if node.relation in ("advcl", "acl:relcl", "advcl:relcl", "parataxis"))
    return [node for node in inner if node.is_finite and node not in subject]


def _joined(text: str, root: Node, halves: _Halves) -> tuple[str, Node] | None:
    """The words that open the second sentence, and the old word that follows them."""
    left, right, clause = halves.left, halves.right, halves.clause
    link = right[0].key if right[0].key in _JOINING else ""
    word = right[1] if link else right[0]
    word = right[2] if word.key == "," and right[2].tag[:2] != "VB" else word
    earlier = [each for each in root.children("conj") if each.at < clause.at]
    is_shared = any(
        each.at > clause.at and each.relation not in ("conj", "parataxis", "punct")
        for each in root.dependants
    )
    if (
        clause.parent is not root
        or is_shared
        or word.is_mark
        or any(not each.child("cc") for each in earlier[-1:])
    ):
        return None
    inner = _inner_clauses(root, left)
    if (
        link != "but"
        and halves.pause != ";"
        and any(each.relation == "advcl" or not halves.pause for each in inner)
    ):
        return None
    # In "but ask her and she will refuse", the command is a condition.
    if link != "but" and not halves.pause and is_clause(clause) and any(map(is_command, earlier[-1:])):
        return None
    if link == "and" and not halves.pause and is_negated(left):
        return None
    if is_command(root):
        is_second = (
            is_command(clause)
            and link in ("and", "but")
            and not is_negated(left)
            and not root.child("xcomp", "advcl")
        )
        return (_JOINING[link], word) if is_second and halves.pause and root.at == 0 else None
    if not is_clause(clause):
        subject = _shared_subject(text, root, halves, word) if link in ("and", "but") and not inner else None
        return (f"{_JOINING[link]}{subject} ", word) if subject else None
    if any(each.key != link for each in clause.children("mark")) or _may_continue(clause, word):
        return None
    if link:
        is_purpose = link == "so" and (
            clause.first_verb.tag == "MD" or word.key == "that" or not halves.pause
        )
        return None if is_purpose or _is_inverted(clause) else (_JOINING[link], word)
    announces = any(node.key in ("following", "follows") for node in left[-3:])
    is_list = any(node.key in (";", ":") for node in (*left, *right))
    is_apart = (
        halves.pause not in ("", ",") and not announces and not is_list and not clause.child("cc", "mark")
    )
    return ("", word) if is_apart and word.tag[0] != "W" else None


def _may_continue(clause: Node, word: Node) -> bool:
    """Whether what opens the second half may be the end of the first: one more phrase, or a title."""
    subject = clause.child(*SUBJECTS, "expl") or clause
    opening = clause.line[word.at : subject.phrase()[0].at]
    has_title = any(node.tag == "DT" and node.text[0].isupper() for node in clause.line[word.at : clause.at])
    # "…, and as the bell rang" is one more time, unless a main clause follows it.
    is_dependent = (
        word.key in _SUBORDINATORS
        and not clause.child("advcl")
        and not any(each.phrase()[0] is word and len(each.phrase()) < 7 for each in clause.children("obl"))
    )
    return (
        has_title
        or is_dependent
        or any(node.tag == "CC" and node.previous and node.previous.is_mark for node in opening)
    )


def _is_inverted(clause: Node) -> bool:
    subject = clause.child(*SUBJECTS)
    return subject is not None and subject.at > clause.first_verb.at and not clause.child("expl")


def _shared_subject(text: str, root: Node, halves: _Halves, word: Node) -> str | None:
    """What to repeat in "She came, but left", if it is plain whose the second verb is."""
    verb, first = halves.clause.first_verb, root.first_verb
    if not halves.clause.is_finite or not (word is verb or (word.tag == "RB" and word.next is verb)):
        return None
    if any(
        each.at < root.at and each.key not in _OF_TIME | {"not", "n't", "but", "so", "however"}
        for each in root.children("advmod")
    ):
        return None
    if any(each.child(*SUBJECTS) for each in root.children("conj", "parataxis") if each.at < verb.at):
        return None
    if not halves.pause and root.lemma in ("come", "go", "try", "turn") and len(halves.left) - root.at < 3:
        return None  # "Went out and bought it" is one act.
    if verb is halves.clause and verb.lemma not in ("be", "have"):
        # Not "has come and stayed", "wants to come and stay" or "finds cuts and blows".
        tags = forms.possible_tags(verb.key) or {"VBN", "VB"}
        others = {node.tag for node in halves.left[root.at - 1 :] if node is not first}
        is_noun = "NNS" in tags and not verb.child("obj", "ccomp", "xcomp")
        if is_noun or tags & others & {"VB", "VBN"} or (verb.tag != first.tag and "VBZ" not in tags):
            return None
    return subject_again(text, root)


def subject_again(text: str, root: Node) -> str | None:
    subject = root.child("nsubj", "nsubj:pass")
    if subject is None or root.child("expl") or not is_particular(subject) or subject.at > root.at:
        return None
    if subject.tag != "PRP" and is_plural(subject):
        return (
            "we" if any(each.key in ("i", "we") for each in (subject, *subject.children("conj"))) else "they"
        )
    return named_again(text, subject)


def _subordinate(text: str, root: Node, halves: _Halves) -> tuple[str, Node] | None:
    left, right, clause = halves.left, halves.right, halves.clause
    if clause.phrase()[-1].at < last_word(root.line).at or is_command(root):
        return None
    link, word, tense = right[0].key, right[1], root.first_verb.tag
    if is_clause(clause) and halves.pause and not word.is_mark:
        if link in _CONTRASTING:
            return _CONTRASTING[link], word
        if link == "so" and word.key != "that" and clause.first_verb.tag != "MD" and word.tag != "RB":
            return "So ", word
    # In "She did not go because it rained", the cause may be what is denied.
    if is_negated(left) or _inner_clauses(root, left) or root.child("conj", "parataxis"):
        return None
    if is_clause(clause) and "because" in (link, word.key) and clause.parent is root and left[-1].tag != "RB":
        is_plain = link == "because" or link in ("largely", "mainly", "mostly", "partly")
        return (
            ("This was " if tense == "VBD" else "This is ", right[0])
            if is_plain and not root.child("xcomp")
            else None
        )
    if clause.tag != "VBG" or halves.pause != "," or clause.child("conj", "aux") or root.child("xcomp"):
        return None
    subject = clause.child("nsubj")
    if link == "with" and subject and subject.phrase()[0] is word and subject.phrase()[-1].next is clause:
        opening = text[word.start : clause.start].strip()
        return from_participle(root, clause, opening, plural=is_plural(subject))
    if right[0] is not clause:
        return None
    if clause.lemma in RESULTS or (clause.lemma in _EVIDENCE and root.child("cop")):
        return from_participle(root, clause, "this", plural=False)
    speaker = root.child("nsubj")
    if speaker and clause.child("ccomp") and (opening := subject_again(text, root) or ""):
        return from_participle(root, clause, opening, plural=is_plural(speaker) or speaker.key == "i")
    return None


def from_participle(root: Node, verb: Node, subject: str, *, plural: bool) -> tuple[str, Node] | None:
    """ ", leaving ten dead" becomes "This left ten dead", in the tense of the main verb."""
    first, word = root.first_verb, verb.next
    if word is None or word.is_mark or verb.lemma == "be" or (first.tag == "MD" and first.key != "will"):
        return None
    if first.key == "will":
        form = f"will {verb.lemma}"
    elif first.lemma == "have" and first is not root:
        have = "had" if first.tag == "VBD" else "have" if plural else "has"
        form = f"{have} {forms.verb_form(verb.lemma, 'VBN', is_lemma=True)}"
    else:
        form = forms.verb_form(
            verb.lemma, "VBD" if first.tag == "VBD" else "VBP" if plural else "VBZ", is_lemma=True
        )
    return f"{subject} {form} ", word


def _after_opening_clause(text: str, root: Node) -> Iterator[Split]:
    """ "Although it rained, we went" becomes "It rained. But we went"."""
    line = root.line
    link, clause = line[0], line[0].parent
    if link.key not in ("although", "though", "while") or clause.parent is not root or not is_clause(clause):
        return
    words = clause.phrase()
    comma, subject = words[-1].next, clause.subject
    if not (comma and comma.key == "," and comma.next and subject and root.subject) or reports(words):
        return
    # In "Although he was ill, Tom came", "he" needs the name first.
    is_ahead = subject.key in ("he", "she", "it", "they") and root.subject.tag != "PRP"
    is_plain = comma.next is root.subject.phrase()[0] and not root.child("ccomp") and not words[1].is_mark
    if is_plain and not is_ahead and _is_long_enough(words[1:]) and _is_long_enough(line[comma.at :]):
        joint = "At the same time," if link.key == "while" else "But"
        body = capitalised(text[words[1].start : words[-1].end]).removesuffix(".")
        yield Split(Span(comma.start, comma.end), Edit(link.start, comma.end, f"{body}. {joint}"))
