"""Asks the strategy: for the computer's own seats, and for a human who wants a hint."""

from typing import NamedTuple

from device.engine.commands import Command
from device.engine.prompt import Prompt
from device.games.zombee.pages.commands import Ask, PickPlayer
from device.games.zombee.pages.says import Says
from device.games.zombee.pages.turn import Turn, ZombeeMatch
from device.games.zombee.rules import play, strategy
from device.games.zombee.rules.moves import Why
from device.games.zombee.rules.pieces import Die, Face
from device.games.zombee.rules.state import Does
from device.match.refusal import require


class Advice(NamedTuple):
    words: Prompt
    tap: Command | None = None


def choose(turn: Turn, dice: tuple[Die, ...]) -> ZombeeMatch:
    """After a roll of its own, the computer sets aside what it keeps for all to see."""
    state = turn.match.state
    if turn.computer and state.does is Does.ROLL and state.throw.rolls:
        return turn.choose(strategy.dice_to_roll(state, dice, turn.computer))
    return turn.match


def pick(turn: Turn) -> int:
    return strategy.player_to_pick(turn.match.state, turn.computer or strategy.Strength.EASY)


def hint(turn: Turn, dice: tuple[Die, ...]) -> tuple[ZombeeMatch, Advice]:
    """It lays the dice out as the strongest would, and leaves the rest to the player."""
    state = turn.match.state
    if state.does is Does.PICK:
        seat = strategy.player_to_pick(state)
        words = Prompt(Says.HINT_PICK, state.players[seat].person)
        return turn.match, Advice(words, PickPlayer(seat))
    play.expect(state, Does.ROLL)
    require(state.throw.rolls > 0, Why.ROLL_FIRST)
    free = strategy.dice_to_roll(state, dice)
    match = turn.match if free == turn.rolling.free else turn.choose(free)
    if not free:
        return match, Advice(Prompt(Says.HINT_STOP), Ask.STOP)
    keeps_some = any(
        die not in free and face is not Face.ZOMBEE for die, face in enumerate(state.throw.faces)
    )
    return match, Advice(Prompt(Says.HINT_ROLL if keeps_some else Says.HINT_ROLL_ALL))
