"""The dice, the buttons that roll them, and what they come to."""

from math import pi, sin

from device.games.zombee.pages.chance import TUMBLE_SECONDS, StopRolling, TapDie, Tumble
from device.games.zombee.rules.dice import Free, Throw
from device.games.zombee.rules.pieces import DICE, ROLLS, Face
from device.ui.area import Area
from device.ui.colours import CREAM, GOLD, GREEN, INK, NIGHT, PLUM, RED
from device.ui.controls import button, card, key, point_at
from device.ui.stage import Stage
from device.ui.widgets import Direct
from device.ui.words import _, ngettext

BUTTONS = 62.0
_LARGEST = 150.0


def advice(throw: Throw, free: Free) -> tuple[str, str]:
    """What to do with the dice that lie there, and a picture of it."""
    if throw.showing(Face.ZOMBEE) - free and Face.ZZZ in throw.faces:
        return _("Tap to keep. A Zzz frees a ZomBee."), "hand"
    return _("Tap the dice you want to keep."), "hand"


def lay(
    stage: Stage,
    area: Area,
    throw: Throw,
    tumble: Tumble | None,
    free: Free | None,
    count: int = DICE,
) -> None:
    """With `free`, each die also shows whether it is free, kept or locked."""
    share = stage.progress(tumble.start if tumble else None, TUMBLE_SECONDS)
    for die, cell in enumerate(area.tiles(count, _LARGEST, tall=1.3)):
        stage.target(cell, TapDie(die))
        place = cell.square().inset(3)
        if tumble and die in tumble.dice and share < 1:
            _tumbling(stage, place, die, share)
        elif not throw.faces:
            stage.art(place, "die-blank")
            stage.art(place.at(0.5, 0.47, place.w * 0.45), "icon-help", PLUM)
        elif free is None:
            stage.art(place, f"die-{throw.faces[die]}")
        else:
            _chosen(stage, cell, throw.faces[die], free=die in free)


def roll_buttons(stage: Stage, area: Area, throw: Throw) -> None:
    roll, done = area.columns(2) if throw.rolls else (area.middle(260, area.h), None)
    room = key(stage, roll, Direct.PRESS, RED)
    picture, room = room.left(room.h)
    stage.art(picture, "dice")
    pips, words = room.bottom(17, 0)
    stage.text(words, _("Roll"), 22)
    for number, pip in enumerate(pips.tiles(ROLLS)):
        stage.panel(pip, CREAM if number >= throw.rolls else NIGHT, 4)
        stage.disc(pip.inset(5.5), INK)
    if done:
        button(stage, done, StopRolling(), "icon-check", _("Done"), fill=GREEN)
    else:
        point_at(stage, roll.right(50)[0].moved(-10, -10))


def outcome(stage: Stage, area: Area, throw: Throw, *, full: bool = False) -> None:
    """Honey or not, chips for the roller, and chips for the others."""
    mine, theirs = throw.roller_chips, throw.other_chips
    honey = _("No honey") if not throw.earns_honey else _("Pot is full") if full else _("Honey!")
    lines = (
        ("honey", int(throw.earns_honey and not full), honey),
        ("die-zombee", mine, ngettext("chip for you", "chips for you", mine)),
        ("die-bee", theirs, ngettext("chip for the others", "chips for the others", theirs)),
    )
    for place, (art, count, text) in zip(area.columns(3), lines, strict=True):
        words, room = card(stage, place, rim=GOLD if count else None).inset(0, -2).bottom(25, 0)
        picture, number = room.middle(76, room.h).columns(2, 0)
        stage.art(picture, art, faded=not count)
        stage.text(number, str(count), 26)
        stage.text(words, text, 14)


def _tumbling(stage: Stage, place: Area, die: int, share: float) -> None:
    """Its face changes only once on the way, so that nothing flickers."""
    face = list(Face)[(die + (share > 0.5)) % len(Face)]
    hop = -0.22 * place.h * abs(sin(2 * pi * share + die)) * (1 - share)
    turn = round((1 - share) ** 2 * 12) * 30 * (1 if die % 2 else -1)
    stage.art(place.moved(0, hop), f"die-{face}", turn=turn % 360)


def _chosen(stage: Stage, cell: Area, face: Face, *, free: bool) -> None:
    """Kept and locked dice sit lower, in a tray, and each state has a sign of its own."""
    if free:
        place = cell.top(cell.w)[0].inset(3)
        stage.art(place, f"die-{face}")
        stage.art(cell.bottom(cell.h - cell.w)[0].square(20), "icon-again")
        return
    locked = face is Face.ZOMBEE
    tray = cell.bottom(cell.w)[0]
    stage.panel(tray, RED if locked else GREEN, 16)
    stage.art(tray.inset(5), f"die-{face}")
    stage.art(tray.at(0.5, -0.08, cell.w * 0.42), "lock" if locked else "kept")
