"""The pieces that need no file, and what a touch can adjust in them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from device.games.kits.rules.pieces import Colour, Countdown, Counters, Dice, Piece, Spinner
from device.match.history import BADGES, Person


@dataclass(frozen=True)
class Dial:
    art: str
    steps: tuple[int, ...]
    usual: int


@dataclass(frozen=True)
class Adjustable:
    make: Callable[..., Piece]
    """From each dial's value."""
    dials: tuple[Dial, ...] = ()


class Ready(StrEnum):
    DICE = "dice"
    OTHER_DICE = "other dice"
    COLOUR_DIE = "colour die"
    SPINNER = "spinner"
    SAND_TIMER = "sand timer"
    HIDDEN_TIMER = "hidden timer"
    COUNTERS = "counters"
    WHO_STARTS = "who starts"


def _numbered(count: int, sides: int = 6) -> Dice:
    return Dice((tuple(range(1, sides + 1)),) * count)


_COUNT = Dial("pips-5", (1, 2, 3, 4, 5, 6), 1)
_PLAYERS = Dial("icon-person", tuple(range(2, len(BADGES) + 1)), 2)
_SECONDS = (5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_COLOURS = tuple(Colour)

PIECES = {
    Ready.DICE: Adjustable(_numbered, (_COUNT,)),
    Ready.OTHER_DICE: Adjustable(
        _numbered, (_COUNT, Dial("many-sided", (2, 3, 4, 8, 10, 12, 20, 100), 20))
    ),
    Ready.COLOUR_DIE: Adjustable(
        lambda count, colours: Dice((_COLOURS[:colours],) * count),
        (_COUNT, Dial("colour-die", (2, 3, 4, 5, 6), 6)),
    ),
    Ready.SPINNER: Adjustable(
        lambda fields: Spinner(tuple(range(1, fields + 1))),
        (Dial("spinner", tuple(range(2, 11)), 6),),
    ),
    Ready.SAND_TIMER: Adjustable(
        lambda seconds: Countdown(seconds, seconds, hidden=False),
        (Dial("sand-timer", _SECONDS, 60),),
    ),
    Ready.HIDDEN_TIMER: Adjustable(
        lambda one, other: Countdown(min(one, other), max(one, other), hidden=True),
        (Dial("icon-hourglass", _SECONDS, 10), Dial("alarm", _SECONDS, 60)),
    ),
    Ready.COUNTERS: Adjustable(lambda players: Counters(0, players), (_PLAYERS,)),
    Ready.WHO_STARTS: Adjustable(
        lambda players: Spinner(tuple(Person("", badge) for badge in BADGES[:players])),
        (_PLAYERS,),
    ),
}


def as_it_is(piece: Piece) -> Adjustable:
    """A kit's piece. Only the number of players is the table's to say."""
    if isinstance(piece, Counters):
        return Adjustable(lambda players: Counters(piece.start, players), (_PLAYERS,))
    return Adjustable(lambda: piece)
