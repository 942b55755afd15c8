"""The lamp inside the button, switched through a transistor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hw.pins import pin_errors

if TYPE_CHECKING:
    from gpiozero import Factory


class Lamp:
    """On or off only: lgpio's PWM runs in software, and would flicker and drain the battery."""

    def __init__(self, pins: Factory, pin: int) -> None:
        self._on = False
        with pin_errors(f"The lamp on GPIO {pin}"):
            self._pin = pins.pin(pin)
            self._pin.output_with_state(False)

    def glow(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            self._pin.state = on

    def close(self) -> None:
        self.glow(False)
        self._pin.close()
