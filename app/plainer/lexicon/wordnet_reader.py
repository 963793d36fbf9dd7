"""nltk's WordNet reader, made to start at once and to read the `wn` package's files where they lie.

nltk indexes every lemma on starting, which takes seconds and much memory, and then seeks by byte offset,
which CRLF line ends defeat. WordNet's files are sorted, so a binary search serves for both.
"""

import io
import mmap
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_BLOCK = 4096
_LONGEST_KEY = 80


class Entry(NamedTuple):
    """One sense of a lemma, as the sense index has it."""

    number: int
    offset: int
    uses: int


class SortedFile:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._bytes = data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._starts = [data.rfind(b"\n", 0, block) + 1 for block in range(0, len(data), _BLOCK)]
        self._openings = [data[start : start + _LONGEST_KEY] for start in self._starts]
        self._starts.append(len(data))

    def lines_starting(self, prefix: str) -> Iterator[str]:
        data, wanted = self._bytes, prefix.encode(errors="replace")
        block = bisect_left(self._openings, wanted)
        low, high = self._starts[max(block - 1, 0)], self._starts[block] + len(wanted)
        start = data.find(b"\n" + wanted, low, high) + 1 if block else 0
        while data[start : start + len(wanted)] == wanted:
            end = data.find(b"\n", start) + 1 or len(data)
            yield data[start:end].decode()
            start = end


class SenseIndex:
    """Stands in for nltk's table of lemma, then part of speech, then offsets."""

    def __init__(self, path: Path) -> None:
        self._file = SortedFile(path)
        self.entries = lru_cache(maxsize=20_000)(self._entries)

    def __contains__(self, lemma: str) -> bool:
        return bool(self.entries(lemma))

    def __getitem__(self, lemma: str) -> dict[str, list[int]]:
        offsets = {pos: [entry.offset for entry in found] for pos, found in self.entries(lemma).items()}
        return offsets | ({"s": offsets["a"]} if "a" in offsets else {})

    def _entries(self, lemma: str) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for line in self._file.lines_starting(f"{lemma}%"):
            key, offset, number, uses = line.split()
            pos = _SENSE_KEY_TYPES[key[key.index("%") + 1]]
            found.setdefault(pos, []).append(Entry(int(number), int(offset), int(uses)))
        return {pos: sorted(entries) for pos, entries in found.items()}


class LazyReader(WordNetCorpusReader):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.index = SenseIndex(folder / "index.sense")
        self._data = {pos: SortedFile(folder / f"data.{suffix}") for pos, suffix in _SUFFIXES.items()}
        self._parsed = lru_cache(maxsize=4000)(self._parse)
        if str(folder) not in nltk.data.path:  # nltk reads only from the folders listed there.
            nltk.data.path.append(str(folder))
        warnings.filterwarnings("ignore", "The multilingual functions are not available")
        super().__init__(str(folder), None)

    def open(self, file: str) -> io.StringIO:
        # nltk's own refuses hard links, which uv makes.
        return io.StringIO((self._folder / file).read_text(encoding="utf-8"))

    def synset_from_pos_and_offset(self, pos: str, offset: int) -> Any:
        return self._parsed("a" if pos == "s" else pos, offset)

    def offsets(self, pos: str) -> Iterator[int]:
        return (int(line[:8]) for digit in "01" for line in self._data[pos].lines_starting(digit))

    def base_forms(self, word: str, pos: str) -> list[str]:
        return list(self._morphy(word, pos))

    def map_wn(self, version: str = "wordnet") -> None:
        """This is WordNet 3.0, so there is nothing to map."""

    def _scan_satellites(self) -> None:
        """nltk needs them only to number its names for synsets, which Plainer does not use."""

    def _load_lemma_pos_offset_map(self) -> None:
        self._lemma_pos_offset_map = self.index

    def _parse(self, pos: str, offset: int) -> Any:
        (line,) = self._data[pos].lines_starting(f"{offset:08d} ")
        return self._synset_from_pos_and_line(pos, line)
