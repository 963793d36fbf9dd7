"""Writes a sentence again with the tuned Llama: its likeliest wording first, and then others."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from plainer import paths
from plainer.errors import ModelError, reading_bundled
from plainer.lexicon.arrays import FloatArray
from plainer.networks.sentence_guesses import guess_ahead
from plainer.networks.sentence_network import POSITIONS, SentenceNetwork
from plainer.networks.sentence_prompt import END, OPENING, Request, prompt
from plainer.networks.sentence_steering import Steering
from plainer.networks.sentence_weights import TOKENIZER
from plainer.networks.written import WritingCancelled, Written

MOST_SOURCE_TOKENS = 128
_MOST_CHARACTERS = 4000
_REMEMBERED = 64
_RIVALS = 4
_LEAST_RIVAL_LOG_CHANCE = -4.0
_LATENESS = 0.04
"""What each earlier token takes from a rival's log chance, since an early branch changes more."""


class _Step(NamedTuple):
    token: int
    log_chance: float
    rivals: tuple[tuple[int, float], ...] = ()
    """The next likeliest tokens, with their log chances."""


class SentenceModel:
    """For one thread. With no `adapter`, it has the shipped one, if there is one."""

    def __init__(self, folder: Path, adapter: Path | None = None, threads: int = 2) -> None:
        factors = read_adapter(adapter)
        try:
            self._network = SentenceNetwork(folder, factors, threads)
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        except MemoryError:
            raise
        except Exception as error:  # onnxruntime and tokenizers share no narrower base class.
            raise ModelError(
                f"The sentence model in {folder} is damaged, or memory ran out as it loaded. "
                "Close other programs, or else install it again."
            ) from error
        self._end = self._tokens(END, markup=True)[0]
        self._special = set(self._tokenizer.get_added_tokens_decoder())
        self._opening = self._tokens(OPENING, markup=True)
        self._network.read(self._opening, 0)
        self._last_read: tuple[list[int], FloatArray] | None = None
        self._likeliest: dict[Request, list[_Step]] = {}

    def write(
        self, request: Request, *, attempt: int = 0, cancelled: Callable[[], bool] = lambda: False
    ) -> Written | None:
        """Attempt 0 takes the likeliest token at each step. Each later one leaves it at another place.

        Gives nothing for a sentence that is too long, an answer that rambles, or if no likely branch is left.
        """
        self._network.resume()
        if cancelled():
            raise WritingCancelled
        if (encoded := self._encode(request)) is None:
            return None
        asked, source = encoded
        steering = Steering(request, self._tokens, self._tokenizer.decode)
        if request not in self._likeliest:
            twins = (steps for each, steps in self._likeliest.items() if each.sentence == request.sentence)
            originals = [source, *([step.token for step in steps] for steps in twins)]
            self._likeliest[request] = self._go_on(asked, [], originals, steering, cancelled)
            if len(self._likeliest) > _REMEMBERED:
                del self._likeliest[next(iter(self._likeliest))]
        steps = self._likeliest[request]
        if attempt:
            branches = self._branches(steps)
            if attempt > len(branches):
                return None
            originals = [source, [step.token for step in steps]]
            steps = self._go_on(asked, branches[attempt - 1], originals, steering, cancelled)
        return self._written(steps, request)

    def interrupt(self) -> None:
        """From any thread: makes a `write` whose `cancelled` is now true stop without finishing its step."""
        self._network.interrupt()

    def _encode(self, request: Request) -> tuple[list[int], list[int]] | None:
        """The tokens of the prompt after its opening, and those of an answer that only copies."""
        fields, end, closing = prompt(request).removeprefix(OPENING).rpartition(END)
        if not request.sentence.strip() or len(fields) > _MOST_CHARACTERS:
            return None
        asked = self._tokens(fields) + self._tokens(end + closing, markup=True)
        source = [*self._tokens(" ".join(request.sentence.split())), self._end]
        if len(source) > MOST_SOURCE_TOKENS or len(self._opening) + len(asked) + len(source) > POSITIONS:
            return None
        return asked, source

    def _tokens(self, text: str, markup: bool = False) -> list[int]:
        self._tokenizer.encode_special_tokens = not markup
        # The tokenizer refuses half of a surrogate pair.
        return list(
            self._tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False).ids
        )

    def _go_on(
        self,
        asked: list[int],
        begun: list[_Step],
        originals: list[list[int]],
        steering: Steering,
        cancelled: Callable[[], bool],
    ) -> list[_Step]:
        start = len(self._opening) + len(asked)
        limit = min(most_tokens(len(originals[0])), POSITIONS - start)
        logits = self._read_prompt(asked)
        steps, read = list(begun) or [_likeliest(logits, steering, [])], 0
        while len(steps) < limit and steps[-1].token not in self._special:
            if cancelled():
                raise WritingCancelled
            tokens = [step.token for step in steps]
            guesses = guess_ahead(tokens, originals)[: limit - len(steps) - 1]
            guesses = [guess for guess in guesses if guess != self._end]
            rows = self._network.read(tokens[read:] + guesses, start + read, len(guesses) + 1)
            for row, guess in zip(rows, [*guesses, None], strict=True):
                steps.append(_likeliest(row, steering, steps))
                if steps[-1].token != guess:
                    break
            read = len(steps) - 1
        return steps

    def _read_prompt(self, asked: list[int]) -> FloatArray:
        if self._last_read is None or self._last_read[0] != asked:
            self._last_read = None
            self._last_read = asked, self._network.read(asked, len(self._opening))[0]
        return self._last_read[1]

    def _branches(self, steps: list[_Step]) -> list[list[_Step]]:
        """Openings that end in a rival token, most promising first, and one at most for each place."""
        branches = []
        for place, step in enumerate(steps):
            rivals = (_Step(*rival) for rival in step.rivals if self._differ(rival[0], step.token))
            if (rival := next(rivals, None)) and rival.log_chance > _LEAST_RIVAL_LOG_CHANCE:
                branches.append((rival.log_chance - _LATENESS * place, [*steps[:place], rival]))
        return [branch for _, branch in sorted(branches, key=lambda each: -each[0])]

    def _differ(self, token: int, other: int) -> bool:
        """Not so for two kinds of quotation mark, or for a word and its own first letters."""
        if not self._special.isdisjoint((token, other)):
            return False
        one, two = (self._tokenizer.decode([each]).strip().lower() for each in (token, other))
        has_force = any(character.isalnum() or character == "." for character in one + two)
        return has_force and not one.startswith(two) and not two.startswith(one)

    def _written(self, steps: list[_Step], request: Request) -> Written | None:
        text = self._tokenizer.decode([step.token for step in steps]).strip()
        is_garbled = "\N{REPLACEMENT CHARACTER}" in set(text) - set(request.sentence)
        if steps[-1].token != self._end or not text or is_garbled:
            return None
        chances = [step.log_chance for step in steps]
        return Written(text, sum(chances) / len(chances), min(chances))


def most_tokens(source_tokens: int) -> int:
    """An answer that is longer than this has lost its way."""
    return 2 * source_tokens + 12


def _likeliest(logits: FloatArray, steering: Steering, steps: list[_Step]) -> _Step:
    """The log chances are the model's own, whichever token the steering puts first."""
    shifted = logits - logits.max()
    chances = shifted - np.log(np.exp(shifted).sum())
    scores = steering.leaned(chances, [step.token for step in steps])
    leaders = np.argpartition(-scores, _RIVALS)[: _RIVALS + 1]
    first, *rivals = ((int(each), float(chances[each])) for each in leaders[np.argsort(-scores[leaders])])
    return _Step(*first, tuple(rivals))


def read_adapter(path: Path | None) -> dict[str, FloatArray]:
    shipped = paths.model("sentences") / "adapter.npz"
    if path is None and not shipped.exists():
        return {}
    with reading_bundled(path or shipped) as chosen, np.load(chosen) as factors:
        return dict(factors)
