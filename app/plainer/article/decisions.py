"""What the editor decided about a word or passage, and how that follows it through edits."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from plainer.article.edits import Edit, Span

DecisionKind = Literal["replace", "keep", "explain", "remove", "cut", "drafted"]


@dataclass(frozen=True, slots=True)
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

    @property
    def summary(self) -> str:
        """One sentence, for a comment or a report."""
        words = " ".join(self.original.split())
        words = words if len(words) <= 80 else f"{words[:79]}…"
        match self.kind:
            case "replace" | "drafted":
                return f"Changed “{words}” to “{self.replacement}”."
            case "explain":
                return f"Explained “{words}”" + (f" as “{self.replacement}”." if self.replacement else ".")
            case "keep":
                return f"Kept “{words}”."
            case "remove":
                return f"Removed “{words}”."
            case "cut":
                return f"Cut “{words}”."


def move_span(span: Span, edit: Edit) -> Span | None:
    """Where `span` lies after `edit`, or None if the edit overwrote all of it.

    Text typed at either edge stays outside the span; text typed inside it makes it longer.
    """
    growth = len(edit.text) - (edit.end - edit.start)
    if span.end <= edit.start:
        return span
    if edit.end <= span.start:
        return Span(span.start + growth, span.end + growth)
    if edit.start <= span.start and span.end <= edit.end:
        return None
    start = span.start if span.start <= edit.start else edit.end + growth
    end = span.end + growth if edit.end <= span.end else edit.start
    return Span(start, end)


def follow(decisions: Iterable[Decision], edit: Edit) -> tuple[Decision, ...]:
    """The decisions after `edit`. One whose words were overwritten is gone."""
    followed = []
    for decision in decisions:
        span = Span(decision.start, decision.end)
        moved = move_span(span, edit)
        # Keep is about one word: once that is respelled, the new word has not been judged.
        respelled = decision.kind == "keep" and edit.start < span.end and span.start < edit.end
        if moved is not None and not respelled:
            followed.append(decision if moved == span else replace(decision, start=moved[0], end=moved[1]))
    return tuple(followed)
