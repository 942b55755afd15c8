"""ZomBee as the home screen offers it."""

from device.games.history import BADGES
from device.games.zombee import record, rules
from device.games.zombee.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from device.play.game import Game
from device.play.page import Page
from device.play.pages.seating import Invitation, Party, SeatingPage
from device.play.table import Table
from device.play.zombee.lessons import Lesson
from device.play.zombee.referee import RefereePage
from device.play.zombee.spares import MissingPage

REAL_CHIPS = "real chips"
TOURNAMENT = "tournament"


def _invite(table: Table) -> Page:
    one_each = dict.fromkeys(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), 1)
    return SeatingPage(table, Invitation("zombee", "game", BADGES, one_each, _begin, Lesson.ROLL))


def _begin(table: Table, party: Party) -> Page:
    opening = rules.start(
        tuple(chair.person for chair in party.chairs),
        party.first,
        tournament=TOURNAMENT in party.options,
        on_screen=REAL_CHIPS not in party.options,
    )
    return RefereePage.begin(table, record.ZOMBEE, opening)


ZOMBEE = Game("zombee", {"spares": MissingPage, "game": _invite}, RefereePage, tuple(Lesson))
