"""Tambuzi Board: the ring in the middle, and each player in a corner."""

from device.engine.commands import Do
from device.games.tambuzi.pages.board import HOP_SECONDS, BoardScene, Pad, Spot, Take, Wand
from device.games.tambuzi.pages.buzzer import Round
from device.games.tambuzi.rules.pieces import MONKEY
from device.games.tambuzi.rules.state import Phase
from device.games.tambuzi.screens import buzzer, corners, players
from device.games.tambuzi.screens.ring import Ring
from device.ui import pieces
from device.ui.area import FINGER, Area
from device.ui.colours import CREAM, GOLD, INK, PLUM, RED, mix
from device.ui.controls import (
    HELP,
    HOME,
    UNDO,
    Knob,
    backdrop,
    button,
    caption,
    card,
    knob,
    point_at,
    say_in,
)
from device.ui.stage import Stage, ease
from device.ui.widgets import Direct, Gesture

_ABANDON = Knob("icon-stop", Do.ABANDON, Gesture.HOLD)
_WAND = Knob("icon-wand", Wand.PLACE_ALL, lit=True)
_SWAP_SECONDS = 0.22
_SLOW_SECONDS = 0.6


def board(stage: Stage, scene: BoardScene) -> None:
    state = scene.state
    layout = corners.divide(backdrop(stage, "savanna"), len(state.players))
    ring = _ring(stage, layout.ring, scene)
    ring.draw(scene.spots)
    _spots(stage, ring, scene)
    for place, each in zip(layout.knobs, _knobs(scene), strict=True):
        knob(stage, place, each)
    for seat, place in enumerate(layout.corners):
        _player(stage, place, scene, seat)
    if state.phase is Phase.RACE:
        _race(stage, ring, layout.ring, scene)
    elif scene.hand:
        _hand(stage, ring, layout, scene)
    else:
        stage.art(ring.middle, "turn-hut")
    walker = _walker(stage, ring, scene) if state.outside else None
    _say(stage, layout.prompts[bool(walker and walker.meets(layout.prompts[0], 4))], scene)
    if walker and scene.display.round is Round.STRUCK:
        _strike(stage, ring.middle, walker, layout.corners[scene.turn], scene)
    else:
        ring.draw_walker(walker)
    buzzer.flash(stage, scene.display)


def _ring(stage: Stage, area: Area, scene: BoardScene) -> Ring:
    if not (change := scene.change):
        return Ring(stage, area, scene.state)
    seconds = _SWAP_SECONDS if change.before.phase is Phase.RACE else _SLOW_SECONDS
    return Ring(stage, area, scene.state, change.before, ease(stage.progress(change.at, seconds)))


def _walker(stage: Stage, ring: Ring, scene: BoardScene) -> Area:
    if not (hop := scene.hop):
        return ring.walker()
    stopped = scene.display.round is Round.STRUCK
    stage.moving |= not stopped
    now = scene.display.since if stopped else stage.now
    return ring.walker(hop.path, (now - hop.start) / HOP_SECONDS)


def _spots(stage: Stage, ring: Ring, scene: BoardScene) -> None:
    if scene.display.at_rest:
        for spot in (MONKEY, *(hut.name for hut in scene.state.huts)):
            stage.target(ring.place(spot), Spot(spot))
    for spot in scene.spots[:1]:
        point_at(stage, ring.place(spot).moved(0, -4))


def _say(stage: Stage, area: Area, scene: BoardScene) -> None:
    stage.prompt_area = area
    if stage.view.prompt:
        say_in(stage, area)


def _knobs(scene: BoardScene) -> tuple[Knob | None, ...]:
    match scene.display.round:
        case Round.RUNNING:
            return (None, buzzer.PAUSE, None, None)
        case Round.PAUSED:
            return (HOME, HELP, None, _ABANDON)
        case Round.STRUCK:
            return (None,) * 4
        case _:
            return (HOME, HELP, None, UNDO if scene.can_undo else None)


def _player(stage: Stage, area: Area, scene: BoardScene, seat: int) -> None:
    state = scene.state
    struck = scene.display.round is Round.STRUCK
    is_pad = stage.many_fingers and state.phase is Phase.RACE and not struck
    if is_pad:
        stage.target(area, Pad(seat), Gesture.DRUM)
    room = card(stage, area, players.colour(state, seat)).inset(-2)
    with corners.facing(stage, area, state, seat):
        if is_pad and seat == scene.turn and state.outside:
            _pad(stage, room.square(76).moved(0, -2), f"face-{state.outside.animal}")
        else:
            corners.belongings(stage, room, state, seat)


def _pad(stage: Stage, area: Area, art: str) -> None:
    stage.disc(area.moved(0, 5), mix(RED, INK, 0.55))
    stage.disc(area, RED)
    caption(stage, area.inset(area.w * 0.13), art, "", CREAM)


def _race(stage: Stage, ring: Ring, area: Area, scene: BoardScene) -> None:
    display, middle = scene.display, ring.middle
    assert scene.state.outside
    if display.round is Round.RUNNING:
        buzzer.symbol(stage, middle, display)
        if not stage.many_fingers:
            # In a race nobody should have to aim.
            stage.target(area, Direct.PRESS, Gesture.DRUM)
    elif display.round is not Round.STRUCK:
        paused = display.round is Round.PAUSED
        art = "icon-play" if paused else f"face-{scene.state.outside.animal}"
        if stage.many_fingers:
            caption(stage, middle, art, "")
        else:
            stage.target(middle, Direct.PRESS, Gesture.DRUM)
            _pad(stage, middle.inset(4), art)
            point_at(stage, middle)


def _hand(stage: Stage, ring: Ring, layout: corners.Layout, scene: BoardScene) -> None:
    """The animal that is placed next, or the choice of two, and the wand."""
    pair = (2 * FINGER + 2, FINGER) if stage.area.wide else (FINGER, 2 * FINGER + 2)
    places = ring.middle.at(0.5, 0.5, *pair).along(2, 2)
    if len(scene.hand) > 1:
        for place, kind in zip(places, sorted(scene.hand), strict=True):
            button(stage, place, Take(kind), kind, fill=GOLD if kind is scene.hand[0] else PLUM)
    else:
        stage.art(ring.middle if layout.spare else places[0], scene.hand[0])
    knob(stage, layout.spare.middle(FINGER + 8) if layout.spare else places[1], _WAND)


def _strike(stage: Stage, middle: Area, walker: Area, owner: Area, scene: BoardScene) -> None:
    """The bolt hits the walker, which then rides its tile home."""
    state = scene.state
    flown = stage.passing(scene.display.since + 1.0, 0.8)
    place = walker.towards(owner, ease(flown), 30)
    if flown:
        pieces.numbered(stage, place.at(0.5, 1, 34), "tile", state.tiles_left[0])
    assert state.outside
    stage.art(middle.inset(-8), "storm")
    stage.art(place, state.outside.animal, turn=0 if flown else 15)
    if not flown:
        stage.art(walker.at(0.95, 0.35, 44), "bolt")
