"""Who holds which record. There is one for everybody who has finished a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from device.match.history import Person, Standing

GAMES_PLAYED = ""
"""In the place of a feat's name: the one record that belongs to no game."""


@dataclass(frozen=True)
class Feat:
    name: str
    holders: tuple[Person, ...]
    """All who tie."""
    count: int
    rising: bool = False
    """For a player who leads in nothing yet: where they come nearest to the lead."""


def feats(standings: Sequence[Standing], names: Sequence[str]) -> tuple[Feat, ...]:
    counts = {each.person: {**each.feats, GAMES_PLAYED: each.games} for each in standings}
    best = {
        name: most
        for name in (*names, GAMES_PLAYED)
        if (most := max((own.get(name, 0) for own in counts.values()), default=0)) > 0
    }
    held = [
        Feat(name, tuple(person for person, own in counts.items() if own.get(name) == most), most)
        for name, most in best.items()
    ]
    rising = [
        Feat(name, (person,), own.get(name, 0), rising=True)
        for person, own in counts.items()
        if best and not any(person in feat.holders for feat in held)
        for name in [max(best, key=lambda name: own.get(name, 0) / best[name])]
    ]
    return (*held, *rising)
