from device.engine.commands import Do
from device.engine.dice import TapDie
from device.games.zombee.pages.commands import Ask
from device.games.zombee.pages.lessons import Lesson
from device.games.zombee.pages.practice import Guide, PractisedScene
from device.shell.home.page import Start
from device.shell.lessons.page import LessonsScene, Practise
from device.shell.seating.page import Extra, Extras, First
from device.shell.seating.party import COMPUTER
from tests.box import family
from tests.games.zombee.family import do, next_input, zombee_step
from tests.games.zombee.loaded import count


def forget(box, *lessons):
    for lesson in lessons:
        box.state.saved.remember(f"learnt/{lesson.stored_as}", None)


def test_a_first_game_teaches_the_goal_first_and_then_every_rule_that_it_uses(box):
    forget(box, *Lesson)
    family.sit_down(box, "zombee", "game", 2)
    taught = []

    def learn_or_play(box):
        if box.view.tip:
            taught.append(box.view.tip)
            before = box.match
            box.press()
            assert (box.view.tip, box.lamp, box.match) == (taught[-1], False, before)
            box.tap(Do.GOT_IT)
        else:
            zombee_step(box)

    family.play_to_the_winner(box, learn_or_play)
    assert taught[0] is Lesson.GOAL
    assert set(Lesson) - set(taught) == {Lesson.TOURNAMENT, Lesson.REAL_DICE}


def test_a_press_at_a_card_in_spares_neither_puts_it_away_nor_rolls(box):
    forget(box, Lesson.ROLL)
    box.tap(Start("zombee", "spares"), TapDie(0), Do.NEXT)
    box.press()
    assert (box.view.tip, box.lamp, box.scene.pieces.rolling.throw.rolls) == (Lesson.ROLL, False, 0)


def test_the_card_on_counting_pictures_this_roll_and_these_players_from_the_roller_on(box):
    forget(box, Lesson.COUNT)
    family.sit_down(box, "zombee", "game", 3, First(2))
    count(box, "bee zzz zzz zzz drop")
    box.look()
    box.wait(9)
    assert [name for name in box.drawings if not name.startswith("icon-")] == [
        *("face-zebra", "face-rhino", "face-tiger"),
        *("die-bee", "chip-back"),
    ]


def test_the_practice_guides_a_whole_turn_forgives_wrong_taps_and_counts_for_nothing(box):
    family.sit_down(box, "zombee", "game", 2)
    game, said = box.match, []
    box.tap(Do.HELP, Practise())
    while not isinstance(box.scene, PractisedScene):
        said.append(box.view.prompt.line)
        if isinstance(box.scene.suggested, TapDie):
            box.tap(TapDie(0), Ask.STOP)
            box.press()
        do(box, box.scene.suggested or next_input(box, box.chance))
    assert set(Guide) - set(said) == {Guide.DONE}
    box.tap(Do.NEXT)
    assert isinstance(box.scene, LessonsScene)
    assert list(box.state.saved.matches().values()) == [game]


def test_a_computer_that_starts_waits_until_the_cards_are_put_away(box):
    forget(box, Lesson.GOAL)
    box.tap(Start("zombee", "game"), Extras(1), Extra(COMPUTER, 1), Do.YES)
    box.tap(Do.NEXT, First(1), Do.NEXT)
    box.wait(30)
    assert (box.view.tip, box.match.moves) == (Lesson.GOAL, ())
    box.tap(Do.GOT_IT)
    assert box.match.state.throw.rolls == 1
