"""What the editor decided about a word or passage, and how that follows it through edits."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.mapper import move_span, move_unchanged

DecisionKind = Literal["replace", "keep", "explain", "remove", "cut", "drafted", "rewrite"]
REWORDING: tuple[DecisionKind, ...] = ("replace", "drafted", "rewrite")
DRAFTER = "Plainer"
_SLIPS = ("two words", "spelling", "doubled", "a or an", "introduction")


class Removed(NamedTuple):
    """What a removal or a cut took out, and what it put there to close the gap."""

    article: Article
    mending: str


class Lesson(NamedTuple):
    """What a decision taught the desk's habits, so that taking it back can unlearn it."""

    reader: str
    words: str
    """The substitute in its dictionary form, or the definition."""
    form: str = ""
    """The word as it stood, if the substitute has no dictionary form."""


@dataclass(frozen=True)
class Decision:
    kind: DecisionKind
    start: int
    end: int
    """The span is in the current text. It is empty where words were removed or cut."""
    original: str
    replacement: str = ""
    """The substitute, or for Explain the definition."""
    reasons: tuple[str, ...] = ()
    lemma: str = ""
    sense: str = ""
    about: str = "word"
    """The kind of proposal that it answers, so that keeping a long sentence does not keep its words."""
    author: str = ""
    """Empty for the editor's own."""
    unread: bool = False
    """Drafted, and the editor has yet to look at it."""
    removed: Removed | None = None
    quoted: tuple[str, ...] = ()
    """The original and the replacement without their markup, if either has any."""
    lesson: Lesson | None = None
    accepted: tuple[str, ...] = ()
    """The cautions about facts that the editor saw, and chose it in spite of."""

    @property
    def words(self) -> tuple[str, ...]:
        """The original and the replacement, as a list or a comment shows them."""
        return self.quoted or (self.original, self.replacement)

    @property
    def is_about_words(self) -> bool:
        is_small_mend = self.kind != "keep" and self.about in _SLIPS
        return self.about in ("word", "phrase", "hard word") or is_small_mend

    def at(self, start: int, end: int) -> "Decision":
        # Ten times quicker than replace(), and each key moves every later decision.
        moved, fields = object.__new__(Decision), self.__dict__.copy()
        fields["start"], fields["end"] = start, end
        object.__setattr__(moved, "__dict__", fields)
        return moved

    @property
    def summary(self) -> str:
        """One sentence, for a comment or a report."""
        original, replacement = self.words
        words = " ".join(original.split())
        words = words if len(words) <= 80 else f"{words[:79]}…"
        match self.kind:
            case "replace" | "drafted" | "rewrite":
                return f"Changed “{words}” to “{replacement}”."
            case "explain":
                return f"Explained “{words}”" + (f" as “{replacement}”." if replacement else ".")
            case "keep":
                return f"Kept “{words}”."
            case "remove":
                return f"Removed “{words}”."
            case "cut":
                return f"Cut “{words}”."


def move_decision(decision: Decision, edit: Edit) -> Span | None:
    """Keep is about one wording, and the next has not been judged. A kept sentence outlasts a new word."""
    is_exact = decision.kind == "keep" and decision.about not in ("sentence", "cut", "fact")
    return (move_unchanged if is_exact else move_span)(decision, edit)
