"""What the kernel knows of the displays and touch panels that are attached."""

import re
from pathlib import Path
from typing import NamedTuple

from hw.pi import read_attribute, system_path

# Event codes, as an input device's modalias spells them.
BTN_TOUCH = "14A"
BTN_TOOL_FINGER = "145"
ABS_X = "0"
ABS_MT_SLOT = "2F"
KEYS_AND_AXES = re.compile(r"-e[\dA-F,]*k([\dA-F,]*)r[\dA-F,]*a([\dA-F,]*)m")


class TouchPanel(NamedTuple):
    name: str
    multitouch: bool


def touch_panels() -> list[TouchPanel]:
    panels = []
    for device in sorted(system_path("/sys/class/input").glob("input*")):
        if found := KEYS_AND_AXES.search(read_attribute(device / "modalias")):
            keys, axes = (codes.split(",") for codes in found.groups())
            is_trackpad = BTN_TOOL_FINGER in keys
            if BTN_TOUCH in keys and ABS_X in axes and not is_trackpad:
                panels.append(TouchPanel(read_attribute(device / "name"), ABS_MT_SLOT in axes))
    return panels


def has_display() -> bool:
    return bool(connected_displays() or spi_screen())


def connected_displays() -> list[str]:
    """Names such as "HDMI-A-1" and "DSI-1"."""
    return [
        status.parent.name.partition("-")[2]
        for status in sorted(system_path("/sys/class/drm").glob("card*-*/status"))
        if read_attribute(status) == "connected"
    ]


def display_cards() -> list[Path]:
    """The /dev/dri/card* that have a display connected, those on SPI first."""
    cards = {
        status.parent.name.partition("-")[0]
        for status in system_path("/sys/class/drm").glob("card*-*/status")
        if read_attribute(status) == "connected"
    }
    in_order = sorted(cards, key=lambda card: (not is_spi_card(card), card))
    return [system_path("/dev/dri") / card for card in in_order]


def is_spi_card(name: str) -> bool:
    return _on_spi(system_path("/sys/class/drm") / name)


def spi_screen() -> Path | None:
    """The framebuffer of an SPI screen. Its number depends on whether HDMI is plugged in."""
    for entry in sorted(system_path("/sys/class/graphics").glob("fb[0-9]*")):
        is_fbtft = read_attribute(entry / "name").startswith("fb_")
        if is_fbtft or _on_spi(entry):
            return system_path("/dev") / entry.name
    return None


def _on_spi(entry: Path) -> bool:
    return (entry / "device/subsystem").resolve().name == "spi"
