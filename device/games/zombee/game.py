"""ZomBee as the home screen offers it."""

from device.engine.prompt import N_, Saying
from device.games.zombee.pages import missing, practice, start
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.rules import record
from device.games.zombee.settings import FACES, ODDS, ZombeeConfig
from device.shell.game import Game, Mode, Recorded
from device.shell.game_screens import GameScreens
from device.ui.colours import TEAL


def _screens() -> GameScreens:
    from device.games.zombee.screens.all import SCREENS

    return SCREENS


GAME = Game(
    "zombee",
    "ZomBee",
    TEAL,
    {
        "spares": Mode(Saying(N_("Spares"), ("dice",)), missing.MissingPage, missing.go_on),
        "game": Mode(Saying(N_("Game"), ("zombee", "chip-back")), start.invite),
    },
    _screens,
    Recorded(record.ZOMBEE, RefereePage),
    lessons=tuple(Lesson),
    practice=practice.begin,
    config=ZombeeConfig,
    preferences=(ODDS, FACES),
)
