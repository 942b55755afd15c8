"""The commands that several pages share. A page's own are defined beside it."""

from dataclasses import dataclass
from enum import Enum, auto

from device.match.refusal import Reason


class Do(Enum):
    HOME = auto()
    BACK = auto()
    NEXT = auto()
    YES = auto()
    HELP = auto()
    GOT_IT = auto()
    UNDO = auto()
    REMATCH = auto()
    PAUSE = auto()
    ABANDON = auto()
    CALIBRATE = auto()
    LET_GO_EARLY = auto()


@dataclass(frozen=True)
class Leaf:
    """Turns to another leaf of a list."""

    to: int


class Hint(Reason):
    """Refusals that come from the box rather than from a game's rules."""

    HOLD = "this takes a hold, not a tap"
    NOT_YOUR_TURN = "it is another player's turn"
    NAME_TAKEN = "another player has that name"
    NAME_FULL = "the name cannot be longer"
    NOTHING_MISSING = "something must be missing"
    CAPPED = "the volume is at its limit"
