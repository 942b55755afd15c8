"""How the family plays Tambuzi."""

from device.engine.commands import Do
from device.engine.inputs import HasScreen
from device.games.tambuzi.pages.board_scene import Spot, Wand
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.score import PointAt
from device.games.tambuzi.rules.state import Phase


def a_round(box):
    """Once the table has done what the box was waiting for."""
    if not box.lamp:
        box.tap(Do.NEXT)
    box.press()
    box.sit_out_the_round()


def a_round_with_no_screen(box):
    """The only way for strikes to pile up."""
    box.send(HasScreen(False))
    a_round(box)
    box.send(HasScreen(True))


def strike(box, *animals):
    for animal in animals:
        a_round(box)
        box.tap(PointAt(animal))


def score_step(box):
    scene = box.scene
    if isinstance(scene, TallyScene):
        box.tap(Do.NEXT)
    elif scene.waiting or scene.hut:
        box.tap(PointAt(box.chance.choice(scene.candidates)))
    else:
        a_round(box)


def board_step(box, press=None):
    scene = box.scene
    if isinstance(scene, TallyScene):
        box.tap(Do.NEXT)
    elif scene.state.phase is Phase.RACE and box.view.lamp:
        (press or box.press)()
        box.wait(0.5)
    elif scene.hand and scene.spots and scene.state.dances:
        box.tap(Wand.PLACE_ALL)
    elif scene.spots:
        box.tap(Spot(box.chance.choice(scene.spots)))
    else:
        box.wait(0.3)
