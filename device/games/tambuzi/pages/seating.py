"""What the players of Score and Board can choose, and the opening that they get."""

from device.games.tambuzi.rules import dance
from device.games.tambuzi.rules.pieces import DROPS_TO_WIN, STRONGEST_UMBRELLA, Animal
from device.games.tambuzi.rules.state import Player, State
from device.match.history import STRONGEST_COMPUTER
from device.shell.seating.party import COMPUTER, HEAD_START, Party

ONE_DANCE = "one dance"
UMBRELLA = "umbrella"
TABLE_UMBRELLA = "table umbrella"
"""With the real board it spares one strike in each dance, so it has no strengths."""

SCORE_EXTRAS = {HEAD_START: 1, TABLE_UMBRELLA: 1}
BOARD_EXTRAS = {COMPUTER: STRONGEST_COMPUTER, HEAD_START: 1, UMBRELLA: STRONGEST_UMBRELLA}


def opening(party: Party, *, on_screen: bool) -> State:
    to_win = 1 if ONE_DANCE in party.options else DROPS_TO_WIN
    players = tuple(
        Player(
            chair.name,
            tuple(map(Animal, chair.badges)),
            min(chair.level(HEAD_START), to_win - 1),
            chair.level(COMPUTER),
            chair.level(UMBRELLA if on_screen else TABLE_UMBRELLA),
        )
        for chair in party.chairs
    )
    return dance.start(players, party.first, on_screen=on_screen, drops_to_win=to_win)
