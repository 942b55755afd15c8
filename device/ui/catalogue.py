"""The look of each game, by its name."""

from device.ui.tambuzi.look import TAMBUZI
from device.ui.zombee.look import ZOMBEE

LOOKS = {"tambuzi": TAMBUZI, "zombee": ZOMBEE}
