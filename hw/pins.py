"""Opens the GPIO header, as a gpiozero pin factory."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hw.part import PartError, no_access
from hw.pi import is_pi, system_path

if TYPE_CHECKING:
    from gpiozero import Factory

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def open_pins() -> Factory | None:
    """The header's pins, or None on a computer that has none.

    Call it before starting threads that use relative paths: lgpio changes directory for a moment.
    """
    asked = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if not (asked or is_pi() or "gpiozero" in sys.modules):
        return None
    from gpiozero import Device

    with pin_errors("The GPIO pins"):
        if Device.pin_factory is None:
            if asked == "lgpio" or (not asked and is_pi()):
                Device.pin_factory = _open_with_lgpio()
            elif asked:
                Device.ensure_pin_factory()
    return Device.pin_factory


@contextmanager
def pin_errors(what: str) -> Iterator[None]:
    """Turns a failure into a PartError. Each pin library has exceptions of its own."""
    try:
        yield
    except PartError:
        raise
    except Exception as error:
        raise PartError(f"{what} cannot be used: {error}.") from error


def _open_with_lgpio() -> Factory:
    """Never gpiozero's own choice, which falls back on libraries that see no edges on a Pi 5."""
    try:
        with _private_directory():
            from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        raise PartError("lgpio is missing: run `sudo apt install python3-lgpio`.") from error
    return LGPIOFactory(chip=_header_chip())


@contextmanager
def _private_directory() -> Iterator[None]:
    """On import lgpio changes to $LG_WD and opens a FIFO there, which no other process may share.

    Once open, the FIFO needs no name, so the directory can go.
    """
    import tempfile

    given = os.environ.get("LG_WD")
    home = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="bongobox-", dir=given) as private:
        os.environ["LG_WD"] = private
        try:
            yield
        finally:
            del os.environ["LG_WD"]
            if given is not None:
                os.environ["LG_WD"] = given
            os.chdir(home if os.access(home, os.X_OK) else "/")


def _header_chip() -> int:
    """The header's gpiochip by its label, because on a Pi 5 its number moves between kernels."""
    import lgpio

    refused = False
    for path in sorted(system_path("/dev").glob("gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            refused = True
            continue
        try:
            *_, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label in HEADER_LABELS:
            return number
    if refused:
        raise no_access("the GPIO pins", "gpio")
    raise PartError("No /dev/gpiochip* belongs to the Pi's header: use Raspberry Pi OS's kernel.")
