"""The one shape of advice, whether it is about a word, a sentence or a cut."""

from dataclasses import dataclass, replace
from typing import Literal

from plainer.advice.marks.results import Mark
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.article.decisions import DRAFTER, Decision, DecisionKind, Lesson
from plainer.article.edits import Edit, Span, merged
from plainer.article.recording import Choice

Action = Literal["replace", "type", "type exactly", "keep", "explain", "explain in line", "remove"]
"""Words that are typed are inflected only if they are in their dictionary form."""
CheckKind = Literal[
    "fact", "quotation", "introduction", "two words", "spelling", "doubled", "a or an", "unread", "hard word"
]
ProposalKind = Literal["word", "phrase", "long", "passive", "aside", "sentence", "paragraph"] | CheckKind


@dataclass(frozen=True, slots=True)
class Caution:
    """What an edit does to the facts."""

    kind: str
    message: str
    change: Literal["", "lost", "changed", "added"] = ""
    """What became of the fact. Empty unless two wordings were compared."""
    old: str = ""
    """The words concerned, exactly as the original has them. Empty if it has none."""
    new: str = ""
    """The same in the new wording."""


@dataclass(frozen=True, slots=True)
class Rewrite:
    text: str
    """To put in place of the span."""
    cautions: tuple[Caution, ...] = ()
    confident: bool = False
    """Whether Plainer vouches for its meaning. It never does for one with a caution, or substitutes."""


@dataclass(frozen=True, slots=True)
class HardSentence:
    start: int
    end: int
    notes: tuple[str, ...]
    """Any of "long", "passive", "aside" and "hard"."""
    words: int
    reasons: tuple[str, ...]
    """What is wrong with it, other than its length."""
    difficulty: float
    """The greatest is the worst."""


@dataclass(frozen=True, slots=True)
class Meaning:
    definition: str
    chance: float
    wordnet: str | None
    """The likeliest WordNet 3.0 sense key, or None if WordNet lacks the sense."""
    plain: bool = True
    """False if the plain dictionary lacks the sense, so that the wording is WordNet's."""
    sense: str = ""
    """Names it, for an `Article` to say that this is the one meant."""
    example: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    action: DecisionKind
    text: str = ""
    """The substitute, the definition, or a rewritten sentence without its markup."""
    edits: tuple[Edit, ...] = ()
    """In text order."""
    fit: float | None = None
    """The chance that it is right here, where a model gives one."""
    cautions: tuple[Caution, ...] = ()
    suggestion: Suggestion | None = None
    """None unless it is a substitute that Plainer found."""
    confident: bool = False
    """Of a rewrite, or of a draft's cut."""
    changes: tuple[str, ...] = ()
    """What a rewrite does, such as "Split"."""
    habit: bool = False
    """Whether the editor chose this substitute before, for the same sense and reader."""
    base: str = ""
    """A substitute's dictionary form, if it has one."""

    def moved(self, by: int) -> "Option":
        return replace(self, edits=tuple(edit.moved(by) for edit in self.edits))

    def preview(self, text: str) -> Edit | None:
        """Its edits as one, from the first character that changes to the last."""
        return merged(text, self.edits) if self.edits else None


@dataclass(frozen=True, slots=True)
class Proposal:
    start: int
    end: int
    kind: ProposalKind
    reasons: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """Best first."""
    focus: Span | None = None
    """Within a sentence: the joint of a split, the passive verb or the aside."""
    lemma: str = ""
    pos: str = ""
    meanings: tuple[Meaning, ...] = ()
    """Likeliest first."""
    mark: Mark | None = None
    """Plainer's view of a word, if that was asked for."""
    original: str = ""
    """For an item of the check, the passage of the original that bears on it."""
    cautions: tuple[Caution, ...] = ()
    """For an item of the check, what has already happened to the facts."""
    uses: int = 1
    """How many times a hard word is used."""

    def moved(self, by: int) -> "Proposal":
        """For a text in which its sentence stands unchanged, so many characters later."""
        if not by:
            return self
        return replace(
            self,
            start=self.start + by,
            end=self.end + by,
            focus=self.focus and Span(self.focus.start + by, self.focus.end + by),
            mark=self.mark and replace(self.mark, start=self.mark.start + by, end=self.mark.end + by),
            options=tuple(option.moved(by) for option in self.options),
        )

    def lesson(self, option: Option, reader: str, text: str) -> Lesson | None:
        """What choosing an option for `text` would teach. Names and passages of the article teach nothing."""
        is_word = (
            " " not in self.lemma and self.lemma[:1].isalpha() and (self.pos != "name" or text.isupper())
        )
        if not (is_word or self.meanings) or option.action not in ("replace", "explain"):
            return None
        if option.action == "explain":
            is_plainers = any(option.text == meaning.definition for meaning in self.meanings)
            return None if is_plainers else Lesson(reader, option.text)
        return Lesson(reader, option.base) if option.base else Lesson(reader, option.text, text)

    def choose(self, option: Option, *, defers: bool = False) -> Choice:
        is_drafted = option.action == "drafted" or (option.action == "cut" and option.confident)
        span = self.focus if self.focus and option.action == "cut" else Span(self.start, self.end)
        decision = Decision(
            option.action,
            *span,
            original="",
            replacement=option.text,
            reasons=self.reasons,
            lemma=self.lemma,
            sense=self.meanings[0].sense if self.meanings else "",
            about=self.kind,
            author=DRAFTER if is_drafted else "",
            unread=option.action == "drafted" and self.kind == "sentence",
            accepted=tuple(each.message for each in option.cautions if each.change and not is_drafted),
        )
        return Choice(decision, option.edits, defers or is_drafted)
