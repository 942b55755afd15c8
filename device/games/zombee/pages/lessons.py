"""The rules of ZomBee that have a picture card, and when each is needed."""

from device.engine.prompt import AnyLesson, sentence
from device.games.zombee.pages.turn import News, Turn
from device.games.zombee.rules.pieces import Chip, Face
from device.games.zombee.rules.state import Does


class Lesson(AnyLesson):
    GOAL = (
        "zombee.goal",
        sentence("The ZomBee is after your honey. Whoever is the last to have some wins!"),
    )
    SET_UP = (
        "zombee.set-up",
        sentence("Everyone gets two honey drops. Shuffle the chips face down. One is the ZomBee!"),
    )
    ROLL = (
        "zombee.roll",
        sentence("Roll up to three times. Tap a die to keep it. Tap it again to let it roll."),
    )
    LOCK = (
        "zombee.lock",
        sentence("A ZomBee die is stuck. It only rolls again together with a Zzz of its own."),
    )
    HONEY = (
        "zombee.honey",
        sentence("Three drops on the dice earn you a honey drop. Your pot holds three at most."),
    )
    COUNT = (
        "zombee.count",
        sentence(
            "For each ZomBee die, you turn over a chip. For each bee, the others do, in turn."
        ),
    )
    BEE = (
        "zombee.bee",
        sentence("A bee is harmless. Chips stay face up, so the ZomBee has fewer places to hide."),
    )
    ASK = (
        "zombee.ask",
        sentence(
            "If you find a question mark, pick someone. They turn over an extra chip at once."
        ),
    )
    STING = (
        "zombee.sting",
        sentence("If you find the ZomBee, you lose a honey drop. With no honey left, you are out."),
    )
    SHUFFLE = (
        "zombee.shuffle",
        sentence("A sting ends the turn. All chips are shuffled, and the dice move on clockwise."),
    )
    TOURNAMENT = (
        "zombee.tournament",
        sentence(
            "Start with one honey drop, and hold two at most. "
            "Each game won is a slime drop. Two of those win!"
        ),
    )
    REAL_DICE = (
        "zombee.real-dice",
        sentence("Roll your real dice along with mine. Any Zzz frees any ZomBee."),
    )


def due(turn: Turn) -> tuple[Lesson, ...]:
    """None comes up over dice that the table is thinking about."""
    state = turn.match.state
    if state.does is not Does.ROLL:
        asked = any(flip.chip is Chip.ASK for flip in state.face_up)
        return (Lesson.GOAL, Lesson.COUNT, Lesson.BEE, Lesson.STING, *[Lesson.ASK] * asked)
    if turn.rolling.throw.rolls or turn.entered:
        return ()
    needed = {
        Lesson.GOAL: True,
        Lesson.SET_UP: not turn.match.moves and not state.tournament,
        Lesson.ROLL: bool(state.lost_dice),
        Lesson.LOCK: True,
        Lesson.HONEY: True,
        Lesson.TOURNAMENT: state.tournament,
        Lesson.REAL_DICE: bool(state.real_dice and state.lost_dice),
        Lesson.SHUFFLE: any(player.stings for player in state.players),
    }
    return tuple(lesson for lesson in needed if needed[lesson])


def about(turn: Turn) -> Lesson:
    """Where the help opens."""
    state, faces = turn.match.state, turn.rolling.throw.faces
    if not turn.match.moves and not faces:
        return Lesson.GOAL
    if turn.news:
        by_news = {News.STING: Lesson.STING, News.SLIME: Lesson.TOURNAMENT}
        return by_news.get(turn.news[0], Lesson.SHUFFLE)
    if state.does is not Does.ROLL:
        return Lesson.ASK if state.does is Does.PICK else Lesson.COUNT
    return Lesson.LOCK if Face.ZOMBEE in faces else Lesson.ROLL
