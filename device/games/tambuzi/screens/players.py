"""A player's animals, tiles and drops."""

from collections.abc import Sequence

from device.games.tambuzi.rules.pieces import DROPS_TO_WIN, OF_EACH_KIND
from device.games.tambuzi.rules.state import State
from device.ui import people, pieces
from device.ui.area import Area
from device.ui.colours import PLAYERS, Colour
from device.ui.stage import Stage


def colour(state: State, seat: int) -> Colour:
    return PLAYERS[state.players[seat].animals[0]]


def belongings(stage: Stage, area: Area, state: State, seat: int, *, withheld: int = 0) -> None:
    """Fits a wide place or a tall one. A withheld tile is still on its way there."""
    player = state.players[seat]
    if any(other.name for other in state.players):
        label, area = area.top(13, 0)
        stage.text(label, player.name, 12)
    kinds = len(player.animals)
    faces, room = (
        area.left(min(area.h * kinds, area.w * 0.5), 2)
        if area.w > area.h * 1.2
        else area.top(area.h * 0.45, 0)
    )
    people.faces(stage, faces, player.animals)
    drops, tiles = room.bottom(min(room.h * 0.45, 26), 0)
    won = state.tiles(seat)
    places = tiles.tiles(OF_EACH_KIND * kinds, 28, gap=1)
    for place, points in zip(places, won[: len(won) - withheld], strict=False):
        pieces.numbered(stage, place, "tile", points)
    water(stage, drops, state.drops(seat))


def water(stage: Stage, area: Area, drops: int) -> Sequence[Area]:
    places = area.tiles(DROPS_TO_WIN, gap=0)
    for number, place in enumerate(places):
        stage.art(place, "drop" if number < drops else "drop-empty")
    return places
