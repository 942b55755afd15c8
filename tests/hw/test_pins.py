from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hw.part import PartError
from hw.pi import is_pi
from hw.pins import open_pins
from tests.hw.computer import in_new_python

# What lgpio does on import and with its chips; the labels come from the made-up /dev.
LGPIO = """
import os, pathlib, hw.pi
os.chdir(os.environ.get("LG_WD", "."))
os.mkfifo(".lgd-nfy0")
fifo_in = os.getcwd()
SET_PULL_NONE, RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 128, 1, 2, 3
class error(Exception): pass
def _label(chip): return (hw.pi.ROOT / f"dev/gpiochip{chip}").read_text().strip()
def gpiochip_open(chip):
    if _label(chip) == "forbidden": raise error("can not open gpiochip")
    return chip
def gpio_get_chip_info(handle): return [0, 54, f"gpiochip{handle}", _label(handle)]
def gpiochip_close(handle): pass
"""
WITH_LGPIO = {"GPIOZERO_PIN_FACTORY": "lgpio"}


@pytest.fixture(autouse=True)
def no_factory_yet(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)


@pytest.fixture
def pi_with(computer, monkeypatch):
    """Makes a Pi with gpiochips of the given labels."""

    def label_of(path):
        if (label := path.read_text().strip()) == "forbidden":
            raise PermissionError
        return label

    def make(labels):
        computer.be_a_pi()
        for number, label in labels.items():
            computer.put(f"/dev/gpiochip{number}", label)

    monkeypatch.setattr("hw.gpiod_pins.label_of", label_of)
    return make


def opened_beside_lgpio(computer, then, lgpio=LGPIO, **environment):
    computer.put("/lib/lgpio.py", lgpio)
    return in_new_python(
        f"""
import os, pathlib, hw.pi, hw.pins, hw.part
hw.pi.ROOT = pathlib.Path({str(computer.root)!r})
sys.path.insert(0, str(hw.pi.ROOT / "lib"))
try:
    pins = hw.pins.open_pins()
    import lgpio
    print({then})
except hw.part.PartError as error:
    print(error)
""",
        cwd=computer.root,
        **environment,
    )


def test_a_pi_is_known_by_its_model(computer):
    assert not is_pi()
    computer.put("/proc/device-tree/model", b"Pine64 RockPro64\0")
    assert not is_pi()
    computer.be_a_pi()
    assert is_pi()


def test_a_laptop_has_no_pins_and_imports_nothing_heavy(computer):
    loaded = in_new_python(f"""
import pathlib, hw.pi, hw.pins, hw.button, hw.lamp, hw.terminal, hw.power, hw.watchdog
import hw.calibration
import hw.matrix.worker, hw.matrix.auto, hw.matrix.adalight, hw.matrix.terminal, device.app.parts
hw.pi.ROOT = pathlib.Path({str(computer.root)!r})
heavy = {{"pygame", "gpiozero", "gpiod", "spidev", "serial", "smbus2", "numpy", "PIL"}}
print(hw.pins.open_pins(), *heavy & set(sys.modules))
""")
    assert loaded == "None"


def test_a_factory_that_is_already_set_is_used(computer):
    computer.be_a_pi()
    Device.pin_factory = given = MockFactory()
    assert open_pins() is given


def test_the_environment_chooses_the_factory(computer, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert isinstance(open_pins(), MockFactory)


def test_a_misspelt_factory_is_named(computer, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mokc")
    with pytest.raises(PartError, match="mokc"):
        open_pins()


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c20"}, 0),
        ({10: "forbidden", 15: "pinctrl-rp1"}, 15),
        ({0: "raspberrypi-exp-gpio", 1: "pinctrl-bcm2711"}, 1),
        ({0: "pinctrl-bcm2835"}, 0),
    ],
)
def test_the_header_is_found_by_its_label_whatever_its_number(pi_with, labels, header):
    pi_with(labels)
    assert open_pins().path.name == f"gpiochip{header}"


@pytest.mark.parametrize("chip", ["pcf8574", "/dev/gpiochip2"])
def test_the_config_names_another_chip_by_label_or_path(pi_with, chip):
    pi_with({0: "pinctrl-bcm2835", 2: "pcf8574"})
    assert open_pins(chip).path.name == "gpiochip2"


@pytest.mark.parametrize(
    ("labels", "chip", "cure"),
    [
        ({0: "forbidden"}, "", "sudo adduser $USER gpio"),
        ({}, "", "use Raspberry Pi OS's kernel"),
        ({0: "pinctrl-rp2"}, "", 'header: set [gpio] chip to "pinctrl-rp2"'),
        ({0: "pinctrl-rp1"}, "rp1", 'is "rp1": set [gpio] chip to "pinctrl-rp1"'),
    ],
    ids=["no group", "no chip", "a Pi of the future", "a wrong label"],
)
def test_a_pi_whose_pins_fail_says_why_and_simulates_nothing(pi_with, labels, chip, cure):
    pi_with(labels)
    with pytest.raises(PartError) as raised:
        open_pins(chip)
    assert cure in str(raised.value)


def test_lgpio_stands_in_for_a_gpiod_that_is_too_old(computer, pi_with):
    pi_with({10: "forbidden", 15: "pinctrl-rp1"})
    computer.put("/lib/gpiod.py")
    assert opened_beside_lgpio(computer, "pins.chip") == "15"


def test_lgpio_gets_a_folder_of_its_own_and_leaves_no_trace(computer, pi_with):
    pi_with({0: "pinctrl-rp1"})
    run = computer.put("/run/bongobox/.lgd-nfy0", "the service's").parent
    said = opened_beside_lgpio(
        computer,
        "os.getcwd(), os.environ['LG_WD'], lgpio.fifo_in, sep='\\n'",
        LG_WD=str(run),
        **WITH_LGPIO,
    )
    cwd, given, private = map(Path, said.splitlines())
    assert (cwd, given, private.parent) == (computer.root, run, run)
    assert [path.name for path in run.iterdir()] == [".lgd-nfy0"]


@pytest.mark.parametrize(
    ("lgpio", "cure"),
    [("raise ImportError", "sudo apt install python3-lgpio"), ("", "The GPIO pins cannot be used")],
    ids=["no lgpio", "the empty lgpio of PyPI"],
)
def test_an_lgpio_that_is_asked_for_and_fails_says_why(computer, pi_with, lgpio, cure):
    pi_with({0: "pinctrl-rp1"})
    assert cure in opened_beside_lgpio(computer, "pins", lgpio, **WITH_LGPIO)
