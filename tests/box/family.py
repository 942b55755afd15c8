"""A family at the virtual box. It gets everywhere by taps and presses alone."""

from device.engine.commands import Do, Type
from device.games.tambuzi.pages.board import Spot, Wand
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.score import PointAt
from device.games.tambuzi.rules.state import Phase
from device.games.zombee.pages.chance import StopRolling, TapChip
from device.games.zombee.pages.referee import PickPlayer, SawChip
from device.games.zombee.rules.state import Does
from device.shell.home.page import Start
from device.shell.match.page import WinnerScene
from device.shell.naming.page import Edit
from device.shell.seating.page import Count, Name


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
        box.tap(Do.ERASE)
    box.type(name)
    box.tap(Do.YES)


def spell(box, letters):
    box.tap(*(Type(letter, capitalise=letter != " ") for letter in letters))


def strike(box, *animals):
    for animal in animals:
        box.press()
        box.sit_out_the_round()
        box.tap(PointAt(animal))


def score_step(box):
    scene = box.scene
    if isinstance(scene, TallyScene):
        box.tap(Do.NEXT)
    elif scene.waiting or scene.hut:
        box.tap(PointAt(box.chance.choice(scene.candidates)))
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
        box.tap(box.chance.choice(box.offered(PickPlayer)))
    elif state.does is Does.FLIP:
        box.tap(box.chance.choice(box.offered(TapChip if state.chips_on_screen else SawChip)))
    elif state.throw.rolls and (not scene.free or box.chance.random() < 0.4):
        box.tap(StopRolling())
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
