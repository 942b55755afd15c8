"""ZomBee Spares asks which pieces are lost. A die is known by its faces."""

from device.engine.commands import Command, Do
from device.games.zombee.pages.chance import TapDie
from device.games.zombee.pages.spare_pieces import Tray
from device.games.zombee.pages.spares import MissingScene
from device.games.zombee.settings import ZombeeConfig
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, GREEN, VIOLET, ink_on
from device.ui.controls import HELP, HOME, button, caption, frame, key, prompt
from device.ui.stage import Stage
from device.ui.words import _


def missing(stage: Stage, scene: MissingScene) -> None:
    pieces, all_dice = scene.pieces, stage.view.settings.section(ZombeeConfig).dice
    area = prompt(stage, frame(stage, "meadow", HOME, HELP), _("Tap what is missing."), "game-box")
    on, area = area.bottom(FINGER)
    others, area = area.bottom(68)
    for die, place in enumerate(area.tiles(len(all_dice), tall=1.5)):
        ticked = die in pieces.dice
        room = _tick_box(stage, place, TapDie(die), ticked=ticked)
        for spot, face in zip(room.inset(3).grid(6, 2, 0), all_dice[die], strict=False):
            stage.art(spot, f"die-{face}")
        _tick(stage, place, ticked=ticked)
    rest = (
        (Tray.CHIPS, pieces.chips, "chip-back", _("Chips")),
        (Tray.DROPS, pieces.drops, "honey", _("Drops")),
    )
    for place, (tray, ticked, art, label) in zip(others.columns(2), rest, strict=True):
        room = _tick_box(stage, place, tray, ticked=ticked).inset(0, 5)
        caption(stage, room, art, label, ink_on(GOLD if ticked else VIOLET))
        _tick(stage, place, ticked=ticked)
    button(stage, on.right(170)[0], Do.NEXT, "icon-play", _("Start"), fill=GREEN)


def _tick_box(stage: Stage, area: Area, action: Command, *, ticked: bool) -> Area:
    return key(stage, area, action, GOLD if ticked else VIOLET)


def _tick(stage: Stage, area: Area, *, ticked: bool) -> None:
    if ticked:
        stage.art(area.at(1, 0, 26).moved(-11, 9), "kept")
