"""ZomBee Spares: a tray each for the dice, the chips and the drops."""

from device.engine.commands import Do
from device.games.zombee.pages.spare_pieces import DropKind, SparePieces, Tray
from device.games.zombee.pages.spares import Drops, Players, SparesScene, Tidy
from device.games.zombee.rules.dice import Throw
from device.games.zombee.rules.pieces import MOST_HONEY, MOST_PLAYERS, SLIME_TO_WIN
from device.games.zombee.screens import chips, dice
from device.match.history import BADGES
from device.ui import colours
from device.ui.area import FINGER, Area
from device.ui.controls import BACK, HELP, Knob, button, frame, prompt
from device.ui.stage import Stage
from device.ui.widgets import Direct, Gesture
from device.ui.words import _

_TRAYS = {Tray.DICE: "dice", Tray.CHIPS: "chip-back", Tray.DROPS: "honey"}
_SLOTS: tuple[tuple[DropKind, int], ...] = (
    *(("honey", slot) for slot in range(MOST_HONEY)),
    *(("slime", slot) for slot in range(SLIME_TO_WIN)),
)


def spares(stage: Stage, scene: SparesScene) -> None:
    pieces = scene.pieces
    tabs = [Knob(_TRAYS[tray], tray, lit=tray is scene.tray) for tray in pieces.trays]
    area = frame(stage, "meadow", BACK, HELP, *(tabs if len(tabs) > 1 else ()))
    if scene.tray is Tray.CHIPS:
        _chips(stage, area, scene)
    elif scene.tray is Tray.DROPS:
        _drops(stage, area, pieces)
    elif pieces.refereed:
        _all_dice(stage, area, scene)
    else:
        _some_dice(stage, area, scene)
    if scene.tumble:
        stage.target(area, Do.NEXT)


def _all_dice(stage: Stage, area: Area, scene: SparesScene) -> None:
    pieces, throw = scene.pieces, scene.pieces.throw
    counted = pieces.counted and not scene.tumble
    if counted:
        area = prompt(stage, area, _("This is your roll."), "icon-check")
    elif throw.rolls and not scene.tumble:
        area = prompt(stage, area, *dice.advice(throw, pieces.free))
    else:
        area = prompt(stage, area, _("Roll the dice!"), "dice")
    foot, area = area.bottom(dice.BUTTONS)
    dice.roll_buttons(stage, foot, Throw() if counted else throw)
    if counted:
        result, area = area.bottom(72)
        dice.outcome(stage, result, throw)
    dice.lay(stage, area, throw, scene.tumble, None if counted else pieces.free)


def _some_dice(stage: Stage, area: Area, scene: SparesScene) -> None:
    foot, area = prompt(stage, area, _("Tap a die to roll it."), "hand").bottom(dice.BUTTONS)
    dice.lay(stage, area, scene.pieces.throw, scene.tumble, None, len(scene.pieces.dice))
    button(stage, foot.middle(260, foot.h), Direct.PRESS, "dice", _("Roll all"), fill=colours.RED)


def _chips(stage: Stage, area: Area, scene: SparesScene) -> None:
    stung = scene.pieces.stung
    if stung:
        area = prompt(stage, area, _("The ZomBee! Tap to shuffle."), "chip-zombee")
    else:
        area = prompt(stage, area, _("Tap a chip to turn it over."), "hand")
    foot, area = area.bottom(FINGER)
    chips.meadow(stage, area, scene.pieces.face_up, scene.turned)
    fill = colours.GREEN if stung else colours.VIOLET
    button(stage, foot.middle(220, foot.h), Tidy.SHUFFLE, "icon-shuffle", _("Shuffle"), fill=fill)


def _drops(stage: Stage, area: Area, pieces: SparePieces) -> None:
    """A tap on an empty drop adds one, and a tap on a full one takes one away."""
    wide = area.wide
    controls, area = area.right(FINGER) if wide else area.bottom(FINGER)
    more, count, fewer = controls.middle(*((FINGER, 190) if wide else (190, FINGER))).along(3)
    button(stage, more, Players(pieces.players + 1), "icon-plus", gesture=Gesture.DRUM)
    stage.art(count.inset(10), "icon-person")
    button(stage, fewer, Players(pieces.players - 1), "icon-minus", gesture=Gesture.DRUM)
    lines = area.rows(MOST_PLAYERS) if wide else area.columns(MOST_PLAYERS)
    for seat, line in enumerate(lines[: pieces.players]):
        stage.panel(line, colours.PLAYERS[BADGES[seat]])
        room = len(_SLOTS) * FINGER
        slots, face = line.right(room, 0) if wide else line.bottom(room, 0)
        stage.art(face.inset(3), f"face-{BADGES[seat]}")
        for place, (kind, slot) in zip(slots.along(len(_SLOTS), 0), _SLOTS, strict=True):
            held = getattr(pieces, kind)[seat]
            stage.target(place, Drops(kind, seat, held - 1 if slot < held else held + 1))
            stage.art(place.inset(6), kind if slot < held else f"{kind}-empty")
