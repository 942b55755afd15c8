"""A player's name, animals, tiles and drops."""

from collections.abc import Sequence

from device.games.tambuzi.rules.pieces import DROPS_TO_WIN, OF_EACH_KIND
from device.games.tambuzi.rules.state import State
from device.ui import people, pieces
from device.ui.area import Area
from device.ui.colours import PLAYERS, Colour
from device.ui.stage import Stage

_DROP_SHAPE = 0.76
"""A drop's width over its height."""


def colour(state: State, seat: int) -> Colour:
    return PLAYERS[state.players[seat].animals[0]]


def belongings(stage: Stage, area: Area, state: State, seat: int, *, withheld: int = 0) -> None:
    """A withheld tile is still on its way here."""
    player = state.players[seat]
    if any(other.name for other in state.players):
        label, area = area.top(min(21, area.h * 0.3), 0)
        stage.text(label, people.name(player.person), 19)
    tiles, room = area.bottom(min(24, area.h * 0.38), 0)
    drops, faces = room.right(min(room.h * _DROP_SHAPE * state.drops_to_win, room.w * 0.6), 0)
    people.faces(stage, faces, player.animals)
    water(stage, drops, state.drops(seat), state.drops_to_win)
    won = state.tiles(seat)
    places = tiles.tiles(OF_EACH_KIND * len(player.animals), gap=1)
    for place, points in zip(places, won[: len(won) - withheld], strict=False):
        pieces.numbered(stage, place, "tile", points)


def water(stage: Stage, area: Area, drops: int, to_win: int = DROPS_TO_WIN) -> Sequence[Area]:
    side = min(area.h, area.w / to_win / _DROP_SHAPE)
    columns = area.middle(to_win * side * _DROP_SHAPE, side).columns(to_win, 0)
    places = [column.at(0.5, 0.5, side) for column in columns]
    for number, place in enumerate(places):
        stage.art(place, "drop" if number < drops else "drop-empty")
    return places
