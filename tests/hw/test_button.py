import gc
import random

import pytest

from hw.button import Button
from hw.lamp import Lamp
from hw.part import PartError
from tests.hw.computer import Clock
from tests.hw.pins import Switch, VirtualPins


class Table:
    """A button on a mock pin, and a hand."""

    def __init__(self, *, to_ground=True, normally_closed=False):
        self.clock = Clock()
        self.pins = VirtualPins(self.clock)
        self.presses = []
        self.wiring = {"pull_up": to_ground, "normally_closed": normally_closed}
        self.button = Button(self.pins, 5, **self.wiring, on_press=self.hear, clock=self.clock)
        self.switch = Switch(self.pins, to_ground=to_ground, normally_closed=normally_closed)

    def hear(self, at, held):
        self.presses.append(at)
        self.held = held

    def wait(self, seconds):
        self.clock.now += seconds

    def move(self, down, then=0.0, bounces=()):
        """`bounces` are the later edges of the chatter, in seconds after the first."""
        start = self.clock.now
        self.switch.move(down)
        for number, after in enumerate(bounces):
            self.clock.now = start + after
            self.switch.move(down == bool(number % 2))
        self.clock.now = start + then


def chatter(chance):
    return sorted(chance.uniform(0, 0.020) for _ in range(2 * chance.randint(0, 5)))


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("to_ground", [True, False])
@pytest.mark.parametrize("normally_closed", [True, False])
def test_a_press_counts_at_its_first_edge_however_it_is_wired(to_ground, normally_closed):
    table = Table(to_ground=to_ground, normally_closed=normally_closed)
    table.move(False, then=1)
    table.switch.down()
    assert table.presses == [table.clock.now]
    assert table.switch.pin.pull == ("up" if to_ground else "down")
    assert table.switch.pin.bounce <= 0.001


@pytest.mark.parametrize(
    ("period", "strokes"), [(0.125, (0.025, 0.085)), (0.5, (0.025, 0.4)), (3, (0.9, 2.5))]
)
def test_a_thousand_chattering_presses_are_a_thousand_presses(table, period, strokes):
    chance = random.Random(1)
    made = []
    for _ in range(1000):
        stroke = chance.uniform(*strokes)
        made.append(table.clock.now)
        table.move(True, then=stroke, bounces=chatter(chance))
        table.move(False, then=period - stroke, bounces=chatter(chance))
    assert table.presses == made


def test_one_late_bounce_on_opening_is_no_press(table):
    table.move(True, then=0.3)
    table.move(False, then=1, bounces=[0.019, 0.020])
    assert len(table.presses) == 1


def test_a_switch_that_fires_again_after_80_ms_gives_one_press(table):
    for _ in range(8):
        table.move(True, then=0.03)
        table.move(False, then=0.05)
        table.move(True, then=0.005)
        table.move(False, then=0.04)
    assert len(table.presses) == 8


def test_a_button_stuck_at_start_does_nothing_until_it_is_freed_and_pressed():
    table = Table(normally_closed=True)
    assert table.button.down
    table.wait(0.2)
    table.move(False, then=0.1, bounces=[0.004, 0.009])
    table.move(True, then=5)
    table.move(False, then=0.2)
    assert table.presses == []
    table.move(True)
    assert len(table.presses) == 1


def test_a_leaning_toddler_who_wobbles_makes_one_long_press(table):
    table.move(True, then=1.5)
    for _ in range(5):
        table.move(False, then=0.12)
        assert table.held()
        table.move(True, then=0.3)
    table.move(False, then=0.16)
    assert not table.held()
    assert len(table.presses) == 1


def test_a_press_is_held_through_its_chatter_and_until_it_is_let_go(table):
    table.move(True, then=0.002)
    table.move(False, then=0.002)
    assert table.held()
    table.move(True, then=0.5)
    assert table.held()
    table.move(False, then=0.02)
    assert not table.held()


def test_the_next_press_does_not_pass_for_a_hold_of_the_last(table):
    table.move(True, then=0.1)
    first = table.held
    table.move(False, then=0.1)
    table.move(True)
    assert (first(), table.held()) == (False, True)


def test_a_lost_release_neither_makes_a_hold_nor_eats_the_next_press(table):
    table.move(True, then=0.1)
    table.switch.move_unnoticed(False)
    table.wait(3)
    assert not table.held()
    table.move(True)
    assert len(table.presses) == 2


def test_a_lost_press_does_not_eat_the_quick_ones_after_it(table):
    table.move(True, then=0.1)
    table.move(False, then=10)
    table.switch.move_unnoticed(True)
    table.move(False, then=0.06)
    for _ in range(3):
        table.move(True, then=0.06)
        table.move(False, then=0.065)
    assert len(table.presses) == 4


@pytest.mark.parametrize(("stamped_ago", "dated_ago"), [(0.04, 0.04), (-1.7e9, 0), (900, 0)])
def test_a_press_is_dated_by_its_edge_unless_the_stamp_is_absurd(table, stamped_ago, dated_ago):
    table.switch.pin.when_changed(table.clock.now - stamped_ago, 0)
    assert table.presses == [pytest.approx(table.clock.now - dated_ago, abs=1e-9)]


def test_the_chatter_of_the_last_press_is_measured(table):
    table.move(True, then=0.2, bounces=[0.001, 0.003, 0.004, 0.007])
    table.move(False, then=0.2, bounces=[0.01, 0.018])
    assert table.button.chatter == pytest.approx(0.007)
    table.move(True)
    assert table.button.chatter == 0


def test_an_error_in_one_press_never_reaches_the_pin_library(caplog):
    clock = Clock()
    pins = VirtualPins(clock)
    button = Button(pins, 5, pull_up=True, normally_closed=False, on_press=lambda *_: 1 / 0)
    Switch(pins).down()
    button.close()
    assert "ZeroDivisionError" in caplog.text


def test_the_button_outlives_a_garbage_collection_but_not_closing(table):
    gc.collect(0)
    table.move(True, then=0.2)
    table.button.close()
    assert not table.held()
    table.move(False, then=0.2)
    table.move(True)
    assert len(table.presses) == 1


def test_a_pin_that_cannot_be_pulled_down_is_named(table):
    with pytest.raises(PartError, match=r"button on GPIO 2 .* fixed pull"):
        Button(table.pins, 2, pull_up=False, normally_closed=False, on_press=table.hear)


def test_the_lamp_starts_dark_is_switched_and_ends_dark(table):
    lamp = Lamp(table.pins, 12, print)
    lamp.glow(True)
    lamp.glow(True)
    lamp.close()
    assert [change.state for change in table.pins.pin(12).states] == [False, True, False]
