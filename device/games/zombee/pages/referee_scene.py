"""What the referee shows, and what it says to that."""

from dataclasses import dataclass
from enum import Enum, auto

from device.engine.commands import Command
from device.engine.dice import Tumble
from device.engine.prompt import Prompt
from device.engine.view import Scene
from device.games.zombee.pages import says
from device.games.zombee.pages.chips import Turned
from device.games.zombee.pages.rolling import Rolling
from device.games.zombee.pages.says import Says
from device.games.zombee.pages.turn import News, slime_winner
from device.games.zombee.rules.pieces import Chip, Face
from device.games.zombee.rules.state import Does, State

_FOUND = {Chip.BEE: Says.BEE, Chip.ASK: Says.QUESTION_MARK, Chip.ZOMBEE: Says.ZOMBEE}


class Show(Enum):
    """What stays on the screen for a moment although the rules have moved on."""

    TUMBLE = auto()
    OUTCOME = auto()
    CHIP = auto()


@dataclass(frozen=True)
class RefereeScene(Scene):
    state: State
    after: State
    """Differs from the state only while a moment or a sting is shown."""
    show: Show | News | None
    since: float
    rolling: Rolling
    entered: tuple[Face, ...] | None
    automatic: bool
    tumble: Tumble | None
    turned: Turned | None
    pointed_at: float | None
    """When a press last asked what to do."""
    can_undo: bool
    hint: Prompt | None
    suggested: Command | None
    """The tap that a hint or the practice points at."""
    practice: bool = False


def prompt(scene: RefereeScene) -> Prompt:
    state = scene.state
    person = state.players[state.whose_turn].person
    if scene.show:
        return _shown(scene)
    if scene.hint:
        return scene.hint
    if state.does is Does.ROLL:
        return Prompt(_rolling(scene), person)
    if state.does is Does.PICK:
        return Prompt(Says.CHOOSING if scene.automatic else Says.PICK, person)
    if sum(state.face_down.values()) == 1:
        return Prompt(Says.ONLY_ZOMBEE, person)
    if person.computer:
        return Prompt(Says.CHOOSING if scene.automatic else Says.FLIP_FOR, person)
    return Prompt(Says.FLIP if state.chips_on_screen else Says.FLIP_REAL, person, state.in_a_row)


def _shown(scene: RefereeScene) -> Prompt:
    state = scene.state
    player = state.players[state.whose_turn]
    match scene.show:
        case Show.TUMBLE:
            return Prompt(Says.ROLLING, player.person)
        case Show.OUTCOME:
            return Prompt(says.outcome(state.throw, full=state.roller_is_full), player.person)
        case Show.CHIP:
            return Prompt(_FOUND[state.face_up[-1].chip], player.person)
        case News.STING:
            return Prompt(Says.OUT if player.honey == 1 else Says.STUNG, player.person)
        case News.SLIME if (seat := slime_winner(state, scene.after)) is not None:
            return Prompt(Says.SLIME, state.players[seat].person)
    return Prompt(Says.SHUFFLE)


def _rolling(scene: RefereeScene) -> Says:
    rolling = scene.rolling
    if scene.automatic:
        return Says.ROLLING
    if scene.entered is not None:
        return Says.ENTER if rolling.lost else Says.ROLL_REAL
    if rolling.throw.rolls:
        return says.advice(rolling)
    return Says.ROLL_BOTH if rolling.real else Says.YOUR_TURN
