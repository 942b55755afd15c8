"""What the store holds, as the play loop sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from device.games.history import Person, Standing, Summary
from device.games.match import AnyMatch


@dataclass(frozen=True)
class Shelf:
    """Every list is newest first, except the standings, which start with the most wins."""

    memory: Mapping[str, Any] = field(default_factory=dict)
    """Preferences and whatever else outlives a restart without being a game, as JSON values."""
    unfinished: tuple[AnyMatch, ...] = ()
    people: tuple[Person, ...] = ()
    """Those who have a name, each with the badge that they had last."""
    standings: tuple[Standing, ...] = ()
    recent: tuple[tuple[str, Summary], ...] = ()
    """Finished games, with their ids."""
