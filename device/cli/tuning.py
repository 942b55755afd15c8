"""Settings of the interpreter and the C library that keep the box quick and small."""

import ctypes
import gc
import sys
from contextlib import suppress

SWITCH_SECONDS = 0.0001
"""A press passes through three threads, and each may wait this long for one that is drawing."""
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES = 64 * 1024


def favour_the_button() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)


def keep_the_heap_small() -> None:
    """Call it before any thread starts. Left alone, glibc gives each a heap of its own, and learns
    to put bitmaps there, whose room it then cannot return to the system."""
    with suppress(AttributeError):
        configure = ctypes.CDLL(None).mallopt
        configure(_M_ARENA_MAX, 1)
        configure(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def pause_the_collector() -> None:
    """Importing makes many objects and next to no garbage."""
    gc.disable()


def resume_the_collector() -> None:
    """A full collection stops every thread, so it is spared all that start-up made."""
    gc.freeze()
    gc.enable()
