"""A MAX7219 on SPI0. The chip cannot be read, so nothing tells whether one is there."""

from hw.matrix.frame import SIDE, lit, sixteenths
from hw.part import PartError, no_access

DEVICE = "/dev/spidev0.0"
BUS_HZ = 1_000_000
"""luma's own 8 MHz is too fast for jumper wires at 3.3 V."""


class Max7219:
    """Uses luma's bus and register names but not its device class, which sets the chip up only
    once, loads Pillow, and leaves an exit hook behind at each reconnection."""

    name = f"MAX7219 on {DEVICE}"
    refresh_seconds = 2.0

    def open(self) -> None:
        try:
            from luma.core.error import DeviceNotFoundError
            from luma.core.interface.serial import noop, spi
            from luma.led_matrix.const import max7219
        except ImportError as error:
            raise PartError("luma is missing: run `pip install luma.led_matrix`.") from error
        self._registers = max7219
        try:
            # Without noop(), luma claims GPIO 24 and 25 for lines that this chip does not have.
            self._bus = spi(port=0, device=0, gpio=noop(), bus_speed_hz=BUS_HZ)
        except ImportError as error:
            raise PartError("spidev is missing: run `sudo apt install python3-spidev`.") from error
        except DeviceNotFoundError as error:
            raise PartError(
                f"There is no {DEVICE}: run `sudo raspi-config nonint do_spi 0` and reboot, "
                "unless an SPI screen has the bus."
            ) from error
        except PermissionError as error:
            raise no_access(DEVICE, "spi") from error

    def set_up(self) -> None:
        self._bus.data([self._registers.DISPLAYTEST, 0])
        self._bus.data([self._registers.DECODEMODE, 0])
        self._bus.data([self._registers.SCANLIMIT, SIDE - 1])

    def send(self, frame: bytes, brightness: int) -> None:
        columns = [0] * SIDE
        for x, y in lit(frame):
            columns[x] |= 1 << y
        for x, column in enumerate(columns):
            self._bus.data([self._registers.DIGIT_0 + x, column])
        self._bus.data([self._registers.INTENSITY, sixteenths(brightness)])
        # Last, so that the noise in a chip that was just powered is never shown.
        self._bus.data([self._registers.SHUTDOWN, int(any(columns))])

    def close(self) -> None:
        self._bus.cleanup()
