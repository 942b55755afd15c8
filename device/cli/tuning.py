"""Settings of the interpreter and the C library that keep the box quick and small."""

import gc
import sys
from contextlib import suppress

SWITCH_SECONDS = 0.0001
"""A press passes through three threads, and each may wait this long for one that is drawing."""
_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 64 * 1024


def favour_the_button() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)


def settle_memory() -> None:
    """Call it once everything is imported."""
    import ctypes

    # A full collection stops every thread. This leaves it next to nothing to look through.
    gc.freeze()
    # Or glibc learns to keep large bitmaps on its heap, and cannot give their room back.
    with suppress(AttributeError):
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
