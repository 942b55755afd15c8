"""Tambuzi on the screens that all games share."""

from device.games.tambuzi.pages.board import BoardScene
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.matrix_menu import MatrixOnlyScene
from device.games.tambuzi.pages.score import ScoreScene
from device.games.tambuzi.rules.moves import Why
from device.games.tambuzi.rules.pieces import SETUPS
from device.games.tambuzi.screens import board, buzzer, score, tally
from device.games.tambuzi.screens.lessons import LESSONS
from device.shell.game_screens import GameScreens, Saying
from device.shell.seating.page import StartScene
from device.ui import pieces
from device.ui.area import Area
from device.ui.colours import CLAY
from device.ui.controls import card
from device.ui.stage import Stage
from device.ui.words import N_


def _set_up(stage: Stage, area: Area, scene: StartScene) -> None:
    """The pieces that this number of players needs."""
    setup = SETUPS[len(scene.party.chairs)]
    room = card(stage, area)
    ring, prizes = room.top(room.h * 0.56, 0)
    spots = ("monkey", *(f"hut {name}" for name in setup.huts))
    things = (*(f"tile {points}" for points in setup.tiles), *("drop",) * setup.drops)
    pieces.row(stage, ring, spots, gap=2)
    pieces.row(stage, prizes, things, gap=2)


TAMBUZI = GameScreens(
    title="Tambuzi",
    scenery="savanna",
    colour=CLAY,
    emblem="face-tiger",
    modes={
        "buzzer": Saying(N_("Buzzer"), ("buzzer",)),
        "score": Saying(N_("Score"), ("tile 3", "drop")),
        "board": Saying(N_("Board"), ("board",)),
    },
    lessons=LESSONS,
    refusals={
        Why.NONE_LEFT: Saying(N_("Both of those are out."), ("icon-nobody",)),
        Why.ALL_PLACED: Saying(N_("Now press the button."), ("hand", "buzzer")),
        Why.MONKEY_FIRST: Saying(N_("The first animal goes to the monkey."), ("hand", "monkey")),
        Why.MAT_TAKEN: Saying(N_("That place is taken. Find an empty mat."), ("hand", "mat")),
        Why.NUMBERED_HUT: Saying(N_("Huts with a number stay."), ("icon-cross", "turn-hut")),
        Why.NO_SUCH_HUT: Saying(N_("Tap a hut with no number."), ("hand", "hut")),
    },
    feats={
        "struck": Saying(N_("Struck most often"), ("bolt",)),
        "drops": Saying(N_("Most water drops"), ("drop",)),
    },
    set_up=_set_up,
    screens={
        BuzzerScene: buzzer.buzzer,
        MatrixOnlyScene: buzzer.matrix_menu,
        ScoreScene: score.score,
        BoardScene: board.board,
        TallyScene: tally.tally,
    },
)
