"""Tambuzi as the home screen offers it."""

from functools import partial

from device.engine.live import Table
from device.engine.page import Page
from device.games.tambuzi.pages.board import BoardPage
from device.games.tambuzi.pages.buzzer_mode import open_buzzer
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.pages.score import ScorePage
from device.games.tambuzi.rules import dance, record
from device.games.tambuzi.rules.pieces import SETUPS, Animal
from device.games.tambuzi.rules.state import Player
from device.match.match import AnyMatch
from device.shell.game import Game
from device.shell.seating.page import Invitation, Party, SeatingPage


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
