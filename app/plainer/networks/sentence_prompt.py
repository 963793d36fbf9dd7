"""What the sentence model is told. Training and the app share it."""

import re
from dataclasses import dataclass

OPENING = "<|im_start|>user\n"
"""Every prompt starts so, and the model's reading of it can be kept."""
END = "<|im_end|>"
_MOST_WORDS_BEFORE = 25
_MOST_TERMS = 8
_TOKEN_OPENING = re.compile(r"<(?=\||[a-z_]+>)")


@dataclass(frozen=True, slots=True)
class Request:
    sentence: str
    reader: str
    before: str = ""
    """The sentence before, for what its pronouns stand for."""
    keep: tuple[str, ...] = ()
    hard: tuple[str, ...] = ()
    """Words to be rid of. This and the rest steer the writing, and are no part of the prompt."""
    stray: tuple[str, ...] = ()
    """Words of the sentence before, which should stay there."""
    split_after: int = 0
    """If not 0, a full stop is favoured after so many words."""


def prompt(request: Request) -> str:
    """Each field takes one line, so nothing in an article can pass for another field or a new turn."""
    before = request.before.split()
    if len(before) > _MOST_WORDS_BEFORE:
        before = [*before[:_MOST_WORDS_BEFORE], "…"]
    fields = {
        "Before": " ".join(before),
        "Keep": "; ".join(request.keep[:_MOST_TERMS]),
        f"Simplify for {request.reader}": request.sentence,
    }
    lines = (f"{name}: {_inert(words)}" for name, words in fields.items() if words)
    return OPENING + "\n".join(lines) + f"{END}\n<|im_start|>assistant\n"


def _inert(words: str) -> str:
    return _TOKEN_OPENING.sub("< ", " ".join(words.split()))
