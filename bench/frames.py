"""What a frame costs, from the view to SDL's display, beside a hobby frame."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import mean, median
from time import thread_time
from typing import NamedTuple
from unittest.mock import patch

import pygame

from bench import films
from bench.evenings import SIZE
from bench.films import Still
from bench.inside import hobby
from bench.tables import Goal, ms, percentile, table
from device.app import tuning
from device.app.games import GAMES
from device.shell.compose import Composer
from device.ui.touchscreen import Touchscreen
from hw.screen import Screen
from hw.screen.display import DesktopWindow

_HOBBY_EVERY = 25
_FEWEST_FRAMES = 60
"""Fewer are the answers to a few taps, and no animation."""


class Shot(NamedTuple):
    still: Still
    seconds: float
    new_screen: bool
    rasterised: bool
    """Whether it had to turn an SVG into a bitmap."""


@dataclass(frozen=True)
class Frames:
    shots: list[Shot]
    hobby: float

    def by_animation(self) -> dict[str, list[Shot]]:
        """Without each screen's first frame."""
        groups = defaultdict(list)
        for shot in self.shots:
            if not shot.new_screen:
                groups[films.animation(shot.still[0])].append(shot)
        return dict(sorted(groups.items()))

    def busiest(self) -> str:
        """The animation that keeps the main thread busy for the largest share of the time."""
        groups = self.by_animation()
        animations = (name for name, shots in groups.items() if len(shots) >= _FEWEST_FRAMES)
        return max(animations, key=lambda name: mean(shot.seconds for shot in groups[name]))

    def goal(self) -> Goal:
        warm = [shot.seconds for shot in self.shots if not (shot.new_screen or shot.rasterised)]
        return Goal(
            "Busiest frame at 800x480 that rasterises no SVG",
            f"{ms(max(warm))} (p99 {ms(percentile(warm, 99))}, median {ms(median(warm))})",
            f"hobby frame {ms(self.hobby)}",
            "within 2 times",
            max(warm) <= 2 * self.hobby,
        )

    def details(self) -> str:
        groups = self.by_animation()
        groups["First frame of a new screen"] = [shot for shot in self.shots if shot.new_screen]
        heads = (
            "Animation",
            "Frames",
            "Mean",
            "Busiest with no SVG",
            "With SVG",
            "Busiest of those",
        )
        return table(heads, (_row(name, shots) for name, shots in groups.items()))


def measure(views: list[Still], passes: int) -> Frames:
    """Every pass starts with no sprites. A frame counts at its median over the passes."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    tuning.keep_the_heap_small()
    try:
        ours, theirs = zip(*(_one_pass(views) for _ in range(passes)), strict=True)
    finally:
        pygame.display.quit()
    shots = [
        takes[0]._replace(seconds=median(map(_seconds, takes))) for takes in zip(*ours, strict=True)
    ]
    return Frames(shots, median(theirs))


def _one_pass(views: list[Still]) -> tuple[list[Shot], float]:
    screen = Screen(DesktopWindow(SIZE), 0)
    panel, font = screen.output.panel, pygame.font.Font(None, 36)
    ui = Touchscreen(screen.surface, SIZE, Composer(GAMES), lambda *_: None, multitouch=False)
    shots: list[Shot] = []
    hobby_frames = []
    with patch("pygame.image.load", wraps=pygame.image.load) as rasterise:
        for view, now in films.stills(views, lambda: ui.busy):
            new_screen = not shots or type(view.scene) is not type(shots[-1].still[0].scene)
            before, start = rasterise.call_count, thread_time()
            screen.present(ui.draw(view, now))
            seconds = thread_time() - start
            shots.append(Shot((view, now), seconds, new_screen, rasterise.call_count > before))
            if len(shots) % _HOBBY_EVERY == 1:
                start = thread_time()
                hobby.draw(panel, font)
                hobby_frames.append(thread_time() - start)
    return shots, median(hobby_frames)


def _row(name: str, shots: list[Shot]) -> tuple[object, ...]:
    cold = [shot for shot in shots if shot.rasterised]
    warm = [shot for shot in shots if not shot.rasterised]
    return name, len(shots), ms(mean(map(_seconds, shots))), _worst(warm), len(cold), _worst(cold)


def _worst(shots: Iterable[Shot]) -> str:
    seconds = max(map(_seconds, shots), default=None)
    return "none" if seconds is None else ms(seconds)


def _seconds(shot: Shot) -> float:
    return shot.seconds
