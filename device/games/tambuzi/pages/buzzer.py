"""The buzzer: a symbol for each press, and lightning when a hidden timer runs out."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from device.engine.commands import Command, Do
from device.engine.page import Context
from device.engine.pictures import READY
from device.engine.sound import Sound
from device.games.tambuzi.pages import pictures
from device.games.tambuzi.rules.pieces import WALKS, Symbol
from device.games.tambuzi.settings import GENTLE, TambuziConfig, storm_seconds

LOCK_OUT = 2.0


class Round(Enum):
    READY = auto()
    RUNNING = auto()
    PAUSED = auto()
    STRUCK = auto()
    """The lock-out, in which presses do nothing."""
    OVER = auto()


@dataclass(frozen=True)
class Display:
    """All that may be seen of the buzzer. The time that is left is not part of it."""

    round: Round = Round.READY
    symbol: Symbol | None = None
    repeats: int = 0
    since: float = 0.0
    """When the symbol came, or the lightning."""
    lead: float = 0.0
    """Seconds from the last press to the lightning."""

    @property
    def at_rest(self) -> bool:
        return self.round in (Round.READY, Round.OVER)


class Buzzer:
    def __init__(self, context: Context) -> None:
        self.display = Display()
        self._context = context
        self._strikes_at = 0.0
        self._paused_at = 0.0

    def press(self) -> Symbol | None:
        """Gives the new symbol, unless the press only goes on after a pause or is locked out."""
        context, before = self._context, self.display
        if before.round is Round.STRUCK:
            return None
        if before.round is Round.PAUSED:
            pause = context.now - self._paused_at
            self._strikes_at += pause
            self.display = replace(before, round=Round.RUNNING, since=before.since + pause)
            return None
        if before.at_rest:
            self._strikes_at = context.now + context.chance.uniform(
                *storm_seconds(context.settings)
            )
        hut = context.chance.random() < context.settings.section(TambuziConfig).hut_chance
        symbol = Symbol.HUT if hut else context.chance.choice(WALKS)
        repeated = symbol is before.symbol and not before.at_rest
        self.display = Display(Round.RUNNING, symbol, repeated * (before.repeats + 1), context.now)
        context.sound(Sound.HUT if hut else Sound.PRESS)
        return symbol

    def act(self, command: Command) -> bool:
        """Whether the command was one for the buzzer."""
        if command is Do.PAUSE:
            self.pause()
        elif command is Do.ABANDON:
            self.reset()
        return command in (Do.PAUSE, Do.ABANDON)

    def pause(self) -> None:
        if self.running:
            self._paused_at = self._context.now
            self.display = replace(self.display, round=Round.PAUSED)

    def reset(self) -> None:
        self.display = Display()

    @property
    def running(self) -> bool:
        return self.display.round is Round.RUNNING

    @property
    def paused(self) -> bool:
        return self.display.round is Round.PAUSED

    @property
    def locked(self) -> bool:
        return self.display.round is Round.STRUCK

    @property
    def deadline(self) -> float | None:
        if self.running:
            return self._strikes_at
        return self.display.since + LOCK_OUT if self.locked else None

    def expire(self) -> bool:
        """Whether it is the lightning that has come, rather than the end of the lock-out."""
        context, before = self._context, self.display
        if self.locked:
            self.display = replace(before, round=Round.OVER)
            return False
        self.display = Display(
            Round.STRUCK, before.symbol, 0, context.now, context.now - before.since
        )
        context.sound(Sound.THUNDER_GENTLE if context.settings[GENTLE] else Sound.THUNDER)
        return True

    @property
    def picture(self) -> bytes:
        display = self.display
        if self.running and display.symbol:
            return pictures.symbol(display.symbol, display.repeats)
        if self.paused:
            return pictures.PAUSED
        return READY if display.round is Round.READY else pictures.BOLT
