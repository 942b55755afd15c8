"""Starting, leaving and coming back."""

from device.engine.commands import Do, Prefer
from device.engine.inputs import HasScreen, Tap
from device.engine.preferences import LANGUAGE
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.lessons import Lesson
from device.games.tambuzi.rules.pieces import Animal
from device.shell.game_menu.page import GameMenuScene
from device.shell.home.page import HomeScene, Menu, Start, WelcomeScene
from device.shell.seating.page import PlayersScene
from device.shell.story.page import RemoveGame
from device.shell.unfinished.page import Resume
from tests.box import family
from tests.games.tambuzi.family import score_step, strike


def begin_score(box):
    family.sit_down(box, "tambuzi", "score", 2, names=("Ada", "Ben"))
    strike(box, Animal.ZEBRA)


def test_the_first_start_asks_for_the_language_once(plug_in):
    box = plug_in(new=True)
    assert isinstance(box.scene, WelcomeScene)
    box.tap(Prefer(LANGUAGE, "nl"))
    box.restart()
    assert isinstance(box.scene, HomeScene)
    assert "What is missing" not in box.says


def test_the_question_about_the_language_does_not_block_the_button(plug_in):
    box = plug_in(new=True)
    box.press()
    assert box.view.racing


def test_on_other_pages_the_button_does_nothing(box):
    for way_there in (Menu.SETTINGS, Menu.FAME, Do.HELP, Start("zombee", "game")):
        box.tap(way_there)
        scene = box.scene
        box.press()
        assert (box.scene, box.lamp) == (scene, False)
        box.tap(Do.BACK)


def test_leaving_a_game_asks_first(box):
    begin_score(box)
    playing = box.scene.state
    box.tap(Do.HOME)
    assert isinstance(box.scene, GameMenuScene)
    box.tap(Do.BACK)
    assert box.scene.state == playing


def test_a_press_goes_on_with_the_game_that_was_cut_off_or_left(box):
    begin_score(box)
    playing = box.match
    box.restart()
    box.press()
    assert box.match == playing
    box.tap(Do.HOME, Do.YES, Start("zombee", "game"), Do.BACK)
    box.press()
    assert (box.match, box.view.racing) == (playing, False)


def test_after_a_finished_game_a_press_offers_another_of_its_kind(box):
    begin_score(box)
    family.play_to_the_winner(box, score_step)
    box.tap(Do.HOME)
    box.restart()
    box.press()
    assert isinstance(box.scene, PlayersScene)
    assert [person.name for person in box.view.people] == ["Ada", "Ben"]


def test_a_family_that_only_uses_zombees_spares_gets_no_storm(box):
    box.tap(Start("zombee", "spares"))
    box.restart()
    assert box.scene.on_press == Start("zombee", "spares")
    box.press()
    assert (box.games.owner(box.scene).name, box.view.racing) == ("zombee", False)


def test_the_buzzer_comes_back_once_it_was_played_last_or_there_is_no_screen(box):
    begin_score(box)
    box.tap(Do.HOME, Do.YES)
    box.send(HasScreen(False))
    box.press()
    assert (type(box.scene), box.view.racing) == (BuzzerScene, True)
    box.restart()
    box.tap(Start("tambuzi", "buzzer"), Do.HOME)
    box.press()
    assert (type(box.scene), box.view.racing) == (BuzzerScene, True)


def test_the_next_start_offers_each_unfinished_game_newest_first(box):
    begin_score(box)
    score = box.match
    box.tap(Do.HOME, Do.YES)
    family.sit_down(box, "zombee", "game", 5)
    box.press()
    zombee = box.match
    box.restart()
    box.tap(Menu.UNFINISHED)
    assert box.offered(Resume) == [Resume(zombee.id), Resume(score.id)]
    box.tap(Resume(score.id))
    assert box.match == score


def test_a_game_that_is_left_before_its_first_move_is_not_kept(box):
    family.sit_down(box, "zombee", "game")
    box.tap(Do.HOME, Do.YES)
    assert (Menu.UNFINISHED in box.actions, box.store.database.history()) == (False, ())


def test_an_unfinished_game_can_be_removed_after_asking(box):
    begin_score(box)
    box.tap(Do.HOME, Do.YES, Menu.UNFINISHED)
    box.tap(*box.offered(RemoveGame), Do.YES)
    family.pass_the_check(box)
    box.restart()
    assert Menu.UNFINISHED not in box.actions


def test_a_rematch_is_one_tap_and_the_next_player_starts(box):
    begin_score(box)
    family.play_to_the_winner(box, score_step)
    won = box.match
    box.tap(Do.REMATCH)
    assert (box.match.state.players, box.match.state.first) == (won.state.players, 1)
    assert (box.match.moves, box.match.id == won.id) == ((), False)


def test_a_command_for_a_scene_that_has_changed_is_dropped(box):
    question = box.view.question
    box.send(Tap(question, Menu.SETTINGS))
    box.send(Tap(question, Do.BACK))
    assert not box.view.at_home


def test_a_rule_is_taught_before_it_is_first_needed_and_is_one_tap_away_after_that(plug_in):
    box = plug_in(new=True)
    box.tap(Prefer(LANGUAGE, "en"))
    family.sit_down(box, "tambuzi", "board", 3)
    assert box.view.tip is Lesson.GOAL
    box.tap(Do.GOT_IT, Do.GOT_IT)
    box.restart()
    box.press()
    assert box.view.tip is None
    box.tap(Do.HELP)
    assert box.scene.cards.entries == (Lesson.PLACE,)
