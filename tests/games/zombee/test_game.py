from collections import Counter
from random import Random

import pytest

from device.engine.commands import Do
from device.engine.pictures import READY
from device.games.zombee.pages import chance, pictures
from device.games.zombee.pages.chance import StopRolling, TapChip, TapDie
from device.games.zombee.pages.referee import Odds, PickPlayer, SawChip, Show
from device.games.zombee.rules.moves import Flip, Why
from device.games.zombee.rules.pieces import USUAL_DICE, Chip
from device.games.zombee.settings import REAL_CHIPS, TOURNAMENT
from device.shell.home.page import Start
from device.shell.seating.page import Option
from device.ui.widgets import Direct
from tests.box import family
from tests.box.chance import is_plausible
from tests.box.virtual import OFFICIAL, SMALL
from tests.games.zombee.family import zombee_step
from tests.games.zombee.loaded import load, roll

ON_THE_TABLE = Option(REAL_CHIPS, on=True)


@pytest.fixture
def box(plug_in):
    box = plug_in()
    family.sit_down(box, "zombee", "game", 3)
    return box


def count(box, faces):
    roll(box, faces)
    box.tap(StopRolling())
    box.wait(3)


@pytest.mark.parametrize("size", [SMALL, OFFICIAL])
@pytest.mark.parametrize(
    ("players", "options"),
    [(2, ()), (3, (ON_THE_TABLE,)), (4, (Option(TOURNAMENT, on=True),)), (5, ())],
)
def test_a_family_plays_to_the_winner(plug_in, size, players, options):
    box = plug_in(size=size, seed=players)
    family.sit_down(box, "zombee", "game", players, *options)
    family.play_to_the_winner(box, zombee_step)
    state = box.match.state
    assert [seat for seat, player in enumerate(state.players) if player.honey] == [state.winner]
    assert state.players[state.winner].slime == 2 * state.tournament
    assert box.store.database.match(box.match.id).state == state


def test_a_roll_rattles_and_tumbles_before_the_matrix_shows_its_outcome(box):
    load(box, "drop drop bee drop zombee")
    box.tap(Direct.PRESS)
    assert (box.matrix.shows, box.speaker.played[-1]) == (pictures.TUMBLING, "dice")
    box.press()
    box.wait(0.6)
    assert box.match.state.throw.rolls == 1
    assert box.matrix.shows[: 3 * 56] == pictures.FACES["drop"][: 3 * 56]
    assert len({x for x, y in box.matrix.lit if y == 7}) == 3


def test_kept_and_locked_dice_stay_and_have_signs_of_their_own(box):
    roll(box, "drop bee zombee bee bee")
    box.tap(TapDie(0))
    assert [box.drawings.count(sign) for sign in ("kept", "lock", "icon-again")] == [1, 1, 3]
    roll(box, "zzz drop drop")
    assert box.match.state.throw.faces == ("drop", "zzz", "zombee", "drop", "drop")


def test_two_fingers_keep_two_dice_and_a_double_tap_keeps_one(box):
    roll(box, "drop drop drop bee bee")
    for place in [box.place_of(TapDie(die)) for die in (0, 1, 1)]:
        box.ui.touch(place, (0, 0), box.now)
    box.wait(0.1)
    assert box.scene.free == {2, 3, 4}


def test_help_before_the_game_teaches_this_game(plug_in):
    box = plug_in()
    box.tap(Start("zombee", "game"), Do.HELP)
    assert box.scene.game == "zombee"


def test_freeing_a_zombee_takes_a_zzz_with_it_and_a_second_is_refused(box):
    roll(box, "zombee zombee zzz bee bee")
    box.tap(TapDie(2), TapDie(0))
    assert box.scene.free == {0, 2, 3, 4}
    box.tap(TapDie(1))
    assert (box.scene.free, box.view.refusal) == ({0, 2, 3, 4}, Why.LOCKED)
    assert "It needs a Zzz of its own." in box.says


def test_with_every_die_kept_the_button_says_so(box):
    roll(box, "zombee zombee zombee zombee zombee")
    box.press()
    assert (box.match.state.throw.rolls, box.view.refusal) == (1, Why.ALL_KEPT)


def test_a_fourth_press_does_not_roll_the_next_players_dice(box):
    for _ in range(3):
        roll(box, "zzz zzz drop drop drop")
    assert (box.scene.show, box.scene.state.throw.rolls) == (Show.OUTCOME, 3)
    box.press()
    box.wait(3)
    assert (box.scene.state.roller, box.scene.state.throw.rolls) == (1, 0)
    assert box.scene.state.players[0].honey == 3


def test_a_player_with_three_honey_is_told_that_there_is_no_more(box):
    for faces in ("drop drop drop zzz zzz", "zzz " * 5, "zzz " * 5):
        count(box, faces)
    roll(box, "drop drop drop zzz zzz")
    box.tap(StopRolling())
    assert "0 | Pot is full" in box.says
    assert list(box.speaker.played).count("drop") == 1


def test_a_tap_cuts_the_tumbling_short(box):
    box.press()
    box.touch((260, 180))
    assert (box.scene.tumble, box.lamp) == (None, True)


def test_the_screen_says_who_owes_how_many_and_turns_the_chip_that_was_tapped(box):
    count(box, "zombee zombee bee zzz zzz")
    assert "Rhino: Turn 2 chips." in box.says
    load(box, "bee")
    box.tap(TapChip(9))
    assert box.match.moves[-1] == Flip(Chip.BEE, 9)
    assert box.matrix.shows == pictures.CHIPS[Chip.BEE]
    box.tap(TapChip(9))
    assert (len(box.match.state.face_up), box.view.refusal) == (1, Why.FACE_UP)


def test_chips_that_go_round_the_table_are_asked_for_one_at_a_time(box):
    count(box, "bee bee bee zzz zzz")
    assert box.says.startswith("2 | 1 | Tiger: Turn a chip.")


def test_question_marks_chain_and_the_count_goes_on_where_it_stopped(box):
    count(box, "bee bee zzz zzz drop")
    load(box, "ask ask bee")
    box.tap(TapChip(0))
    assert box.offered(PickPlayer) == [PickPlayer(0), PickPlayer(2)]
    box.tap(PickPlayer(0), TapChip(1), PickPlayer(1), TapChip(2))
    assert "Zebra: Turn a chip." in box.says


def test_the_sting_is_shown_before_the_dice_pass_on(box):
    count(box, "bee bee bee zzz drop")
    load(box, "zombee")
    box.tap(TapChip(3))
    box.wait(1)
    assert "Tiger: Stung! You lose a honey." in box.says
    box.wait(3)
    assert ("Tiger: Roll the dice!" in box.says, box.matrix.shows) == (True, READY)


def test_the_chance_of_meeting_the_zombee_can_be_shown(box):
    count(box, "bee bee zzz zzz drop")
    assert "1 in" not in box.says
    load(box, "bee")
    box.tap(Odds.TOGGLE, TapChip(0))
    assert "1 in 13" in box.says


def test_undo_takes_back_keeping_and_done_but_not_a_roll_or_a_drawn_chip(box):
    roll(box, "bee bee zzz zzz drop")
    box.tap(TapDie(4), StopRolling(), Do.UNDO)
    assert box.scene.free == {0, 1, 2, 3}
    box.tap(Do.UNDO)
    assert (len(box.scene.free), Do.UNDO in box.actions) == (5, False)
    load(box, "bee")
    box.tap(StopRolling(), Do.NEXT, TapChip(0))
    assert Do.UNDO not in box.actions


def test_a_real_chip_that_ended_the_game_can_be_taken_back(plug_in):
    box = plug_in()
    family.sit_down(box, "zombee", "game", 2, ON_THE_TABLE)
    for faces in ("bee zzz zzz zzz drop", "zombee zzz zzz zzz drop"):
        count(box, faces)
        box.tap(SawChip(Chip.ZOMBEE), Do.NEXT)
    assert "Rhino wins!" in box.says
    box.tap(Do.UNDO, SawChip(Chip.BEE))
    assert [player.honey for player in box.match.state.players] == [2, 1]


def test_kept_dice_are_still_kept_after_a_restart(box):
    roll(box, "drop drop bee zombee zzz")
    box.tap(TapDie(0), TapDie(1))
    box.restart()
    box.press()
    assert (box.scene.state.throw.rolls, box.scene.free) == (1, {2, 4})


def test_each_die_falls_as_its_faces_say():
    source = Random(3)
    rolls = [chance.roll(source, USUAL_DICE, frozenset(range(5))) for _ in range(12_000)]
    for die, faces in enumerate(USUAL_DICE):
        assert is_plausible(Counter(faces[die] for faces in rolls), Counter(faces))


def test_a_chip_is_drawn_fairly_from_those_still_face_down():
    source = Random(3)
    face_up = (Flip(Chip.ASK, 0), *(Flip(Chip.BEE, at) for at in range(1, 8)))
    drawn = Counter(chance.draw(source, face_up, 13).chip for _ in range(6000))
    assert is_plausible(drawn, {Chip.BEE: 4, Chip.ASK: 1, Chip.ZOMBEE: 1})
