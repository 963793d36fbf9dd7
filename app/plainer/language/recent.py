"""Remembers work done on sentences, so that only those that changed are done again."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from threading import Lock
from typing import Generic, TypeVar

Result = TypeVar("Result")
REMEMBERED = 5_000


class RecentResults(Generic[Result]):
    """A least-recently-used cache that computes its misses together, and grows to hold a whole article."""

    def __init__(self, compute: Callable[[list[str]], Iterable[Result]]) -> None:
        self._compute = compute
        self._results: dict[str, Result] = {}
        self._room = REMEMBERED
        self._turn = Lock()

    def make_room(self, sentences: int) -> None:
        self._room = max(self._room, sentences + REMEMBERED // 10)

    def of(self, sentences: Sequence[str]) -> list[Result]:
        self.make_room(len(sentences))
        with self._turn:
            found = {
                sentence: self._results.pop(sentence) for sentence in sentences if sentence in self._results
            }
            self._results.update(found)
        if new := list(dict.fromkeys(sentence for sentence in sentences if sentence not in found)):
            found.update(zip(new, self._compute(new), strict=True))
            with self._turn:
                self._results.update(found)
                for oldest in list(islice(self._results, max(0, len(self._results) - self._room))):
                    del self._results[oldest]
        return [found[sentence] for sentence in sentences]
