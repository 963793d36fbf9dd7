"""How much text Plainer takes."""

from plainer.errors import InputError

MAX_CHARACTERS = 1_000_000


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"This text has {len(text):,} characters, and Plainer takes at most {MAX_CHARACTERS:,}. "
            "Divide it into shorter articles."
        )
