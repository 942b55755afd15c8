"""A family at the virtual box. It gets everywhere by taps and presses alone."""

from device.games.tambuzi.state import Phase
from device.games.zombee.moves import Flip, Pick, Stop
from device.games.zombee.state import Does
from device.play.commands import Do
from device.play.pages.home import Start
from device.play.pages.match import WinnerScene
from device.play.pages.naming import Edit, Type
from device.play.pages.seating import Count, Name
from device.play.tambuzi.board import Spot, Wand
from device.play.tambuzi.dancing import TallyScene
from device.play.tambuzi.score import Point
from device.play.zombee.chance import TapChip


def sit_down(box, game, mode, players=2, *options, names=()):
    box.tap(Start(game, mode), Count(players))
    for seat, name in enumerate(names):
        give_name(box, seat, name)
    box.tap(Do.NEXT, *options, Do.NEXT)


def give_name(box, seat, name):
    box.tap(Name(seat))
    if Edit.START in box.actions:
        box.tap(Edit.START)
    while box.scene.draft:
        box.tap(Edit.ERASE)
    box.type(name)
    box.tap(Do.YES)


def spell(box, letters):
    box.tap(*(Type(letter, capitalise=letter != " ") for letter in letters))


def strike(box, *animals):
    for animal in animals:
        box.press()
        box.sit_out_the_round()
        box.tap(Point(animal))


def score_step(box):
    scene = box.scene
    if isinstance(scene, TallyScene):
        box.tap(Do.NEXT)
    elif scene.waiting or scene.hut:
        box.tap(Point(box.chance.choice(scene.candidates)))
    else:
        box.press()
        box.sit_out_the_round()


def board_step(box, press=None):
    scene = box.scene
    if isinstance(scene, TallyScene):
        box.tap(Do.NEXT)
    elif scene.state.phase is Phase.RACE and box.view.lamp:
        (press or box.press)()
        box.wait(0.5)
    elif scene.hand and scene.state.dances:
        box.tap(Wand.PLACE_ALL)
    elif scene.spots:
        box.tap(Spot(box.chance.choice(scene.spots)))
    else:
        box.wait(0.3)


def zombee_step(box):
    scene = box.scene
    state = scene.state
    if scene.show:
        box.wait_for_deadline()
    elif state.does is Does.PICK:
        box.tap(box.chance.choice(box.offered(Pick)))
    elif state.does is Does.FLIP:
        box.tap(box.chance.choice(box.offered(TapChip if state.chips_on_screen else Flip)))
    elif state.throw.rolls and (not scene.free or box.chance.random() < 0.4):
        box.tap(Stop())
    else:
        box.press()


def play_until(box, step, done, most_steps=20_000):
    for _ in range(most_steps):
        if done():
            return
        step(box)
    raise AssertionError(f"the game is stuck at {box.scene}")


def play_to_the_winner(box, step):
    play_until(box, step, lambda: isinstance(box.scene, WinnerScene))
