"""How the commands on records end: with their answer, or with one sentence and status 1."""

import os
import sys
from collections.abc import Callable


class RefusalError(Exception):
    """The message is the whole sentence."""


def give(answer: Callable[[], str]) -> int:
    try:
        text = answer()
    except RefusalError as error:
        print(error, file=sys.stderr)
        return 1
    try:
        # Records are UTF-8, whatever the terminal's locale is.
        sys.stdout.buffer.write(f"{text}\n".encode(errors="replace"))
        sys.stdout.flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"The output cannot be written ({error.strerror}).", file=sys.stderr)
        # Or Python would fail again, aloud, when it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
