"""Tambuzi on the screens that all games share."""

from device.engine.prompt import N_, Saying
from device.games.tambuzi.pages.board import BoardScene
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.matrix_menu import MatrixOnlyScene
from device.games.tambuzi.pages.score import ScoreScene
from device.games.tambuzi.rules.moves import Why
from device.games.tambuzi.rules.pieces import SETUPS
from device.games.tambuzi.screens import board, buzzer, score, tally
from device.games.tambuzi.screens.huts import hut_picture
from device.games.tambuzi.screens.lessons import LESSONS
from device.games.tambuzi.settings import GENTLE, STORM
from device.shell.game_screens import Choice, GameScreens
from device.shell.seating.page import StartScene
from device.ui import pieces
from device.ui.area import Area
from device.ui.controls import card
from device.ui.registry import Screens
from device.ui.stage import Stage


def _set_up(stage: Stage, area: Area, scene: StartScene) -> None:
    """The pieces that this number of players needs."""
    setup = SETUPS[len(scene.party.chairs)]
    room = card(stage, area)
    ring, prizes = room.top(room.h * 0.56, 0)
    spots = ("monkey", *(hut_picture(name) for name in setup.huts))
    things = (*(f"tile {points}" for points in setup.tiles), *("drop",) * setup.drops)
    pieces.row(stage, ring, spots, gap=2)
    pieces.row(stage, prizes, things, gap=2)


_SCREENS = Screens()
_SCREENS.add(BuzzerScene, buzzer.buzzer)
_SCREENS.add(MatrixOnlyScene, buzzer.matrix_menu)
_SCREENS.add(ScoreScene, score.score)
_SCREENS.add(BoardScene, board.board)
_SCREENS.add(TallyScene, tally.tally)

SCREENS = GameScreens(
    screens=_SCREENS,
    scenery="savanna",
    emblem="face-tiger",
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
    choices=(
        Choice(
            "icon-feather",
            N_("Lightning"),
            GENTLE,
            {
                False: Saying(N_("Wild"), ("storm",)),
                True: Saying(N_("Gentle"), ("cloud",)),
            },
        ),
        Choice(
            "icon-hourglass",
            N_("Storm length"),
            STORM,
            {
                "short": Saying(N_("Short"), ("cloud",)),
                "normal": Saying(N_("Normal"), ("cloud",) * 2),
                "long": Saying(N_("Long"), ("cloud",) * 3),
            },
        ),
    ),
    set_up=_set_up,
)
