"""When each lesson is needed."""

from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.turn import News, Turn
from device.games.zombee.rules.pieces import Chip, Face
from device.games.zombee.rules.state import Does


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
