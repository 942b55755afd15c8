"""ZomBee on the screens that all games share."""

from device.engine.prompt import N_, Saying
from device.games.zombee.pages.referee import RefereeScene
from device.games.zombee.pages.spares import MissingScene, SparesScene
from device.games.zombee.rules.moves import Why
from device.games.zombee.screens import missing, referee, spares
from device.games.zombee.screens.lessons import LESSONS
from device.games.zombee.settings import REAL_CHIPS, TOURNAMENT
from device.shell.game_screens import GameScreens
from device.shell.seating.page import Option, StartScene
from device.ui.area import Area
from device.ui.colours import GOLD, VIOLET
from device.ui.controls import button
from device.ui.registry import Screens
from device.ui.stage import Stage
from device.ui.words import _

_OPTIONS = (
    (Option(REAL_CHIPS, on=False), "chip-back", N_("Chips on the screen")),
    (Option(REAL_CHIPS, on=True), "icon-table", N_("Chips on the table")),
    (Option(TOURNAMENT, on=False), "honey", N_("One game")),
    (Option(TOURNAMENT, on=True), "slime", N_("Tournament")),
)


def _set_up(stage: Stage, area: Area, scene: StartScene) -> None:
    for place, (option, art, label) in zip(area.grid(4, 2), _OPTIONS, strict=True):
        chosen = (option.name in scene.party.options) == option.on
        button(stage, place, option, art, _(label), fill=GOLD if chosen else VIOLET)


_SCREENS = Screens()
_SCREENS.add(MissingScene, missing.missing)
_SCREENS.add(SparesScene, spares.spares)
_SCREENS.add(RefereeScene, referee.referee)

SCREENS = GameScreens(
    screens=_SCREENS,
    scenery="meadow",
    emblem="zombee",
    lessons=LESSONS,
    refusals={
        Why.ROLL_FIRST: Saying(N_("Roll the dice first."), ("hand", "dice")),
        Why.ALL_KEPT: Saying(N_("All are kept. Free a die, or tap Done."), ("kept",)),
        Why.LOCKED: Saying(N_("Locked! It needs a Zzz of its own."), ("lock", "die-zzz")),
        Why.NO_SUCH_CHIP: Saying(N_("All of those are face up."), ("icon-cross",)),
        Why.FACE_UP: Saying(N_("Tap a chip with a flower."), ("hand", "chip-back")),
    },
    feats={
        "stung": Saying(N_("Stung most often"), ("zombee",)),
        "honey": Saying(N_("Most honey gathered"), ("honey",)),
    },
    set_up=_set_up,
)
