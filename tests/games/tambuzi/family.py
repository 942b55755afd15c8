"""How the family plays Tambuzi."""

from device.engine.commands import Do
from device.engine.inputs import HasScreen
from device.games.tambuzi.pages.board_scene import Spot, Wand
from device.games.tambuzi.pages.dancing import TallyScene
from device.games.tambuzi.pages.score import PointAt
from device.games.tambuzi.rules.state import Phase
from device.ui.widgets import Art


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
    elif box.lamp:
        a_round(box)
    else:
        box.tap(Do.NEXT)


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


def practice_step(box):
    """Follows the hand on the screen, as a child who cannot read does. False once it is over."""
    hands = [w.area for w in box.look().widgets if isinstance(w, Art) and w.name == "hand"]
    if hands:
        box.wait(0.4)
        box.touch((round(hands[0].x * box.ui.scale), round((hands[0].y + 4) * box.ui.scale)))
    elif Do.NEXT in box.actions:
        box.tap(Do.NEXT)
        return False
    else:
        box.wait_for_deadline()
    return True
