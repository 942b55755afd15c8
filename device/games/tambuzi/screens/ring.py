"""The ring of huts and the animals on it, in motion."""

from math import cos, pi, sin

from device.games.tambuzi.pages.board import HOP_SECONDS, BoardScene, Hop, Spot
from device.games.tambuzi.pages.buzzer import Round
from device.games.tambuzi.rules.pieces import MONKEY
from device.games.tambuzi.rules.state import Hut, Outside, Phase, State
from device.games.tambuzi.screens import players
from device.games.tambuzi.screens.huts import hut_picture
from device.ui import pieces
from device.ui.area import Area
from device.ui.colours import CREAM, GOLD, INK, mix
from device.ui.controls import point_at
from device.ui.stage import Stage, ease

_STATION = (68.0, 76.0)
_WALKER = 50.0
_INNER = 0.55
"""The walker's track, as a share of the huts' distance from the middle."""
_SAND = (112, 62, 56)
_SWAP_SECONDS = 0.22
_SLOW_SECONDS = 0.6


class Ring:
    def __init__(self, stage: Stage, area: Area, scene: BoardScene) -> None:
        self._stage, self._scene, self._state = stage, scene, scene.state
        self._area = area
        self._track = area.inset(_STATION[0] / 2 + 3, _STATION[1] / 2)
        self._spots = (MONKEY, *scene.state.setup.huts)
        change = scene.change
        self._before = change.before if change else scene.state
        seconds = _SWAP_SECONDS if self._before.phase is Phase.RACE else _SLOW_SECONDS
        self._settled = ease(stage.progress(change.at if change else None, seconds))

    def draw(self) -> None:
        stage, state = self._stage, self._state
        ground = self._track.inset(-4)
        stage.disc(ground, _SAND)
        stage.disc(ground.inset(ground.side * 0.13), mix(_SAND, CREAM, 0.12))
        huts = {hut.name: hut for hut in state.huts}
        for spot in self._spots:
            self._station(spot, huts.get(spot))
        for hut in state.huts:
            self._inhabitant(hut)
        for spot in self._scene.spots[:1]:
            point_at(stage, self._at(spot, 1, *_STATION).moved(2, -6))

    def walker(self) -> Area | None:
        """Where the animal outside is at this instant."""
        outside, hop = self._state.outside, self._scene.hop
        if outside is None:
            return None
        place = self._front(outside.at, self._state)
        if hop:
            return self._hopping(outside, hop)
        origin = self._walker_origin(outside)
        return origin.at(0.5, 0.5, _WALKER).towards(place, self._settled, 14) if origin else place

    def _at(self, spot: str, reach: float, w: float, h: float | None = None) -> Area:
        """Clockwise from the monkey, which sits at the top."""
        angle = 2 * pi * self._spots.index(spot) / len(self._spots)
        return self._track.at(0.5 + reach * sin(angle) / 2, 0.5 - reach * cos(angle) / 2, w, h)

    def _front(self, spot: str, state: State) -> Area:
        if state.phase is Phase.PLACE:
            # The middle is taken by the question.
            return self._at(spot, 1, _WALKER).moved(34, 8)
        return self._at(spot, _INNER, _WALKER)

    def _mat(self, spot: str) -> Area:
        return self._at(spot, 1, 46).moved(0, 13)

    def _goal(self) -> str | None:
        """Where the walker stands or is about to."""
        outside, hop = self._state.outside, self._scene.hop
        if hop:
            return hop.path[-1]
        return outside.at if outside and self._state.phase is Phase.RACE else None

    def _station(self, spot: str, hut: Hut | None) -> None:
        stage = self._stage
        whole = self._at(spot, 1, *_STATION)
        if (hut or spot == MONKEY) and self._scene.display.at_rest:
            stage.target(whole, Spot(spot))
        if spot in self._scene.spots or spot == self._goal():
            stage.disc(whole.square().inset(-3), GOLD)
            stage.disc(whole.square(), mix(_SAND, GOLD, 0.45))
        building = whole.top(whole.w - 4)[0].square()
        if spot == MONKEY:
            stage.art(whole.inset(5), "monkey")
        elif hut:
            pieces.picture(stage, building, hut_picture(spot))
            if not hut.inside:
                stage.art(whole.bottom(24)[0].moved(0, 3), "mat")
        elif self._settled < 1 and any(old.name == spot for old in self._before.huts):
            stage.art(building, "hut", stretch=(1, 1 - self._settled))
        else:
            stage.disc(whole.middle(30), mix(_SAND, INK, 0.35))

    def _inhabitant(self, hut: Hut) -> None:
        if hut.animal is None:
            return
        stage, place = self._stage, self._mat(hut.name)
        if self._settled < 1 and hut not in self._before.huts:
            if self._before.phase is Phase.RACE:
                place = self._at(hut.name, _INNER, place.w).towards(place, self._settled)
            elif self._before.phase is Phase.PLACE:
                place = self._area.middle(place.w).towards(place, self._settled, 20)
        elif hut.inside:
            doorway = place.middle(34, 32).moved(0, -4)
            stage.panel(doorway, INK, 14)
            stage.art(doorway.inset(3), f"face-{hut.animal}")
            return
        stage.art(place, hut.animal)

    def _walker_origin(self, outside: Outside) -> Area | None:
        before = self._before
        if self._settled == 1:
            return None
        if before.phase is Phase.PLACE:
            return self._front(MONKEY, before) if before.outside else self._area
        names = [hut.name for hut in self._state.huts]
        if before.phase is Phase.TURN:
            return next((self._mat(h.name) for h in before.huts if h.name not in names), None)
        return self._mat(outside.at) if before.huts != self._state.huts else None

    def _hopping(self, outside: Outside, hop: Hop) -> Area:
        stage, display = self._stage, self._scene.display
        stopped = display.round is Round.STRUCK
        stage.moving |= not stopped
        steps = ((display.since if stopped else stage.now) - hop.start) / HOP_SECONDS
        step = max(0, min(int(steps), len(hop.path) - 1))
        start = self._at((outside.at, *hop.path)[step], _INNER, _WALKER)
        goal = self._at(hop.path[step], _INNER, _WALKER)
        return start.towards(goal, max(0, min(1, steps - step)), 16)


def mark_walker(stage: Stage, place: Area, state: State) -> None:
    """On a disc of its owner's colour, in a gold ring, so that nobody mistakes it."""
    assert state.outside
    stage.disc(place.inset(-3), GOLD)
    stage.disc(place, players.colour(state, state.owner(state.outside.animal)))
    stage.art(place, state.outside.animal)
