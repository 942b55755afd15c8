"""The views of the coming round, whose drawings are made before the race."""

from dataclasses import replace
from math import inf

from device.engine.prompt import Prompt
from device.engine.view import Scene, View
from device.games.tambuzi.pages.board_scene import BoardScene
from device.games.tambuzi.pages.buzzer import Display, Round, Says
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.score import ScoreScene
from device.games.tambuzi.rules.pieces import MONKEY, Symbol
from device.games.tambuzi.rules.state import Outside, Phase

_BEFORE_A_RACE = (Round.READY, Round.OVER, Round.PAUSED, Round.COUNTING_IN)
_LIGHTNING = Display(Round.STRUCK, since=-inf, beats=2)
"""While it blinks, it has both the flash and the cloud."""
_AT_MONKEY = Display(Round.RUNNING, Symbol.HUT, at_monkey=True)
_SYMBOLS = [Display(Round.RUNNING, symbol, repeats=1) for symbol in Symbol]


def upcoming(view: View) -> list[View]:
    moments = [
        (_LIGHTNING, Says.LIGHTNING),
        (Display(Round.STRUCK, since=inf), Says.LIGHTNING),
        (_AT_MONKEY, Says.PRESS_AGAIN),
        *((symbol, Says.OUTSIDE) for symbol in _SYMBOLS),
    ]
    return [
        replace(view, scene=scene, prompt=Prompt(line), tip=None, lamp=False)
        for display, line in moments
        for scene in _showing(view.scene, display)
    ]


def _showing(scene: Scene, display: Display) -> list[Scene]:
    match scene:
        case BuzzerScene(now) if now.round in _BEFORE_A_RACE:
            return [replace(scene, display=display)]
        case ScoreScene(_, now) if now.round in _BEFORE_A_RACE:
            return [replace(scene, display=display, awaited=None)]
        case BoardScene(state, now) if now.round in _BEFORE_A_RACE and state.phase is Phase.RACE:
            if display not in (_LIGHTNING, _AT_MONKEY):
                return [replace(scene, display=display)]
            # Each kind walks about outside, rides home on a tile, and looks out of a hut.
            inside = tuple(replace(hut, inside=True) for hut in state.huts)
            walkers = (Outside(kind, MONKEY) for kind in set(state.dancing()))
            states = (replace(state, huts=inside, outside=walker) for walker in walkers)
            return [replace(scene, display=display, state=each) for each in states]
    return []
