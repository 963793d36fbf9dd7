"""Reads any folder of originals and rewrites, and labels their words."""

from pathlib import Path
from typing import NamedTuple

from gensim.models import KeyedVectors

from plainer.errors import InputError
from plainer.formats.decoding import decode
from plainer.language.parser import Parser
from plainer_lab.alignment.words import Aligned, align
from plainer_lab.corpora.onestop import Article, Labelled

ENDINGS = (
    (".original.txt", ".rewrite.txt"),
    ("-adv.txt", "-ele.txt"),  # OneStopEnglish
    (".en.0.txt", ".en.4.txt"),  # Newsela's versions 0 and 4, which the paper compares
)


class Pair(NamedTuple):
    name: str
    original: str
    rewrite: str

    def aligned(self, parser: Parser, vectors: KeyedVectors) -> list[Aligned]:
        return align(parser.parse(self.original), parser.parse(self.rewrite), vectors)


def read_pairs(folder: Path) -> list[Pair]:
    """Capitals in file names do not matter. Hidden files and an article's other levels are passed over."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the pairs.")
    files = {path.name.lower(): path for path in folder.glob("[!.]*") if path.is_file()}
    pairs = []
    for endings in ENDINGS:
        names = {file.removesuffix(ending) for file in files for ending in endings if file.endswith(ending)}
        for name in sorted(names):
            if lacking := [name + ending for ending in endings if name + ending not in files]:
                raise InputError(
                    f"{folder} lacks {lacking[0]}. Add it, or remove the other half of its pair."
                )
            pairs.append(Pair(name, *(_read(files[name + ending]) for ending in endings)))
    if not pairs:
        namings = ", or ".join(f"NAME{original} and NAME{rewrite}" for original, rewrite in ENDINGS)
        raise InputError(f"{folder} holds no pairs. Name them {namings}.")
    return pairs


def labelled_articles(folder: Path, parser: Parser, vectors: KeyedVectors) -> list[Article]:
    """The pairs in the shape of OneStopEnglish's articles. A pair has one rewrite, which stands for both."""
    articles = []
    for pair in read_pairs(folder):
        words = pair.aligned(parser, vectors)
        labels = tuple(Labelled(word.token.start, word.token.end, word.changed) for word in words)
        articles.append(Article(pair.name, pair.original, pair.rewrite, pair.rewrite, labels))
    return articles


def _read(path: Path) -> str:
    text = decode(path.read_bytes(), path.name)
    if not text.strip():
        raise InputError(f"{path} is empty. Export it again, or remove its pair.")
    return text
