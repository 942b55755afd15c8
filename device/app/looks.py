"""The look of each game, by its name."""

from device.games.tambuzi.screens.all import TAMBUZI
from device.games.zombee.screens.all import ZOMBEE

LOOKS = {"tambuzi": TAMBUZI, "zombee": ZOMBEE}
