from device.engine.commands import Do
from device.games.tambuzi.pages.board_prompts import Says
from device.games.tambuzi.pages.board_scene import Spot
from device.games.tambuzi.rules.moves import Buzz, Strike
from device.ui.widgets import Direct
from tests.box import family
from tests.box.virtual import configured, storm_of
from tests.games.tambuzi.board_family import COUNT_IT_YOURSELF, ONLY_WALKS, presses, ready
from tests.games.tambuzi.family import board_step

FROM_THE_MONKEY = {1: "a", 2: "6", 3: "b", 4: "7"}


def counting(plug_in, config=ONLY_WALKS):
    box = ready(plug_in(config=config), 4, COUNT_IT_YOURSELF)
    box.press()
    return box


def test_the_animal_waits_until_the_hut_that_was_counted_to_is_tapped(plug_in):
    box = counting(plug_in)
    symbol = box.scene.display.symbol
    box.wait(2)
    box.press()
    assert (presses(box), box.lamp, box.scene.display.symbol) == ([], False, symbol)
    assert (Direct.PRESS in box.actions, box.view.prompt.line) == (False, Says.COUNT)
    box.tap(Spot(FROM_THE_MONKEY[symbol.dots]))
    box.wait(0.6)
    assert (presses(box), box.lamp) == ([Buzz(symbol)], True)


def test_a_wrong_hut_costs_only_time_and_the_second_brings_help(plug_in):
    box = counting(plug_in)
    dots = box.scene.display.symbol.dots
    box.tap(Spot("8"))
    assert (box.view.prompt.line, "hand" in box.drawings) == (Says.COUNT_AGAIN, False)
    box.tap(Spot("monkey"))
    assert "hand" in box.drawings
    assert {str(step) for step in range(1, dots + 1)} <= set(box.says.split(" | "))
    box.tap(Spot(FROM_THE_MONKEY[dots]))
    box.wait(0.6)
    assert len(presses(box)) == 1


def test_lightning_strikes_the_one_who_is_still_counting(plug_in):
    box = counting(plug_in)
    walker = box.match.state.outside.animal
    box.sit_out_the_round()
    assert (box.match.moves[-1], box.match.state.struck) == (Strike(), (walker,))
    assert (presses(box), box.scene.count) == ([], None)


def test_a_pause_keeps_the_symbol_and_calling_the_round_off_drops_it(plug_in):
    box = counting(plug_in)
    count = box.scene.count
    box.hold(Do.PAUSE)
    box.press()
    box.wait(3)
    assert (box.view.racing, box.scene.count) == (True, count)
    box.hold(Do.PAUSE)
    box.hold(Do.ABANDON)
    assert (box.scene.count, box.lamp) == (None, True)


def test_a_hut_needs_no_counting(plug_in):
    box = counting(plug_in, configured(tambuzi={"hut_chance": 1}))
    box.wait(0.2)
    assert (len(presses(box)), box.lamp) == (1, True)


def test_a_family_counts_its_way_to_the_winner(plug_in):
    def step(box):
        count = getattr(box.scene, "count", None)
        box.tap(
            Spot(count.path[-1])
        ) if count and box.core.deadline > box.now + 0.5 else board_step(box)

    box = ready(plug_in(config=storm_of(4)), 3, COUNT_IT_YOURSELF)
    family.play_to_the_winner(box, step)
    assert len(presses(box)) > 10
