"""What Board tells the table."""

from dataclasses import replace

from device.engine.prompt import Line, Prompt, sentence
from device.games.tambuzi.pages.board_scene import BoardScene
from device.games.tambuzi.pages.buzzer import Round
from device.games.tambuzi.pages.buzzer import Says as BuzzerSays
from device.games.tambuzi.rules.pieces import MONKEY, Symbol
from device.games.tambuzi.rules.state import Phase
from device.match.history import Person


class Says(Line):
    MONKEY = sentence("{name}, tap the monkey!")
    MAT = sentence("{name}, pick a mat!")
    TURN = sentence("{name}, turn a hut over!")
    START = sentence("{name}, press the button!")
    COUNT = sentence("Count, and tap the hut!")
    COUNT_AGAIN = sentence("Nearly! Count again.")
    STRUCK = sentence("{name} gets a tile.")
    COMPUTER_PLACES = sentence("{name} picks a place.")
    COMPUTER_TURNS = sentence("{name} turns a hut over.")
    COMPUTER_STARTS = sentence("{name} starts. Get ready!")


def prompt(scene: BoardScene) -> Prompt | None:
    """Of a round under way it says only what would otherwise puzzle: all eyes are on the ring."""
    display, who = scene.display, _mover(scene)
    if display.round is Round.STRUCK:
        return Prompt(Says.STRUCK, who)
    if display.at_rest:
        return Prompt(_next(scene), who)
    if scene.computers_turn:
        return None
    if scene.count:
        return Prompt(Says.COUNT_AGAIN if scene.count.misses else Says.COUNT)
    at_monkey = scene.state.outside and scene.state.outside.at == MONKEY
    stuck = at_monkey and display.symbol is Symbol.HUT
    return Prompt(BuzzerSays.PRESS_AGAIN) if stuck else None


def _next(scene: BoardScene) -> Says:
    computer = scene.computers_turn
    if scene.state.phase is Phase.TURN:
        return Says.COMPUTER_TURNS if computer else Says.TURN
    if scene.state.phase is Phase.PLACE:
        return (
            Says.COMPUTER_PLACES if computer else Says.MAT if scene.state.outside else Says.MONKEY
        )
    return Says.COMPUTER_STARTS if computer else Says.START


def _mover(scene: BoardScene) -> Person:
    """A player with two kinds is shown as the animal that it is about."""
    state = scene.state
    if state.phase is Phase.PLACE:
        animal = scene.hand[0]
    else:
        animal = state.outside.animal if state.outside else state.struck[-1]
    return replace(state.players[scene.turn].person, badge=animal)
