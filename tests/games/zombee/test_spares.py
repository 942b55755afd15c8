import pytest

from device.engine.commands import Do, Hint
from device.games.zombee.pages.chance import StopRolling, TapChip, TapDie
from device.games.zombee.pages.spare_pieces import Tray
from device.games.zombee.pages.spares import Drops, Players, Tidy
from device.games.zombee.rules.moves import Why
from device.games.zombee.rules.pieces import Face
from device.shell.home.page import Start
from tests.box.virtual import configured
from tests.games.zombee.loaded import load, roll

SPARES = Start("zombee", "spares")


def faces(box):
    return [name.removeprefix("die-") for name in box.drawings if name.startswith("die-")]


def test_with_all_five_dice_the_locks_and_three_rolls_hold_and_the_result_is_spelt_out(box):
    box.tap(SPARES, Do.NEXT)
    roll(box, "zombee drop bee bee bee")
    box.tap(TapDie(0))
    assert box.view.refusal is Why.LOCKED
    box.tap(TapDie(1))
    roll(box, "drop bee bee")
    box.tap(TapDie(2))
    roll(box, "drop bee")
    assert "1 | Honey! | 1 | chip for you | 1 | chip for the others" in box.says
    roll(box, "zzz zzz zzz zzz zzz")
    assert (faces(box), box.scene.pieces.throw.rolls) == (["zzz"] * 5, 1)


def test_done_ends_the_rolling_early_and_nothing_is_recorded_as_a_game(box):
    box.tap(SPARES, Do.NEXT)
    roll(box, "bee bee zzz drop drop")
    box.tap(StopRolling())
    assert "0 | No honey | 0 | chips for you | 2 | chips for the others" in box.says
    assert box.store.database.history() == ()


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_with_fewer_dice_the_button_rolls_all_and_a_tap_rolls_one(box, count):
    box.tap(SPARES, *map(TapDie, range(count, 5)), Do.NEXT)
    for _ in range(4):
        roll(box, "zombee " * count)
    load(box, "drop")
    box.tap(TapDie(count - 1))
    box.wait(1)
    assert faces(box) == ["zombee"] * (count - 1) + ["drop"]
    assert "lock" not in box.drawings


def test_the_missing_die_is_chosen_by_its_faces(plug_in):
    dice = tuple((face,) * 6 for face in (*Face, Face.BEE))
    box = plug_in(config=configured(zombee={"dice": dice}))
    box.tap(SPARES, TapDie(0), TapDie(1), TapDie(4), Do.NEXT)
    roll(box, "")
    assert faces(box) == ["zzz", "drop"]


def test_something_must_be_missing(box):
    box.tap(SPARES, *map(TapDie, range(5)), Do.NEXT)
    assert box.view.refusal is Hint.NOTHING_MISSING


def test_the_zombee_is_among_the_fourteen_chips_and_a_tap_then_shuffles(box):
    box.tap(SPARES, *map(TapDie, range(5)), Tray.CHIPS, Do.NEXT)
    load(box, "bee " * 11 + "ask ask")
    box.tap(*map(TapChip, range(14)))
    assert "The ZomBee!" in box.says
    box.tap(TapChip(0))
    assert box.drawings.count("chip-back") == 14
    load(box, "bee")
    box.tap(TapChip(5), Tidy.SHUFFLE)
    assert box.drawings.count("chip-back") == 14


def test_the_button_rolls_from_any_tray(box):
    box.tap(SPARES, Tray.DROPS, Do.NEXT, Tray.DROPS)
    box.press()
    assert box.scene.tray is Tray.DICE


def test_counters_chips_and_dice_lie_as_they_were_after_a_restart(box):
    box.tap(SPARES, Tray.CHIPS, Tray.DROPS, Do.NEXT)
    roll(box, "bee drop zzz zombee bee ask")
    box.tap(TapDie(1), Tray.CHIPS, TapChip(4), Tray.DROPS, Players(3))
    box.tap(Drops("honey", 2, 3), Drops("honey", 0, 1), Drops("slime", 1, 1))
    before = box.scene.pieces
    assert (before.honey[:3], before.slime[:3]) == ((1, 2, 3), (0, 1, 0))
    box.restart()
    box.tap(SPARES, Do.NEXT)
    assert box.scene.pieces == before
