"""How a finished game went: everybody's points in each dance, and who got its drop."""

from device.games.tambuzi.rules.state import State
from device.games.tambuzi.screens import players
from device.ui import people
from device.ui.area import Area
from device.ui.colours import GOLD
from device.ui.controls import card
from device.ui.stage import Stage


def story(stage: Stage, area: Area, state: State) -> None:
    count = len(state.players)
    for seat, row in enumerate(area.middle(area.w, 80 * count).rows(count)):
        player = state.players[seat]
        room = card(stage, row, players.colour(state, seat), GOLD if seat == state.winner else None)
        who, room = room.left(room.w * 0.36)
        face, name = who.left(min(36, who.h))
        stage.art(face, people.face(player.person))
        stage.text(name, people.name(stage.view.people[seat]), 19, align="left")
        brought = int(any(each.drops for each in state.players))
        cells = room.columns(max(1, brought + len(state.dances)), 2)
        if player.drops:
            stage.art(cells[0].square(34), "drop")
        for cell, scored in zip(cells[brought:], state.dances, strict=False):
            points, drop = cell.middle(64, cell.h).split(0.6)
            stage.text(points, str(scored.points[seat]), 24)
            if scored.winner == seat:
                stage.art(drop, "drop")
