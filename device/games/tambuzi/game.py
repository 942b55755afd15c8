"""Tambuzi as the home screen offers it."""

from functools import partial

from device.engine.page import Context, Page
from device.engine.prompt import N_, Saying
from device.games.tambuzi.pages import seating
from device.games.tambuzi.pages.board import BoardPage
from device.games.tambuzi.pages.buzzer_mode import open_buzzer
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.pages.practice import PracticePage
from device.games.tambuzi.pages.score import ScorePage
from device.games.tambuzi.rules import record
from device.games.tambuzi.rules.pieces import SETUPS, Animal
from device.games.tambuzi.settings import COUNTING, GENTLE, STORM, TambuziConfig
from device.match.match import AnyMatch
from device.shell.game import Game, Mode, Recorded
from device.shell.game_screens import GameScreens
from device.shell.seating.page import SeatingPage
from device.shell.seating.party import Invitation, Party
from device.ui.colours import CLAY


def _invite(mode: str, context: Context) -> Page:
    kinds_each = {count: setup.kinds_each for count, setup in SETUPS.items()}
    begin = partial(_begin, on_screen=mode == "board")
    extras = seating.BOARD_EXTRAS if mode == "board" else seating.SCORE_EXTRAS
    return SeatingPage(
        context, Invitation("tambuzi", mode, tuple(Animal), kinds_each, begin, Lesson.GOAL, extras)
    )


def _begin(context: Context, party: Party, *, on_screen: bool) -> Page:
    opening = seating.opening(party, on_screen=on_screen)
    return (BoardPage if on_screen else ScorePage).begin(context, record.TAMBUZI, opening)


def _resume(context: Context, match: AnyMatch) -> Page:
    return (BoardPage if match.state.on_screen else ScorePage)(context, match)


def _screens() -> GameScreens:
    from device.games.tambuzi.screens.all import SCREENS

    return SCREENS


GAME = Game(
    "tambuzi",
    "Tambuzi",
    CLAY,
    {
        "buzzer": Mode(Saying(N_("Buzzer"), ("buzzer",)), open_buzzer),
        "score": Mode(
            Saying(N_("Buzzer + score"), ("buzzer", "tile 3", "drop")), partial(_invite, "score")
        ),
        "board": Mode(Saying(N_("Board"), ("board",)), partial(_invite, "board")),
    },
    _screens,
    Recorded(record.TAMBUZI, _resume),
    lessons=tuple(Lesson),
    practice=PracticePage,
    config=TambuziConfig,
    preferences=(COUNTING, GENTLE, STORM),
    buzzer="buzzer",
)
