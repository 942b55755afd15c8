"""What the box tells the table in ZomBee."""

from device.engine.prompt import Line, counted, sentence
from device.games.zombee.pages.rolling import Rolling
from device.games.zombee.rules.dice import Throw
from device.games.zombee.rules.pieces import DICE, Face

_OWED = range(1, DICE + 1)


class Says(Line):
    TAP_MISSING = sentence("Tap what is missing.")
    WHICH_CHIPS = sentence("Which chips do you still have?")
    FACES = sentence("Make each die look like yours.")
    WHICH_GAME = sentence("What shall we play?")

    YOUR_TURN = sentence("{name}, you're up!")
    ROLL = sentence("Roll the dice!")
    ROLL_BOTH = sentence("{name}, press the button and roll your dice too!")
    ROLL_REAL = sentence("{name}, roll your dice and tap what they show!")
    ROLLING = sentence("{name} is rolling.")
    KEEP = sentence("Tap the dice you want to keep.")
    FREED = sentence("The Zzz frees the ZomBee. Roll again!")
    LOCKED = sentence("No Zzz to spare, so the ZomBee is stuck.")
    ANY_REAL_ZZZ = sentence("Got a real Zzz? Then tap the ZomBee.")
    ROLL_REAL_ZZZ = sentence("Roll your real Zzz again too.")
    FREES_REAL = sentence("This Zzz can free a real ZomBee.")
    ALL_KEPT = sentence("Happy with these? Then you're done!")
    ENTER = sentence("What do your real dice show?")

    HONEY = sentence("Yummy! A honey drop!")
    POT_FULL = sentence("Your honey pot is already full.")
    NO_CHIPS = sentence("Nobody has to turn over a chip.")
    NOW_CHIPS = sentence("Now for the chips!")
    ADD_REAL = sentence("Count these along with your real dice.")

    TAP_CHIP = sentence("Tap a chip to turn it over.")
    FLIP = counted("{name}, turn over one chip!", "{name}, turn over {count} chips!", _OWED)
    FLIP_REAL = counted(
        "{name}, turn over one chip! What did you find?",
        "{name}, turn over {count} chips! What did you find?",
        _OWED,
    )
    FLIP_FOR = sentence("Please turn over a chip for {name}.")
    CHOOSING = sentence("{name} is choosing.")
    ONLY_ZOMBEE = sentence("Only the ZomBee is left!")
    BEE = sentence("Phew, just a bee!")
    QUESTION_MARK = sentence("A question mark!")
    ZOMBEE = sentence("Oh no, the ZomBee!")
    PICK = sentence("{name}, who has to turn over an extra chip?")

    STUNG = sentence("Oh dear! {name} loses a honey drop.")
    OUT = sentence("Oh dear! {name} has no honey left.")
    SLIME = sentence("{name} wins a slime drop!")
    SHUFFLE = sentence("Turn all the chips face down and shuffle them.")

    HINT_ROLL = sentence("I would keep these and roll again.")
    HINT_ROLL_ALL = sentence("I would roll again.")
    HINT_STOP = sentence("I would stop now.")
    HINT_PICK = sentence("I would pick {name}.")


def advice(rolling: Rolling) -> Says:
    """For dice that lie there and may be rolled again."""
    throw, links = rolling.throw, rolling.links
    locked = throw.showing(Face.ZOMBEE) - rolling.free
    cases = (
        (Says.ROLL_REAL_ZZZ, any(link.zzz is None for link in links)),
        (Says.ANY_REAL_ZZZ, locked and rolling.real),
        (Says.FREED, links),
        (Says.ALL_KEPT, rolling.all_kept),
        (Says.LOCKED, locked and Face.ZZZ not in throw.faces),
        (Says.FREES_REAL, rolling.real and throw.showing(Face.ZZZ) & rolling.free),
    )
    return next((line for line, applies in cases if applies), Says.KEEP)


def outcome(throw: Throw, *, full: bool = False) -> Says:
    if throw.earns_honey:
        return Says.POT_FULL if full else Says.HONEY
    return Says.NOW_CHIPS if throw.roller_chips or throw.other_chips else Says.NO_CHIPS
