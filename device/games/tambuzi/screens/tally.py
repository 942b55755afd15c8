"""The end of a dance: tiles and huts are added up in view of all, and the drop is awarded."""

from collections.abc import Sequence

from device.engine.commands import Do
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.rules import dance
from device.games.tambuzi.rules.state import State
from device.games.tambuzi.screens import players
from device.games.tambuzi.screens.huts import hut_picture
from device.ui import people, pieces
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, GREEN
from device.ui.controls import HELP, HOME, UNDO, button, card, frame, prompt
from device.ui.stage import Stage, ease
from device.ui.words import _

_COUNT_SECONDS = 2.0
_DROP_SECONDS = 0.8


def tally(stage: Stage, scene: TallyScene) -> None:
    state = scene.state
    last = state.dances[-1]
    counted = stage.progress(scene.since, _COUNT_SECONDS)
    fallen = stage.progress(scene.since, _DROP_SECONDS, _COUNT_SECONDS)
    area = frame(stage, "savanna", HOME, HELP, UNDO if scene.can_undo else None)
    if counted < 1:
        area = prompt(stage, area, _("Adding up…"), "icon-plus")
    else:
        area = prompt(stage, area, _verdict(state), people.face(state.players[last.winner].person))
    on, area = area.bottom(FINGER)
    count = len(state.players)
    drops = [
        _sum(stage, place, state, seat, counted, fallen)
        for seat, place in enumerate(area.middle(area.w, count * 84).rows(count))
    ]
    if 0 < fallen < 1:
        slot = drops[last.winner][state.drops(last.winner) - 1]
        stage.art(stage.area.at(0.5, 0, 44).towards(slot, ease(fallen), -20), "drop")
    button(stage, on.right(170)[0], Do.NEXT, "icon-play", _("Next"), fill=GREEN)


def _verdict(state: State) -> str:
    last = state.dances[-1]
    name = people.name(state.players[last.winner].person)
    if not last.tied:
        return _("{name} gets the drop!").format(name=name)
    hut = max(dance.huts_held(state, last.survivors, last.winner))
    return _("A tie! {name} has the higher hut, {number}.").format(name=name, number=hut)


def _sum(
    stage: Stage, area: Area, state: State, seat: int, counted: float, fallen: float
) -> Sequence[Area]:
    """One player's row. Gives the places of their drops."""
    last = state.dances[-1]
    won = seat == last.winner
    room = card(stage, area, players.colour(state, seat), GOLD if won and counted == 1 else None)
    faces, room = room.left(46 if stage.area.wide else 40)
    drops, room = room.right(56 if stage.area.wide else 48)
    total, room = room.right(42)
    people.faces(stage, faces, state.players[seat].animals)

    earned = [f"tile {points}" for points in state.tiles(seat, last.struck)]
    earned += [hut_picture(points) for points in dance.huts_held(state, last.survivors, seat)]
    shown = earned[: round(counted * len(earned) + 0.49)]
    for place, name in zip(room.tiles(len(earned), 52, 2), shown, strict=False):
        pieces.picture(stage, place, name)
    stage.text(total, str(round(last.points[seat] * counted)), 30)
    return players.water(stage, drops, state.drops(seat) - (won and fallen < 1))
