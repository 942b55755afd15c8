"""The end of a dance: tiles and huts are added up in view of all, and the drop is awarded."""

from collections.abc import Sequence

from device.engine.commands import Do
from device.games.tambuzi.pages.dancing import COUNT_SECONDS, SkipCounting, TallyScene
from device.games.tambuzi.rules import dance
from device.games.tambuzi.rules.state import State
from device.games.tambuzi.screens import players
from device.games.tambuzi.screens.huts import hut_picture
from device.ui import people, pieces, pointing
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, GREEN
from device.ui.controls import HELP, HOME, SOUND, UNDO, button, card, frame, say
from device.ui.stage import Stage, ease
from device.ui.words import _

_DROP_SECONDS = 0.8


def tally(stage: Stage, scene: TallyScene) -> None:
    state, counting = scene.state, scene.counted_at is None
    last = state.dances[-1]
    counted = min(0.99, stage.passing(scene.since, COUNT_SECONDS)) if counting else 1
    fallen = 0 if counting else stage.progress(scene.counted_at, _DROP_SECONDS)
    area = frame(stage, "savanna", HOME, HELP, UNDO if scene.can_undo else None, SOUND)
    area = say(stage, area, "icon-plus" if counting else "drop")
    on, area = area.right(FINGER + 4) if area.wide else area.bottom(FINGER)
    if counting:
        stage.target(area, SkipCounting())
    count = len(state.players)
    drops = [
        _sum(stage, place, state, seat, counted, fallen)
        for seat, place in enumerate(area.middle(area.w, count * 100).rows(count))
    ]
    if 0 < fallen < 1:
        slot = drops[last.winner][state.drops(last.winner) - 1]
        stage.art(stage.area.at(0.5, 0, 44).towards(slot, ease(fallen), -20), "drop")
    on = on.right(170)[0] if on.wide else on.bottom(110)[0]
    button(stage, on, Do.NEXT, "icon-play", _("Next"), fill=GREEN)
    pointing.after_press(stage, on.moved(-12, -12), scene.pointed_at)


def _sum(
    stage: Stage, area: Area, state: State, seat: int, counted: float, fallen: float
) -> Sequence[Area]:
    """One player's row. Gives the places of their drops."""
    last, player = state.dances[-1], state.players[seat]
    won = seat == last.winner
    room = card(stage, area, players.colour(state, seat), GOLD if won and counted == 1 else None)
    faces, room = room.left(44)
    drops, room = room.right(32 * state.drops_to_win)
    total, room = room.right(42)
    name, room = room.inset(0, -2).top(22, 0)
    people.faces(stage, faces, player.animals)
    stage.text(name, people.name(player.person), 19, align="left")

    earned = [f"tile {points}" for points in state.tiles(seat, last.struck)]
    earned += [hut_picture(points) for points in dance.huts_held(state, last.survivors, seat)]
    shown = earned[: round(counted * len(earned) + 0.49)]
    side = min(room.h, room.w / len(earned) - 2)
    for place, piece in zip(
        room.left(len(earned) * (side + 2))[0].columns(len(earned), 2), shown, strict=False
    ):
        pieces.picture(stage, place, piece)
    stage.text(total, str(int(last.points[seat] * counted)), 30)
    return players.water(stage, drops, state.drops(seat) - (won and fallen < 1), state.drops_to_win)
