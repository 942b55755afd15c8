"""ZomBee as the home screen offers it."""

from device.engine.page import Context, Page
from device.engine.prompt import N_, Saying
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.pages.spares import MissingPage
from device.games.zombee.rules import play, record
from device.games.zombee.rules.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from device.games.zombee.settings import ODDS, REAL_CHIPS, TOURNAMENT, ZombeeConfig
from device.match.history import BADGES
from device.shell.game import Game, Mode, Recorded
from device.shell.game_screens import GameScreens
from device.shell.seating.page import SeatingPage
from device.shell.seating.party import Invitation, Party
from device.ui.colours import TEAL


def _invite(context: Context) -> Page:
    one_each = dict.fromkeys(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), 1)
    return SeatingPage(context, Invitation("zombee", "game", BADGES, one_each, _begin, Lesson.ROLL))


def _begin(context: Context, party: Party) -> Page:
    opening = play.start(
        tuple(chair.person for chair in party.chairs),
        party.first,
        tournament=TOURNAMENT in party.options,
        on_screen=REAL_CHIPS not in party.options,
    )
    return RefereePage.begin(context, record.ZOMBEE, opening)


def _screens() -> GameScreens:
    from device.games.zombee.screens.all import SCREENS

    return SCREENS


GAME = Game(
    "zombee",
    "ZomBee",
    TEAL,
    {
        "spares": Mode(Saying(N_("Spares"), ("dice",)), MissingPage),
        "game": Mode(Saying(N_("Game"), ("zombee", "chip-back")), _invite),
    },
    _screens,
    Recorded(record.ZOMBEE, RefereePage),
    lessons=tuple(Lesson),
    config=ZombeeConfig,
    preferences=(ODDS,),
)
