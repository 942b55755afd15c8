"""Outlives the X server. Left to itself, Xlib ends the process when its connection breaks."""

import atexit
import ctypes
import os
from contextlib import suppress

import pygame

_lost = False


def lost() -> bool:
    """From then on SDL's video must stay as it is: closing it would wake Xlib's exit after all."""
    return _lost


def outlive_the_server() -> None:
    """Call it once a window is open. With a libX11 older than 1.7 it does nothing."""
    capsule = pygame.display.get_wm_info().get("display")
    if pygame.display.get_driver() != "x11" or capsule is None:
        return
    unwrap = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    display = unwrap(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"display")
    with suppress(OSError, AttributeError):
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XSetIOErrorExitHandler(ctypes.c_void_p(display), _CARRY_ON, None)
        xlib.XSetIOErrorHandler(_CARRY_ON)


def _carry_on(_display: int) -> int:
    global _lost
    if not _lost:
        # By then all is saved, and only pygame's own exit hook is left, which closes the video.
        atexit.register(os._exit, 0)
    _lost = True
    return 0


_CARRY_ON = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(_carry_on)
