"""The rows that lists of games and players are made of."""

from device.engine.commands import Command
from device.match.history import Summary
from device.shell.fame.page import ROWS
from device.shell.game import Games
from device.ui import people
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD
from device.ui.controls import button
from device.ui.stage import Stage
from device.ui.words import _

_TALLEST_ROW = 84


def rows(area: Area) -> list[Area]:
    return area.top(min(area.h, ROWS * _TALLEST_ROW))[0].rows(ROWS)


def beside_bin(stage: Stage, area: Area, remove: Command) -> Area:
    place, rest = area.right(FINGER)
    button(stage, place, remove, "icon-bin")
    return rest


def game_row(games: Games, stage: Stage, area: Area, summary: Summary) -> None:
    game = games[summary.game]
    mode = game.modes[summary.mode].card
    faces, words = area.left(area.w * 0.45)
    players = summary.people
    places = people.faces(stage, faces, [person.badge for person in players], 42)
    if summary.winner is None:
        who = ", ".join(map(people.name, players))
    else:
        who = _("{name} won").format(name=people.name(players[summary.winner]))
        stage.art(places[summary.winner].at(0.5, 0.02, 20), "crown", GOLD)
    two_lines(stage, words, who, f"{game.title} · {_(mode.text)}")


def two_lines(stage: Stage, area: Area, large: str, small: str) -> None:
    first, second = area.top(area.h * 0.58, 0)
    stage.text(first, large, 20, align="left")
    stage.text(second, small, 13, align="left")
