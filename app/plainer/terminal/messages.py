"""What the commands say on standard error."""

import sys

BAD_INPUT = 2


def complain(message: str) -> None:
    print(f"plainer: {message}", file=sys.stderr)


def tell(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
