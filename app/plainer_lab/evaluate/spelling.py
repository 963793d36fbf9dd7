"""The spelling check's false alarms on published articles, and what it makes of slips put into them."""

import random
import re
from pathlib import Path
from string import ascii_lowercase

from plainer import Engine
from plainer.advice.progress import count_words
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

_SLIPS_PER_ARTICLE = 5


def run(corpora: Path) -> None:
    engine, chance = Engine.load(language_model=False), random.Random(0)
    texts = [article.advanced for article in read_articles(corpora, "train")]
    flagged = [text[start:end] for text in texts for start, end in engine.misspellings(text)]
    words = sum(map(count_words, texts))
    print_table(
        "Spelling: OneStopEnglish's training originals",
        ("Articles", "Words", "Flagged", "In 10,000 words"),
        [(len(texts), words, len(flagged), f"{10_000 * len(flagged) / words:.1f}")],
    )
    print(" ".join(sorted(flagged)))
    made = found = first = offered = 0
    for text in texts:
        for word in chance.sample(list(re.finditer(r"(?<= )[a-z]{4,}(?= )", text)), _SLIPS_PER_ARTICLE):
            slip = _slipped(word[0], chance)
            spoilt, span = (
                text[: word.start()] + slip + text[word.end() :],
                (word.start(), word.start() + len(slip)),
            )
            made += 1
            if span in engine.misspellings(spoilt):
                options = [option.text for option in engine.propose_corrections(spoilt, *span).options]
                found, first, offered = (
                    found + 1,
                    first + (word[0] in options[:1]),
                    offered + (word[0] in options),
                )
    print_table(
        "One letter dropped, added, changed or swapped at random",
        ("Slips", "Flagged", "Of those, the word comes first", "Is offered"),
        [(made, found / made, first / found, offered / found)],
    )


def _slipped(word: str, chance: random.Random) -> str:
    """It may be another word, which no spelling check can see."""
    at, letter = chance.randrange(1, len(word)), chance.choice(ascii_lowercase)
    slips = (
        word[:at] + word[at + 1 :],
        word[:at] + letter + word[at:],
        word[:at] + letter + word[at + 1 :],
        word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :],
    )
    return chance.choice([slip for slip in slips if slip != word])
