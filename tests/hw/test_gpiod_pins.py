"""The pin factory, on a model of the kernel's side of a line. tests/guest has the real kernel."""

import os
import time
from queue import SimpleQueue

import gpiod
import pytest
from gpiod.line import Bias, Direction, Edge, Value

from hw.button import SPIKE, Button
from hw.gpiod_pins import GpiodFactory
from hw.lamp import Lamp
from hw.part import PartError

EdgeType = gpiod.EdgeEvent.Type


class Line:
    def __init__(self, config):
        self.fd, self._ring = os.pipe()
        self.high, self.released = True, False
        self._batches = SimpleQueue()
        self.reconfigure_lines(config)

    def __bool__(self):
        return not self.released

    def reconfigure_lines(self, config):
        (self.settings,) = config.values()
        if self.settings.direction is Direction.OUTPUT:
            self.high = self.settings.output_value is Value.ACTIVE

    def get_value(self, _):
        return Value.ACTIVE if self.high else Value.INACTIVE

    def set_value(self, _, value):
        self.high = value is Value.ACTIVE

    def read_edge_events(self):
        os.read(self.fd, 1)
        return self._batches.get()

    def release(self):
        self.released = True
        os.close(self.fd)
        os.close(self._ring)

    def has_had(self, *batches, ends_high):
        """Each batch is what one read finds: a list of (seconds, whether the edge rose)."""
        assert self.settings.edge_detection is Edge.BOTH
        self.high = ends_high
        for batch in batches:
            self._batches.put([edge(at, rose) for at, rose in batch])
        os.write(self._ring, bytes(len(batches)))


def edge(at, rose):
    kind = EdgeType.RISING_EDGE if rose else EdgeType.FALLING_EDGE
    return gpiod.EdgeEvent(kind.value, round(at * 1e9), 5, 0, 0)


@pytest.fixture
def lines(monkeypatch):
    requested = {}

    def request_lines(path, config, consumer):
        (number,) = config
        requested[number] = Line(config)
        return requested[number]

    monkeypatch.setattr(gpiod, "request_lines", request_lines)
    return requested


@pytest.fixture
def pins(lines, monkeypatch):
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xB03114)
    with GpiodFactory("/dev/gpiochip0") as factory:
        yield factory


def button_on(pins, pin=5, pull_up=True, on_press=None):
    return Button(pins, pin, pull_up=pull_up, normally_closed=False, on_press=on_press)


@pytest.mark.parametrize(
    ("batches", "ends_high", "reported"),
    [
        ([[(1, False)]], False, [(1, False)]),
        ([[(1, False), (1 + SPIKE / 2, True)]], True, []),
        ([[(1, False)], [(1 + SPIKE / 2, True)]], True, []),
        ([[(1, False)]], True, []),
        ([[(1, True)]], False, [(1, False)]),
        ([[(1, False), (1.00001, True)], [(1.00002, False)]], False, [(1.00002, False)]),
        ([[(1, False), (1.05, True)]], True, [(1, False), (1.05, True)]),
        ([[(1, False), (1.5, True), (1.50001, False)]], False, [(1, False)]),
    ],
    ids=[
        "a clean edge",
        "a spike",
        "a spike across two reads",
        "a spike with one edge lost",
        "an edge that the kernel read too early",
        "chatter",
        "a whole tap while the thread was kept waiting",
        "a spike while the button is down",
    ],
)
def test_only_a_level_that_holds_is_reported(pins, lines, batches, ends_high, reported):
    changes = []

    def changed(at, level):
        changes.append((at, level))

    pin = pins.pin(5)
    pin.bounce, pin.when_changed = SPIKE, changed
    lines[5].has_had(*batches, ends_high=ends_high)
    while not lines[5]._batches.empty():
        time.sleep(0)
    pin.close()
    assert changes == reported


def test_a_press_is_dated_by_the_kernel(pins, lines):
    presses = SimpleQueue()
    button = button_on(pins, on_press=lambda at, held: presses.put((at, held())))
    assert lines[5].settings.bias is Bias.PULL_UP
    at = time.monotonic() - 2
    lines[5].has_had([(at, False)], ends_high=False)
    assert presses.get(timeout=10) == (pytest.approx(at, abs=0.5), True)
    button.close()
    assert lines[5].released


def test_the_lamp_starts_dark_and_gives_its_pin_back_as_an_input(pins, lines):
    lamp = Lamp(pins, 12, pytest.fail)
    assert (lines[12].settings.direction, lines[12].high) == (Direction.OUTPUT, False)
    lamp.glow(True)
    assert lines[12].high
    lamp.close()
    assert (lines[12].settings.direction, lines[12].released) == (Direction.INPUT, True)


def test_a_pin_with_a_resistor_on_the_board_cannot_be_pulled_down(pins):
    with pytest.raises(PartError, match="physical pull-up"):
        button_on(pins, pin=2, pull_up=False)
