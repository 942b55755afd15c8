"""ZomBee as the home screen offers it."""

from device.engine.live import Table
from device.engine.page import Page
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.pages.spares import MissingPage
from device.games.zombee.rules import play, record
from device.games.zombee.rules.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from device.match.history import BADGES
from device.shell.game import Game
from device.shell.seating.page import Invitation, Party, SeatingPage

REAL_CHIPS = "real chips"
TOURNAMENT = "tournament"


def _invite(table: Table) -> Page:
    one_each = dict.fromkeys(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), 1)
    return SeatingPage(table, Invitation("zombee", "game", BADGES, one_each, _begin, Lesson.ROLL))


def _begin(table: Table, party: Party) -> Page:
    opening = play.start(
        tuple(chair.person for chair in party.chairs),
        party.first,
        tournament=TOURNAMENT in party.options,
        on_screen=REAL_CHIPS not in party.options,
    )
    return RefereePage.begin(table, record.ZOMBEE, opening)


ZOMBEE = Game("zombee", {"spares": MissingPage, "game": _invite}, RefereePage, tuple(Lesson))
