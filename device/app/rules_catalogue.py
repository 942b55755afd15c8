"""The games that a record can name."""

from typing import Any

from device.games.tambuzi.rules.record import TAMBUZI
from device.games.zombee.rules.record import ZOMBEE
from device.match.rules import Rules

_ALL: tuple[Rules[Any, Any], ...] = (TAMBUZI, ZOMBEE)

GAMES = {rules.name: rules for rules in _ALL}
