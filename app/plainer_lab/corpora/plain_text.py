"""Running text for counting n-grams. Plainer is scored on none of it."""

from collections.abc import Iterator
from pathlib import Path

from plainer.language.sentences import find_sentences
from plainer.language.words import find_words, key_of


def read_sentences(corpora: Path) -> list[tuple[str, ...]]:
    """The look-up keys of each distinct sentence."""
    texts = [*_wikipedia(corpora), *_stories(corpora), *_web(corpora)]
    sentences = (tuple(key_of(text[start:end]) for start, end in find_words(text)) for text in texts)
    return list(dict.fromkeys(sentences))


def _wikipedia(corpora: Path) -> Iterator[str]:
    for name in ("valid.src", "valid.tgt", "test.tgt"):
        for article in (corpora / "d_wikipedia" / name).read_text(encoding="utf-8").splitlines():
            # The text is in lower case and already split into words.
            joined = article.replace(" 's ", "'s ").replace(" n't ", "n't ")
            yield from (f"{sentence} ." for sentence in joined.split(" . ") if sentence.strip())


def _stories(corpora: Path) -> Iterator[str]:
    for path in sorted((corpora / "storybooks").glob("*.md")):
        story = path.read_text(encoding="utf-8").split("* License:")[0].replace("#", "")
        yield from (story[start:end] for start, end in find_sentences(story))


def _web(corpora: Path) -> Iterator[str]:
    lines = (corpora / "ud_ewt" / "en_ewt-ud-train.conllu").read_text(encoding="utf-8").splitlines()
    return (line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
