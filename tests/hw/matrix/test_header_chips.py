"""The MAX7219, the HT16K33, and finding out which one is there."""

import errno
import sys

import pytest

from hw.matrix.auto import Auto
from hw.matrix.ht16k33 import Ht16k33
from hw.matrix.max7219 import Max7219
from hw.part import PartError
from tests.hw.chips import FLAG, eventually, frame_of

both = pytest.mark.parametrize(("name", "driver"), [("max7219", Max7219), ("ht16k33", Ht16k33)])


@both
def test_scrambled_registers_heal(request, hurried, start, name, driver):
    chip = request.getfixturevalue(name)
    start(driver(), brightness=20).show(frame_of(FLAG))
    eventually(lambda: chip.picture == FLAG)
    chip.scramble()
    eventually(lambda: chip.picture == FLAG and chip.brightness == 3)


@both
def test_brightness_spans_the_chips_sixteen_steps(request, start, name, driver):
    chip = request.getfixturevalue(name)
    matrix = start(driver())
    for brightness, step in [(1, 0), (100, 15), (50, 8)]:
        matrix.adjust(0, False, brightness)
        eventually(lambda step=step: chip.brightness == step)


def test_the_max7219_runs_at_one_megahertz(max7219):
    Max7219().open()
    assert max7219.max_speed_hz == 1_000_000


@pytest.mark.parametrize(
    ("name", "driver", "refusal", "cure"),
    [
        ("max7219", Max7219, errno.ENOENT, "do_spi 0"),
        ("max7219", Max7219, errno.EACCES, "adduser .USER spi"),
        ("ht16k33", Ht16k33, errno.ENOENT, "do_i2c 0"),
        ("ht16k33", Ht16k33, errno.EACCES, "adduser .USER i2c"),
    ],
)
def test_a_bus_that_will_not_open_comes_with_its_cure(request, name, driver, refusal, cure):
    request.getfixturevalue(name).refusal = refusal
    with pytest.raises(PartError, match=cure):
        driver().open()


@pytest.mark.parametrize(
    ("module", "driver", "cure"),
    [
        ("spidev", Max7219, "apt install python3-spidev"),
        ("smbus2", Ht16k33, "pip install smbus2"),
    ],
)
def test_a_missing_library_comes_with_its_cure(monkeypatch, module, driver, cure):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(PartError, match=cure):
        driver().open()


@pytest.fixture
def spi_on(computer):
    computer.put("/dev/spidev0.0")


def test_auto_prefers_the_ht16k33_that_answers(spi_on, start, ht16k33, max7219):
    start(Auto(needed=True)).show(frame_of(FLAG))
    eventually(lambda: ht16k33.picture == FLAG)
    assert not max7219.is_open


def test_auto_drives_a_max7219_blind_until_an_ht16k33_turns_up(
    spi_on, hurried, start, ht16k33, max7219
):
    ht16k33.plugged_in = False
    start(Auto(needed=True)).show(frame_of(FLAG))
    eventually(lambda: max7219.picture == FLAG)
    ht16k33.plugged_in = True
    eventually(lambda: ht16k33.picture == FLAG)
    assert (max7219.is_open, ht16k33.open_buses) == (False, 1)


def test_a_loose_ht16k33_is_reported_once_and_comes_back(spi_on, hurried, start, ht16k33, reports):
    start(Auto(needed=False)).show(frame_of(FLAG))
    eventually(lambda: ht16k33.picture == FLAG)
    ht16k33.plugged_in = False
    eventually(lambda: reports)
    ht16k33.scramble()
    ht16k33.plugged_in = True
    eventually(lambda: len(reports) == 2)
    assert "HT16K33" in reports[0]
    assert (reports[1], ht16k33.picture, ht16k33.open_buses) == (None, FLAG, 1)


def test_finding_none_is_a_fault_only_in_a_box_with_no_screen(computer, ht16k33, max7219):
    ht16k33.plugged_in = False
    optional = Auto(needed=False)
    optional.open()
    optional.send(frame_of(FLAG), 50)
    assert (optional.found, max7219.is_open) == (None, False)
    with pytest.raises(PartError, match="No HT16K33 answers"):
        Auto(needed=True).open()
