"""Judges how long a piece of work has still to run, from how fast it has gone."""

SECONDS_TO_JUDGE = 3


class TimeLeft:
    """It starts again when the total changes, since that is another kind of work at another pace."""

    def __init__(self) -> None:
        self._total = self._first_done = self._last_done = 0
        self._first_time = self._last_time = 0.0

    def in_words(self, done: int, total: int, now: float) -> str:
        """Such as "about 2 minutes", or nothing while it is too soon to tell. `now` is in seconds."""
        if total != self._total or done < self._last_done:
            self._total, self._first_done, self._first_time, self._last_done = total, done, now, done
        if done > self._last_done:
            self._last_done, self._last_time = done, now
        if done == self._first_done or self._last_time - self._first_time < SECONDS_TO_JUDGE:
            return ""
        seconds = (self._last_time - self._first_time) / (done - self._first_done) * (total - done)
        if seconds < 8:
            return "a few seconds"
        if seconds < 55:
            return f"about {max(round(seconds / 10), 1) * 10} seconds"
        return "about a minute" if seconds < 90 else f"about {round(seconds / 60)} minutes"
