"""Literal and figurative uses of the same words, written and labelled by a model.

Many words occur in the VU corpus only as metaphors, so it cannot teach their literal use. A line is a
sentence, with each metaphor *starred* or, if it has none, with the word that it is about [in brackets].
"""

import re
from pathlib import Path

from plainer.article.edits import Span
from plainer.language.words import find_words
from plainer_lab.corpora.annotated import Annotated

LINES_PER_WORD = 4
HELD_OUT_EVERY = 15


def read_contrasts() -> tuple[list[Annotated[bool]], list[Annotated[bool]]]:
    """Sentences to learn from, with every word labelled; and those held out, with only their marked words."""
    train, held_out = [], []
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
            text, marked = parse(line)
            if number // LINES_PER_WORD % HELD_OUT_EVERY == 0:
                held_out.append(Annotated(path.stem, text, marked))
            else:
                starred = {span.start for span, is_metaphor in marked.items() if is_metaphor}
                train.append(Annotated(path.stem, text, {at: at.start in starred for at in find_words(text)}))
    learned = {sentence.text for sentence in train}
    return train, [sentence for sentence in held_out if sentence.text not in learned]


def parse(line: str) -> tuple[str, dict[Span, bool]]:
    """The plain sentence, and whether each marked word is a metaphor."""
    marked = {
        Span(match.start() - 2 * count, match.end() - 2 * (count + 1)): match[0].startswith("*")
        for count, match in enumerate(re.finditer(r"\*[^*]+\*|\[[^]]+\]", line))
    }
    return re.sub(r"[][*]", "", line), marked
