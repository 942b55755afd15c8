"""Tambuzi as the home screen offers it."""

from functools import partial

from device.games.match import AnyMatch
from device.games.tambuzi import dance, record
from device.games.tambuzi.pieces import SETUPS, Animal
from device.games.tambuzi.state import Player
from device.play.game import Game
from device.play.page import Page
from device.play.pages.seating import Invitation, Party, SeatingPage
from device.play.table import Table
from device.play.tambuzi.board import BoardPage
from device.play.tambuzi.buzzer_mode import open_buzzer
from device.play.tambuzi.lessons import Lesson
from device.play.tambuzi.score import ScorePage


def _invite(mode: str, table: Table) -> Page:
    kinds_each = {count: setup.kinds_each for count, setup in SETUPS.items()}
    begin = partial(_begin, on_screen=mode == "board")
    return SeatingPage(
        table, Invitation("tambuzi", mode, tuple(Animal), kinds_each, begin, Lesson.PLACE)
    )


def _begin(table: Table, party: Party, *, on_screen: bool) -> Page:
    players = tuple(Player(c.name, tuple(map(Animal, c.badges))) for c in party.chairs)
    opening = dance.start(players, party.first, on_screen=on_screen)
    return (BoardPage if on_screen else ScorePage).begin(table, record.TAMBUZI, opening)


def _resume(table: Table, match: AnyMatch) -> Page:
    return (BoardPage if match.state.on_screen else ScorePage)(table, match)


TAMBUZI = Game(
    "tambuzi",
    {"buzzer": open_buzzer, "score": partial(_invite, "score"), "board": partial(_invite, "board")},
    _resume,
    tuple(Lesson),
)
