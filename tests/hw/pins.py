"""gpiozero's mock pins on a virtual clock, and a switch to wire to one."""

from gpiozero.pins.mock import MockFactory, MockPin


class VirtualPin(MockPin):
    def _call_when_changed(self):
        self._last_change = self.factory.ticks()
        super()._call_when_changed()


class VirtualPins(MockFactory):
    """Stamps each edge with the time on `clock`, a function that gives seconds."""

    def __init__(self, clock):
        super().__init__(pin_class=VirtualPin)
        self.ticks = clock


class Switch:
    """The arcade switch on a mock pin. Make it after the Button, whose pull sets the level."""

    def __init__(self, pins, pin=5, *, to_ground=True, normally_closed=False):
        self.pin = pins.pin(pin)
        self._high_when_down = to_ground == normally_closed

    def down(self):
        self.move(True)

    def up(self):
        self.move(False)

    def move(self, down):
        if down == self._high_when_down:
            self.pin.drive_high()
        else:
            self.pin.drive_low()

    def move_unnoticed(self, down):
        """The level changes, but the edge is lost on its way."""
        self.pin._change_state(down == self._high_when_down)
