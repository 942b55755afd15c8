"""The baseline: a gpiozero callback on lgpio, which draws on the matrix with luma."""

import signal
from itertools import cycle

from gpiozero import Button
from gpiozero.pins.lgpio import LGPIOFactory
from luma.core.interface.serial import noop, spi
from luma.core.render import canvas
from luma.led_matrix.device import max7219

matrix = max7219(spi(gpio=noop(), bus_speed_hz=1_000_000))
corners = cycle((1, 5))


def draw():
    corner = next(corners)
    with canvas(matrix) as picture:
        picture.rectangle((corner, corner, corner + 1, corner + 1), fill="white")


button = Button(5, pin_factory=LGPIOFactory(chip=0))
button.when_pressed = draw
print("ready", flush=True)
signal.pause()
