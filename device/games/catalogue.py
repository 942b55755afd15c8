"""The games that a record can name."""

from typing import Any

from device.games.rules import Rules
from device.games.tambuzi.record import TAMBUZI
from device.games.zombee.record import ZOMBEE

_ALL: tuple[Rules[Any, Any], ...] = (TAMBUZI, ZOMBEE)

GAMES = {rules.name: rules for rules in _ALL}
