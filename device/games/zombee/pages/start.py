"""The way into a Game: the players, any real pieces, and then the referee."""

from dataclasses import replace

from device.engine.page import Context, Page
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.missing import ChipSetPage, LostDicePage
from device.games.zombee.pages.referee import RefereePage
from device.games.zombee.rules import openings, record
from device.games.zombee.rules.pieces import DICE, FEWEST_PLAYERS, MOST_PLAYERS
from device.games.zombee.rules.state import Player, State
from device.games.zombee.settings import REAL_CHIPS, REAL_DICE, TOURNAMENT
from device.match.history import BADGES, STRONGEST_COMPUTER
from device.shell.seating.page import SeatingPage
from device.shell.seating.party import COMPUTER, HEAD_START, Invitation, Party


def invite(context: Context) -> Page:
    one_each = dict.fromkeys(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), 1)
    extras = {COMPUTER: STRONGEST_COMPUTER, HEAD_START: 1}
    invitation = Invitation("zombee", "game", BADGES, one_each, _ask_for_dice, Lesson.GOAL, extras)
    return SeatingPage(context, invitation)


def _ask_for_dice(context: Context, party: Party) -> Page:
    players = tuple(Player(c.person, head_start=bool(c.level(HEAD_START))) for c in party.chairs)
    table = State(players, TOURNAMENT in party.options, REAL_CHIPS not in party.options, 0)
    opening = openings.afresh(table, party.first)

    def go_on(lost: frozenset[int]) -> Page:
        return _ask_for_chips(context, replace(opening, real_dice=frozenset(range(DICE)) - lost))

    real = REAL_DICE in party.options
    return LostDicePage(context, go_on) if real else _ask_for_chips(context, opening)


def _ask_for_chips(context: Context, opening: State) -> Page:
    if opening.chips_on_screen:
        return _begin(context, opening)
    return ChipSetPage(context, lambda chips: _begin(context, replace(opening, chip_set=chips)))


def _begin(context: Context, opening: State) -> Page:
    return RefereePage.begin(context, record.ZOMBEE, opening)
