"""How the family plays ZomBee."""

from device.games.zombee.pages.chance import StopRolling, TapChip
from device.games.zombee.pages.referee import PickPlayer, SawChip
from device.games.zombee.rules.state import Does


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
