"""The scenes of the coming round, whose large drawings are made before the race."""

from dataclasses import replace

from device.engine.view import Scene
from device.games.tambuzi.pages.board_scene import BoardScene
from device.games.tambuzi.pages.buzzer import Display, Round
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.score import ScoreScene
from device.games.tambuzi.rules.pieces import MONKEY, Symbol
from device.games.tambuzi.rules.state import Outside, Phase

_ROUND = (*(Display(Round.RUNNING, symbol, repeats=1) for symbol in Symbol), Display(Round.STRUCK))


def upcoming(scene: Scene) -> list[Scene]:
    match scene:
        case BuzzerScene(display) if display.at_rest:
            return [replace(scene, display=each) for each in _ROUND]
        case ScoreScene(_, display) if display.at_rest:
            return [replace(scene, display=each, awaited=None) for each in _ROUND]
        case BoardScene(state, display) if display.at_rest and state.phase is Phase.RACE:
            # Each kind walks about outside, and looks out of a hut.
            inside = tuple(replace(hut, inside=True) for hut in state.huts)
            walkers = (Outside(kind, MONKEY) for kind in set(state.dancing()))
            states = [replace(state, huts=inside, outside=walker) for walker in walkers]
            return [
                *(replace(scene, display=each) for each in _ROUND),
                *(replace(scene, display=_ROUND[0], state=each) for each in states),
            ]
    return []
