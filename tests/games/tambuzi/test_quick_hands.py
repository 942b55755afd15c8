"""Presses, fingers and palms that come when they should not."""

from random import Random

import pytest

from device.engine.commands import Do, Hint
from device.engine.inputs import HasScreen
from device.games.tambuzi.pages import buzzer_mode, dancing
from device.games.tambuzi.pages.buzzer import COUNT_IN, Round, Says
from device.games.tambuzi.pages.pictures import COUNT_IN as COUNT_IN_PICTURES
from device.games.tambuzi.pages.score import Answer, Awaited, PointAt
from device.games.tambuzi.rules.pieces import Animal
from device.shell.calibration.page import CalibrationScene
from device.shell.home.page import Start
from device.shell.match.page import WinnerScene
from device.ui.touchscreen import CALIBRATE_SECONDS
from tests.box import family
from tests.box.virtual import configured, storm_of
from tests.games.tambuzi.family import a_round, board_step, strike

RHINO, TIGER, ZEBRA, _ = Animal


class Evening:
    """The table takes its time over everything, and notes what it finds on the screen."""

    def __init__(self, box, child):
        self.box, self.child, self.table, self.seen = box, child, Random(7), []
        self.stray_presses = 0

    def dawdle(self, seconds):
        end = self.box.now + seconds
        while self.child and (pause := self.child.expovariate(1.5)) < end - self.box.now:
            self.box.wait(pause)
            self.stray_presses += 1
            self.box.press()
        self.box.wait(max(0, end - self.box.now))

    def race(self):
        self.box.press()
        while self.box.view.racing:
            self.dawdle(0.5)
        self.dawdle(1)
        self.seen.append(self.box.view.prompt)
        self.box.wait(1.1)

    def score_step(self, box):
        if box.lamp:
            return self.race()
        self.dawdle(3)
        self.seen.append(box.view.prompt)
        assert not box.lamp
        choices = [] if Do.NEXT in box.actions else [*map(PointAt, box.scene.candidates)]
        choices += box.offered(Answer)
        return box.tap(self.table.choice(choices or [Do.NEXT]))


@pytest.mark.parametrize("players", [2, 3])
def test_a_child_who_presses_all_evening_hides_nothing_and_changes_no_record(plug_in, players):
    calm, wild = (Evening(plug_in(config=storm_of(1)), child) for child in (None, Random(players)))
    records = {calm: [], wild: []}
    for evening, kept in records.items():
        box = evening.box
        family.sit_down(box, "tambuzi", "score", players)
        for _game in range(2):
            family.play_to_the_winner(box, evening.score_step)
            evening.dawdle(3)
            assert isinstance(box.scene, WinnerScene)
            kept.append(box.store.database.match(box.match.id).moves)
            box.tap(Do.REMATCH)
    assert wild.stray_presses > 150
    assert (records[wild], wild.seen) == (records[calm], calm.seen)
    assert {prompt.line for prompt in wild.seen} >= {*Awaited, dancing.Says.DROP} - {Awaited.SPARED}


def test_in_buzzer_her_presses_hide_neither_the_lightning_nor_what_to_do_after_it(plug_in):
    evening = Evening(plug_in(config=storm_of(2)), Random(1))
    box = evening.box
    for _ in range(12):
        evening.race()
        assert box.view.prompt.line is buzzer_mode.Says.AFTER_STRIKE
        evening.dawdle(1.5)
        assert {"tile", "turn-hut", "monkey", "on-mats"} <= set(box.drawings)
    assert evening.stray_presses > 30
    assert [prompt.line for prompt in evening.seen] == [Says.LIGHTNING] * 12


@pytest.fixture
def score(plug_in):
    box = plug_in(config=storm_of(10))
    family.sit_down(box, "tambuzi", "score", 3)
    return box


def test_a_press_points_at_every_answer_to_the_question_that_waits(score):
    a_round(score)
    hands = score.drawings.count("hand")
    score.press()
    assert (score.drawings.count("hand"), score.lamp) == (hands + 3, False)
    score.wait(2)
    assert score.drawings.count("hand") == hands


def test_a_press_cuts_the_adding_up_short_and_the_next_dance_is_announced(score):
    strike(score, TIGER, TIGER, ZEBRA)
    score.tap(PointAt(ZEBRA))
    score.press()
    assert "Zebra gets a water drop!" in score.says
    score.tap(Do.NEXT)
    assert "Set up all the huts! Zebra starts at the monkey." in score.says


def test_a_double_tap_on_done_does_not_press_the_button_that_comes_up_there(score):
    strike(score, TIGER)
    score.wait(1)
    done = score.place_of(Do.NEXT)
    score.touch(done, 0.08)
    score.touch(done, 0.08)
    assert (score.lamp, score.view.racing) == (True, False)
    score.wait(1)
    score.touch(done)
    assert score.view.racing


def test_with_no_screen_score_is_a_plain_buzzer_and_the_result_is_kept(score):
    strike(score, TIGER, TIGER, ZEBRA)
    score.tap(PointAt(ZEBRA))
    score.send(HasScreen(False))
    assert score.lamp
    a_round(score)
    score.send(HasScreen(True))
    assert isinstance(score.scene, dancing.TallyScene)
    score.tap(Do.NEXT)
    assert score.scene.awaited is Awaited.WHO


@pytest.fixture(params=["buzzer", "score", "board"])
def box(plug_in, request):
    """Ready for a round of ten seconds in each mode."""
    box = plug_in(config=storm_of(10))
    if request.param == "buzzer":
        box.tap(Start("tambuzi", "buzzer"))
    else:
        family.sit_down(box, "tambuzi", request.param, 3)
        family.play_until(box, board_step, lambda: box.lamp)
    return box


def test_the_storm_stands_still_under_the_finger_and_goes_on_after_a_count_in(box):
    box.press()
    box.wait(9.9 - 0.125)
    box.hold(Do.PAUSE)
    assert box.scene.display.round is Round.PAUSED
    resumed = box.now + COUNT_IN
    box.press()
    for picture in COUNT_IN_PICTURES:
        assert (box.matrix.shows, box.lamp, box.view.prompt.line) == (picture, False, Says.READY)
        box.press()
        box.wait_for_deadline()
    box.wait_for_lightning()
    assert box.now - resumed == pytest.approx(0.1)


def test_a_finger_that_lifts_early_lets_the_storm_go_on(box):
    start = box.now
    box.press()
    box.touch(box.place_of(Do.PAUSE), 0.5)
    assert box.view.refusal is Hint.HOLD
    box.wait_for_lightning()
    assert box.now - start == pytest.approx(10.5)


def test_a_finger_whose_lifting_is_lost_has_paused(box):
    box.press()
    box.ui.touch(box.place_of(Do.PAUSE), (0, 0), box.now)
    box.ui.let_go()
    box.wait(30)
    assert box.scene.display.round is Round.PAUSED


@pytest.mark.parametrize("detour", [(), (Do.HELP,), (Do.SOUND,)])
def test_a_resting_palm_opens_no_calibration_in_a_game(box, detour):
    box.tap(*detour)
    box.wait(1)
    box.touch((1, 1), CALIBRATE_SECONDS + 1)
    assert not isinstance(box.scene, CalibrationScene)


def test_a_finger_held_at_home_calibrates_even_if_it_lands_on_a_game(plug_in):
    box = plug_in()
    box.touch(box.place_of(Start("tambuzi", "buzzer")), CALIBRATE_SECONDS + 1)
    assert isinstance(box.scene, CalibrationScene)


@pytest.mark.parametrize(("huts", "line"), [(1, Says.PRESS_AGAIN), (0, Says.OUTSIDE)])
def test_a_hut_at_the_monkey_says_to_press_again(plug_in, huts, line):
    box = plug_in(config=configured(tambuzi={"hut_chance": huts}))
    for _ in range(2):
        box.press()
        assert box.view.prompt.line is line
