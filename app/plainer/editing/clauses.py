"""What a clause asserts, and whether that may fall under a saying, a denial or a condition."""

from collections.abc import Iterable, Sequence

from plainer.editing.syntax import SUBJECTS, Node, nodes_of
from plainer.language.tokens import Sentence
from plainer.lexicon.valency import Valency

_NEGATIVES = frozenset(
    "barely few hardly n't neither never no nobody none nor not nothing only rarely seldom without".split()
)
_CONDITIONS = frozenset({"assuming", "if", "suppose", "supposing", "unless", "whenever", "whether"})
_HEARSAY = frozenset("according allegedly apparently maybe perhaps possibly reportedly supposedly".split())
RESULTS = frozenset(
    """allow bring cause create enable force give help increase lead leave make mean prompt put raise reduce
    result spark trigger""".split()
)
"""Verbs whose subject is often the whole clause before them."""
PREPOSITIONS = frozenset(
    "barring concerning considering depending excluding following including regarding".split()
)
UNREAL = frozenset(
    """aim ask avoid ban call consider demand expect find hope imagine lack like look need plan prefer prevent
    propose recommend require search seek want wish""".split()
)
"""What these govern need not exist: "They want a car that flies"."""
SAYING = frozenset("add admit agree argue claim explain insist note reply say state warn write".split())
REPORTING = SAYING | frozenset(
    """acknowledge announce believe caution concede conclude confirm counter disclose estimate fear find hear
    predict report reveal show stress suggest tell think""".split()
)
"""Whoever does one of these of two things does it of each. That is not true of "deny" or "doubt"."""


def statement(sentence: Sentence) -> Node | None:
    """The main word of a sentence that is neither a question nor a heading."""
    line = nodes_of(sentence.tokens)
    ending = [node.key for node in line[-3:]]
    if sentence.is_title_case or "?" in ending or {".", "!"}.isdisjoint(ending):
        return None
    root = next(node for node in line if node.parent is node)
    return root if is_clause(root) or is_command(root) else None


def is_clause(node: Node) -> bool:
    """Whether it has a subject of its own, and a tense."""
    return node.is_finite and node.child(*SUBJECTS, "expl") is not None


def is_command(node: Node) -> bool:
    return node.tag == "VB" and not node.child(*SUBJECTS, "mark") and node.first_verb.key in (node.key, "do")


def last_word(line: Sequence[Node]) -> Node:
    return next((node for node in reversed(line) if not node.is_mark and node.key.isascii()), line[-1])


def is_negated(words: Iterable[Node]) -> bool:
    return any(node.key in _NEGATIVES for node in words)


def is_qualified(words: Iterable[Node]) -> bool:
    """Whether there is a condition or a hedge among these words, which may cover the others."""
    return any(
        node.key in _CONDITIONS | _HEARSAY
        or (node.key in ("opinion", "view") and node.has("in"))
        or (node.key in ("provided", "providing") and node.relation in ("case", "mark"))
        or (
            node.key in ("case", "event", "long")
            and node.previous
            and node.previous.key in ("as", "in", "so")
        )
        or (node.key in ("had", "should", "were") and _is_inverted_condition(node))
        for node in words
    )


def _is_inverted_condition(helper: Node) -> bool:
    """As in "Should the wall fall, ..."."""
    subject = helper.parent.child(*SUBJECTS)
    return subject is not None and helper.at < subject.at and helper.relation in ("aux", "aux:pass", "cop")


def reports(words: Sequence[Node]) -> bool:
    """Whether some of these words are given as said or thought, by the parse or by the verb's habits."""
    last_finite = max((node.at for node in words if node.is_finite), default=0)
    return any(
        node.relation in ("ccomp", "nsubj:outer")
        or (node.key == "that" and node.relation == "mark")
        or (node.relation in ("acl", "csubj") and node.is_finite)
        or (
            takes_clause(node)
            and node.at < last_finite
            and not node.child("obj", "xcomp")
            and not node.is_passive
        )
        for node in words
    )


def takes_clause(verb: Node) -> bool:
    return verb.token.pos == "verb" and Valency.load().allowed(verb.lemma, "clause") >= 0.3


def is_attributed(words: Sequence[Node]) -> bool:
    """Whether these words hold a "she said" or "experts warn", which covers what came before."""
    return any(
        node.token.pos == "verb"
        and is_clause(node)
        and node.relation in ("conj", "parataxis", "advcl", "acl:relcl", "ccomp", "appos")
        and not node.child("xcomp", "ccomp", "cc", "mark")
        and (before := node.phrase()[0].previous) is not None
        and before.is_mark
        and (node.lemma in ("add", "tell", "warn") or (takes_clause(node) and not node.child("obj")))
        for node in words
    )


def is_dash(text: str, node: Node) -> bool:
    """True of a dash that marks a pause, and not of the one in "1914–18", "3 – 1" or "Leeds – York"."""
    is_spaced = not text[node.start - 1 : node.start].strip() and not text[node.end : node.end + 1].strip()
    if node.text not in ("—", "--") and not (node.text in ("–", "-") and is_spaced):
        return False
    before, after = node.previous, node.next
    if before is None or after is None:
        return True
    # A unit may follow the first number, and a currency may lead the second.
    is_after_number = any(each.key[0].isdigit() for each in node.line[max(0, node.at - 2) : node.at])
    is_range = is_after_number and (after.key[0].isdigit() or after.tag == "$")
    return not is_range and not before.tag == after.tag == "NNP"


def is_enclosed(text: str, node: Node) -> bool:
    """Whether a word stands in brackets, or between dashes."""
    earlier, later = node.line[: node.at], node.line[node.at :]
    if sum(each.key in "([" for each in earlier) > sum(each.key in ")]" for each in earlier):
        return True
    return any(is_dash(text, each) for each in earlier) and any(is_dash(text, each) for each in later)


def is_whole(left: Sequence[Node]) -> bool:
    """Whether the first half waits for nothing more."""
    words = " ".join(node.key for node in left)
    is_paired = any(pair in words for pair in ("either ", "not because", "t just ", "t only ", "no sooner"))
    return not is_paired and left[-1].tag not in ("CC", "DT", "IN", "MD", "TO") and left[-1].lemma != "be"
