"""What an umbrella does for a slow child in Board: `python -m bench.umbrellas` prints it."""

import sys
from random import Random
from typing import Any, cast

from bench.tables import table
from device.config import Config
from device.engine.commands import Do
from device.engine.page import Context
from device.engine.settings import Settings
from device.games.tambuzi.pages import board_pace
from device.games.tambuzi.pages.board import BoardPage
from device.games.tambuzi.pages.board_scene import Spot, Wand
from device.games.tambuzi.rules import board, dance
from device.games.tambuzi.rules.pieces import SETUPS, Animal
from device.games.tambuzi.rules.record import TAMBUZI
from device.games.tambuzi.rules.state import Phase, Player

GAMES = 1_000
SEED = 1
REACTION = 0.8
"""The others' mean seconds from their turn beginning to their press."""
SLOWNESS = {1: 1.5, 2: 2.0, 3: 3.0}
"""For each umbrella, the child that it is meant for."""


class _Clock:
    """As much of a context as a game needs that is never saved or shown."""

    def __init__(self, chance: Random) -> None:
        self.now, self.chance, self.settings = 1.0, chance, Settings(Config(), {})

    def sound(self, _: Any) -> None:
        pass


def winner(reactions: list[float], umbrella: int, first: int, chance: Random) -> int:
    """A game on the real page. The first seat has the umbrella."""
    each, kinds = SETUPS[len(reactions)].kinds_each, tuple(Animal)
    players = tuple(
        Player("", kinds[seat * each : (seat + 1) * each], umbrella=0 if seat else umbrella)
        for seat in range(len(reactions))
    )
    clock = _Clock(chance)
    opening = dance.start(players, first, on_screen=True)
    page = BoardPage.practice(cast(Context, clock), TAMBUZI, opening)
    while (state := page.match.state).winner is None:
        if page.wants_press:
            pressed = clock.now + board_pace.reaction(reactions[board.whose_turn(state)], chance)
            if page.deadline is None or pressed < page.deadline:
                clock.now = pressed
                page.dance_press()
        if page.deadline is not None:
            clock.now = page.deadline
            page.expire()
        elif page.tallying:
            page.act(Do.NEXT)
        elif state.phase is Phase.TURN:
            page.act(Spot(chance.choice(board.plain_huts(state))))
        else:
            page.act(Wand.PLACE_ALL)
    return state.winner


def share(
    players: int, slowness: float, umbrella: int, games: int, others: float = REACTION
) -> float:
    """Of the slow child, when the seats take turns at beginning."""
    chance, reactions = Random(SEED), [others * slowness, *[others] * (players - 1)]
    return sum(winner(reactions, umbrella, n % players, chance) == 0 for n in range(games)) / games


def main(games: int) -> None:
    rows = []
    for umbrella, slowness in SLOWNESS.items():
        cells = (
            f"{share(players, slowness, umbrella, games):.0%} "
            f"({share(players, slowness, 0, games // 5):.0%})"
            for players in SETUPS
        )
        rows.append((f"{slowness:g} times as slow", umbrella, *cells))
    fair = (f"{players} players, fair {1 / players:.0%}" for players in SETUPS)
    print(table(("Child", "Umbrella", *fair), rows))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
