"""The worker's order of doing things, with a driver whose wire the test holds up."""

from queue import SimpleQueue

import pytest

from hw.matrix import worker
from hw.matrix.frame import DARK

ONE, TWO, THREE = (bytes([shade]) * 192 for shade in (1, 2, 3))


class SlowWire:
    name = "slow matrix"
    refresh_seconds = None

    def __init__(self):
        self._sent, self._through = SimpleQueue(), SimpleQueue()

    def set_up(self):
        pass

    open = close = set_up

    def send(self, frame, brightness):
        self._sent.put(frame)
        if error := self._through.get(timeout=10):
            raise error

    def on_the_wire(self):
        return self._sent.get(timeout=10)

    def let_through(self, error=None):
        self._through.put(error)


@pytest.fixture
def wire():
    return SlowWire()


@pytest.fixture
def matrix(wire, reports, hurried):
    matrix = worker.Matrix(wire, reports.append)
    assert wire.on_the_wire() == DARK
    yield matrix
    for _ in range(99):
        wire.let_through()
    matrix.close()


def test_only_the_newest_frame_follows_the_one_on_the_wire(wire, matrix):
    for frame in (ONE, TWO, THREE):
        matrix.show(frame)
    wire.let_through()
    assert wire.on_the_wire() == THREE


def test_a_press_waits_for_no_refresh_but_the_one_on_the_wire(wire, matrix):
    wire.refresh_seconds = 0
    wire.let_through()
    assert wire.on_the_wire() == DARK
    matrix.show(ONE)
    wire.let_through()
    assert wire.on_the_wire() == ONE


def test_any_error_is_reported_once_however_often_it_comes(wire, matrix, reports):
    for _ in range(3):
        wire.let_through(RuntimeError("no luck"))
        wire.on_the_wire()
    matrix.show(ONE)
    wire.let_through()
    assert wire.on_the_wire() == ONE
    assert reports == ["The slow matrix stopped working: no luck.", None]


def test_closing_does_not_wait_for_a_wire_that_hangs(wire, matrix, reports, monkeypatch):
    monkeypatch.setattr(worker, "CLOSING_SECONDS", 0.01)
    matrix.close()
    wire.let_through()
    assert (wire.on_the_wire(), reports) == (DARK, [])
