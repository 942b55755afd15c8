"""Each kind of piece as it lies."""

from math import cos, pi, sin

from device.engine.commands import Do
from device.games.kits.pages.chance_trays import SPIN_SECONDS, BagShown, DiceShown, SpinnerShown
from device.games.kits.pages.counter_tray import Add, CountersShown
from device.games.kits.pages.timer_tray import Phase, TimerShown
from device.games.kits.screens.faces import face, has_pips
from device.match.history import BADGES
from device.ui import dice
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, NIGHT, PLAYERS, PLUM, RED
from device.ui.controls import button, card
from device.ui.counter import counter
from device.ui.stage import Stage, pop
from device.ui.widgets import Direct, Gesture
from device.ui.words import _

_FIELDS = 10
"""A spinner with more shows those around its result."""
_LAST_DRAWN = 12


def dice_tray(stage: Stage, area: Area, shown: DiceShown) -> None:
    foot, area = area.bottom(FINGER)
    count = len(shown.piece.dice)
    for die, cell in enumerate(dice.cells(stage, area, count)):
        pips = has_pips(shown.piece.dice[die])
        numbered = pips and isinstance(shown.piece.dice[die][0], int)
        if dice.tumbling(
            stage, cell, die, shown.tumble, ("pips-2", "pips-5") if numbered else ("plain-die",)
        ):
            continue
        if not shown.faces:
            dice.unrolled(stage, dice.lying(cell))
        else:
            place = dice.kept(stage, cell) if die in shown.kept else dice.free(stage, cell, None)
            face(stage, place, shown.faces[die], pips=pips)
    free, foot = foot.left(FINGER + 8)
    total, roll = foot.right(FINGER + 24)
    _press(stage, roll, _("Roll"))
    if shown.kept:
        button(stage, free, Do.ABANDON, "icon-again")
    if count > 1 and shown.total is not None and not shown.tumble:
        stage.text(card(stage, total), f"= {shown.total}", 28, GOLD)


def spinner_tray(stage: Stage, area: Area, shown: SpinnerShown) -> None:
    wheel, side = area.left(area.h) if area.wide else area.top(min(area.w, area.h - 2 * FINGER))
    spin, result = side.bottom(FINGER)
    wheel, faces, field = wheel.square(), shown.piece.faces, shown.field or 0
    count = min(len(faces), _FIELDS)
    first = field - field % count
    share = stage.progress(shown.since, SPIN_SECONDS)
    stage.disc(wheel, PLUM)
    size = wheel.w * min(0.27, 1.75 / count)
    for number in range(count):
        angle, reach = 2 * pi * number / count, 0.48 - 0.62 * size / wheel.w
        place = wheel.at(0.5 + reach * sin(angle), 0.5 - reach * cos(angle), size)
        if share == 1 and first + number == shown.field:
            stage.panel(place.inset(-4), GOLD, 14)
        face(stage, place, faces[(first + number) % len(faces)])
    turns = (field - first) / count - 2 * (1 - share) ** 2
    stage.art(wheel.middle(wheel.w * 0.36), "pointer", turn=-360 * turns % 360)
    if share == 1 and shown.field is not None:
        face(stage, result.square(150), faces[shown.field])
    _press(stage, spin, _("Spin"))


def bag_tray(stage: Stage, area: Area, shown: BagShown) -> None:
    foot, area = area.bottom(FINGER)
    earlier, area = area.bottom(50)
    bag, latest = area.columns(2)
    left, picture = card(stage, bag).bottom(30, 0)
    stage.art(picture, "bag", faded=not shown.left)
    stage.text(left, str(shown.left), 26)
    if shown.drawn:
        place = latest.square(150)
        grown = pop(stage.progress(shown.since, 0.3))[0] > 0.6
        face(stage, place if grown else place.inset(place.w / 4), shown.drawn[-1])
    before = shown.drawn[-1 - _LAST_DRAWN : -1]
    for place, piece in zip(earlier.tiles(len(before), gap=1), before, strict=True):
        face(stage, place, piece)
    back, draw = foot.columns(2)
    _press(stage, draw, _("Draw"))
    if shown.drawn:
        gesture = Gesture.HOLD if shown.left else Gesture.TAP
        button(stage, back, Do.ABANDON, "icon-shuffle", _("Put back"), gesture=gesture)


def timer_tray(stage: Stage, area: Area, shown: TimerShown) -> None:
    foot, area = area.bottom(FINGER)
    over = shown.phase is Phase.OVER
    room = card(stage, area, RED if over else PLUM, GOLD if over else None).inset(6)
    if shown.left is None or over:
        stage.art(room, "alarm", turn=-12 if over else 0)
    else:
        sand, room = room.bottom(26, 8)
        picture, figures = room.split(0.4)
        stage.art(picture, "sand-timer")
        stage.text(figures, f"{shown.left // 60}:{shown.left % 60:02}", 72, GOLD)
        stage.panel(sand, NIGHT)
        stage.panel(sand.left(max(8, sand.w * min(1, shown.left / shown.whole)))[0], GOLD)
    other, start = foot.columns(2)
    if shown.phase is Phase.RUNNING:
        button(stage, other, Do.PAUSE, "icon-pause", _("Pause"))
    else:
        _press(stage, start, _("Start"))
    if shown.phase is Phase.PAUSED:
        button(stage, other, Do.ABANDON, "icon-again", _("Start over"), gesture=Gesture.HOLD)


def counter_tray(stage: Stage, area: Area, shown: CountersShown) -> None:
    count = len(shown.counts)
    rows = area.middle(area.w, 100 * count).rows(count)
    for seat, (row, points) in enumerate(zip(rows, shown.counts, strict=True)):
        badge = BADGES[seat]
        counter(stage, row, f"face-{badge}", points, Add(seat, -1), Add(seat, 1), PLAYERS[badge])


def _press(stage: Stage, area: Area, label: str) -> None:
    fill = RED if stage.view.lamp else PLUM
    button(stage, area, Direct.PRESS, "buzzer", label, fill=fill, gesture=Gesture.DRUM)
