"""From the lines of a config file to the parts on the table."""

from contextlib import closing

import pytest

from device.app.games import GAMES
from device.app.parts import matrix_driver, open_button, open_lamp, open_matrix
from device.config import load
from tests.hw.chips import FLAG, AdalightMatrix, eventually, frame_of
from tests.hw.computer import Clock, Computer
from tests.hw.pins import Switch, VirtualPins


@pytest.fixture
def config(tmp_path):
    def config(text):
        (tmp_path / "bongobox.toml").write_text(text)
        loaded, problems = load(tmp_path / "bongobox.toml", GAMES.config_sections)
        assert not problems
        return loaded

    return config


@pytest.fixture
def pins():
    return VirtualPins(Clock())


def test_the_button_is_wired_as_the_config_says(config, pins):
    presses = []
    wired = config('[button]\npin = 6\nwired_to = "3v3"')
    with closing(open_button(wired, pins, lambda *press: presses.append(press), pytest.fail)):
        Switch(pins, 6, to_ground=False).down()
    assert len(presses) == 1


def test_a_normally_closed_button_with_a_broken_wire_reads_as_down(config, pins):
    assert open_button(config('[button]\nnormally = "closed"'), pins, print, pytest.fail).down


def test_the_lamp_is_on_gpio_12_unless_there_is_none(config, pins):
    assert open_lamp(config('[lamp]\npin = "none"'), pins, pytest.fail) is None
    open_lamp(config(""), pins, pytest.fail).glow(True)
    assert pins.pin(12).state


def test_a_laptop_has_neither_and_that_is_no_fault(config):
    assert open_button(config(""), None, print, pytest.fail) is None
    assert open_lamp(config(""), None, pytest.fail) is None


def test_pins_that_something_else_holds_are_reported(config, pins):
    def busy(_):
        raise RuntimeError("GPIO busy")

    reports = []
    pins.pin = busy
    assert open_button(config(""), pins, print, reports.append) is None
    assert open_lamp(config(""), pins, reports.append) is None
    assert reports == [
        "The button on GPIO 5 cannot be used: GPIO busy.",
        "The lamp on GPIO 12 cannot be used: GPIO busy.",
    ]


@pytest.mark.parametrize(
    ("driver", "on_a_pi", "has_screen", "chosen"),
    [
        ("auto", False, True, "NoneType"),
        ("auto", False, False, "Terminal"),
        ("auto", True, True, "Auto"),
        ("auto", True, False, "Auto"),
        ("none", True, False, "NoneType"),
        ("terminal", True, True, "Terminal"),
        ("max7219", False, True, "Max7219"),
        ("ht16k33", False, True, "Ht16k33"),
    ],
)
def test_which_matrix_is_driven(config, tmp_path, monkeypatch, driver, on_a_pi, has_screen, chosen):
    computer = Computer(tmp_path, monkeypatch)
    if on_a_pi:
        computer.be_a_pi()
    found = matrix_driver(config(f'[matrix]\ndriver = "{driver}"'), has_screen=has_screen)
    assert type(found).__name__ == chosen


def test_every_matrix_key_reaches_the_leds(config, tmp_path):
    with AdalightMatrix(tmp_path / "usb", serpentine=True) as usb:
        wired = config(
            f'[matrix]\ndriver = "adalight"\nport = "{usb.port}"\nbaud = 500000\n'
            'wiring = "serpentine"\nrotate = 180\nmirror = true\nbrightness = 20'
        )
        with closing(open_matrix(wired, print, has_screen=True)) as matrix:
            matrix.show(frame_of(FLAG, (255, 0, 0)))
            eventually(lambda: usb.frame == frame_of(FLAG[::-1], (51, 0, 0)))
            assert usb.baud == 500_000
