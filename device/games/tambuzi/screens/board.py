"""Tambuzi Board: the ring in the middle, and each player in a corner."""

from device.engine.commands import Do
from device.games.tambuzi.pages.board import BoardScene, Pad, Take, Wand
from device.games.tambuzi.pages.buzzer import Round
from device.games.tambuzi.rules.state import Phase
from device.games.tambuzi.screens import buzzer, players
from device.games.tambuzi.screens.ring import Ring, mark_walker
from device.ui import people, pieces
from device.ui.area import FINGER, GAP, Area
from device.ui.colours import CREAM, GOLD, INK, PLUM, RED, mix
from device.ui.controls import (
    HELP,
    HOME,
    PROMPT,
    UNDO,
    Knob,
    backdrop,
    button,
    caption,
    card,
    knob,
    point_at,
)
from device.ui.stage import Stage, ease
from device.ui.widgets import Direct, Gesture
from device.ui.words import _

_ABANDON = Knob("icon-stop", Do.ABANDON, Gesture.HOLD)
_WAND = Knob("icon-wand", Wand.PLACE_ALL, lit=True)
_PAD = 68.0


def board(stage: Stage, scene: BoardScene) -> None:
    seats, slots, area = _divide(backdrop(stage, "savanna"), len(scene.state.players))
    # A refusal must hide neither the walker in a race, nor the hut that it points to.
    stage.prompt_area = area.top(PROMPT)[0] if stage.view.racing else area.middle(170, 112)
    ring = Ring(stage, area, scene)
    ring.draw()
    for place, each in zip(slots, _knobs(scene), strict=True):
        knob(stage, place, each)
    for seat, place in enumerate(seats):
        _player(stage, place, scene, seat)
    if scene.state.phase is Phase.RACE:
        _race(stage, area, slots[2], scene)
    else:
        _ask(stage, area.middle(120, 104), scene)
    if walker := ring.walker():
        if scene.display.round is Round.STRUCK:
            _strike(stage, walker, seats[scene.turn], scene)
        else:
            mark_walker(stage, walker, scene.state)
    buzzer.flash(stage, scene.display)


def _divide(area: Area, count: int) -> tuple[list[Area], list[Area], Area]:
    """The players' corners, clockwise; four places for knobs between them; and the ring."""
    if not area.wide:
        seats, slots, ring = _divide(Area(area.y, area.x, area.h, area.w), count)
        turned = [Area(each.y, each.x, each.h, each.w) for each in (*seats, *slots, ring)]
        # Swapping x and y is a mirror, so the seats run the other way round.
        return turned[count - 1 :: -1], turned[count:-1], turned[-1]
    edge = max(FINGER + 4, min(88, (area.w - area.h - 70) / 2))
    left, area = area.left(edge)
    right, ring = area.right(edge)
    knobs = 2 * FINGER + GAP
    if count == 2:
        (near, first), (far, second) = left.top(knobs), right.bottom(knobs)
        return [first, second], [*near.rows(2), *far.rows(2)], ring
    corner = (left.h - knobs) / 2 - GAP
    seats = [
        left.bottom(corner)[0],
        left.top(corner)[0],
        right.top(corner)[0],
        right.bottom(corner)[0],
    ]
    slots = [slot for side in (left, right) for slot in side.middle(edge, knobs).rows(2)]
    return seats[:count], slots, ring


def _knobs(scene: BoardScene) -> tuple[Knob | None, ...]:
    match scene.display.round:
        case Round.RUNNING:
            return (None, buzzer.PAUSE, None, None)
        case Round.PAUSED:
            return (HOME, HELP, None, _ABANDON)
        case Round.STRUCK:
            return (None,) * 4
        case _:
            return (HOME, HELP, UNDO if scene.can_undo else None, _WAND if scene.hand else None)


def _player(stage: Stage, area: Area, scene: BoardScene, seat: int) -> None:
    state = scene.state
    fill, has_turn = players.colour(state, seat), seat == scene.turn
    struck = scene.display.round is Round.STRUCK
    is_pad = stage.many_fingers and state.phase is Phase.RACE and not struck
    if is_pad:
        stage.target(area, Pad(seat), Gesture.DRUM)
    if has_turn:
        stage.panel(area.inset(-3), GOLD, 15)
    room = card(stage, area, fill, GOLD if has_turn else None)
    if is_pad and has_turn and state.outside:
        _pad(stage, room.square(_PAD + 12), f"face-{state.outside.animal}")
    else:
        players.belongings(stage, room.inset(-1), state, seat)


def _pad(stage: Stage, area: Area, art: str) -> None:
    stage.disc(area.moved(0, 5), mix(RED, INK, 0.55))
    stage.disc(area, RED)
    caption(stage, area.inset(area.w * 0.13), art, "")


def _race(stage: Stage, ring: Area, beside: Area, scene: BoardScene) -> None:
    display, middle = scene.display, ring.middle(_PAD)
    running = display.round is Round.RUNNING
    if display.round is Round.STRUCK:
        return
    assert scene.state.outside
    art = "icon-play" if display.round is Round.PAUSED else f"face-{scene.state.outside.animal}"
    if running:
        buzzer.symbol(stage, middle if stage.many_fingers else beside, display)
    if not stage.many_fingers:
        # In a race nobody should have to aim.
        stage.target(ring if running else middle.inset(-10), Direct.PRESS, Gesture.DRUM)
        _pad(stage, middle, art)
        if not running:
            point_at(stage, middle.moved(6, 6))
    elif not running:
        caption(stage, middle, art, "")


def _ask(stage: Stage, area: Area, scene: BoardScene) -> None:
    """Who places an animal or turns a hut over."""
    words, below = area.top(42)
    person = scene.state.players[scene.turn].person
    if not scene.hand:
        text = _("{name}: turn a hut over")
    else:
        text = _("{name}: tap a place") if scene.state.outside else _("{name}: tap the monkey")
    stage.panel(words, CREAM)
    stage.text(words.inset(4, 1), text.format(name=people.name(person)), 16, INK)
    if len(scene.hand) > 1:
        for place, kind in zip(below.columns(2), sorted(scene.hand), strict=True):
            button(stage, place, Take(kind), kind, fill=GOLD if kind is scene.hand[0] else PLUM)
        return
    pieces.row(stage, below, scene.hand or (people.face(person), "turn-hut"), gap=4)


def _strike(stage: Stage, walker: Area, owner: Area, scene: BoardScene) -> None:
    """The bolt hits the walker, which then rides its tile home."""
    state = scene.state
    flown = stage.passing(scene.display.since + 1.0, 0.8)
    place = walker.towards(owner, ease(flown), 30)
    if flown:
        pieces.numbered(stage, place.at(0.5, 1, 34), "tile", state.tiles_left[0])
    else:
        stage.art(walker.at(0.5, -0.45, 86), "storm")
    assert state.outside
    stage.art(place, state.outside.animal, turn=0 if flown else 15)
