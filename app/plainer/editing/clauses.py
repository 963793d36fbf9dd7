"""Tells from tags alone whether some words could stand as a sentence. In doubt, the answer is no."""

from collections.abc import Iterator, Sequence

from plainer.editing.agreement import FINITE_TAGS, SUBJECT_PRONOUNS
from plainer.language.tokens import Token

SUBORDINATORS = frozenset("although because if that though unless whereas whether while whilst".split())
_ALSO_PREPOSITIONS = frozenset("after as before like once since than until".split())
RELATIVE_TAGS = frozenset({"WDT", "WP", "WP$"})
_SUBJECT_TAGS = frozenset({"CD", "DT", "EX", "JJS", "NN", "NNP", "NNPS", "NNS", "PRP", "VBG"})


def is_dash(text: str, token: Token) -> bool:
    """True of a dash that marks a pause, and not of the one in "1914–18"."""
    if token.text in ("—", "--"):
        return True
    return (
        token.text in ("–", "-")
        and not text[token.start - 1 : token.start].strip()
        and not text[token.end : token.end + 1].strip()
    )


def outside_brackets(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens of the sentence's own line of thought: no emphasis, and nothing in round brackets."""
    depth = 0
    for token in tokens:
        depth += token.key == "("
        if not depth and token.key not in ("*", "_"):
            yield token
        depth -= bool(depth) and token.key == ")"


def is_finite(token: Token) -> bool:
    return token.tag in FINITE_TAGS


def opens_clause(tokens: Sequence[Token], at: int) -> bool:
    """Whether a subordinate or relative clause starts at this token."""
    token = tokens[at]
    if token.tag in RELATIVE_TAGS | {"WRB"} or (token.key in SUBORDINATORS and token.tag != "DT"):
        return True
    if token.key in _ALSO_PREPOSITIONS and token.tag == "IN":
        return next(
            (is_finite(later) for later in tokens[at:] if is_finite(later) or later.key == ","), False
        )
    # "the car he wanted" and "the car the man wanted" have no word to mark the clause.
    follows_noun = at > 0 and tokens[at - 1].tag.startswith("NN")
    return follows_noun and token.key in SUBJECT_PRONOUNS | {"a", "an", "it", "the", "you"}


def main_verb(tokens: Sequence[Token]) -> int | None:
    """Where the verb of the main clause is, if there is one and it has a subject."""
    waiting = 0
    in_opening_clause = False
    for at, token in enumerate(tokens):
        if opens_clause(tokens, at):
            waiting += 1
            in_opening_clause |= at == 0 or tokens[at - 1].key == ","
        elif token.key == "," and not waiting:
            in_opening_clause = False
        elif is_finite(token):
            previous = next((word for word in reversed(tokens[:at]) if word.tag != "RB"), token)
            if waiting:
                waiting -= 1
            elif not in_opening_clause and previous.tag != "CC":
                is_participle = token.tag == "VBD" and at + 1 < len(tokens) and tokens[at + 1].key == "by"
                has_subject = any(word.tag in _SUBJECT_TAGS or word.key == "many" for word in tokens[:at])
                return at if has_subject and not is_participle else None
    return None
