"""When each lesson is needed."""

from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.rules.state import Phase, State

_FIRST_ROUND = (Lesson.OUTSIDE, Lesson.WALK, Lesson.HUT, Lesson.STORM, Lesson.LIGHTNING)
_LATER_ROUNDS = (Lesson.MONKEY, Lesson.AGAIN, Lesson.INSIDE)


def due(state: State) -> tuple[Lesson, ...]:
    """Only while nothing has just happened, or an example would be taken for news."""
    if state.phase is Phase.PLACE:
        return (Lesson.NEXT,) if state.dances else (Lesson.GOAL, Lesson.PLACE)
    if state.phase is not Phase.RACE:
        return ()
    last_round = len(state.tiles_left) == 1
    if not state.on_screen:
        # Beside the real board, a ring on the screen would be taken for that board.
        return (Lesson.POINTS,) if last_round else ()
    if last_round:
        return (Lesson.END, Lesson.POINTS)
    return _LATER_ROUNDS if state.struck else _FIRST_ROUND
