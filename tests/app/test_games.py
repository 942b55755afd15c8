"""What a new game must get right in order to share the box with the others."""

from device.app.catalogue import GAMES
from device.app.looks import LOOKS
from device.app.rules_catalogue import GAMES as RULES


def test_each_game_is_registered_in_every_layer_with_a_look_for_each_mode_and_lesson():
    assert list(RULES) == list(GAMES) == list(LOOKS)
    for name, game in GAMES.items():
        assert (set(game.modes), set(game.lessons)) == (
            set(LOOKS[name].modes),
            set(LOOKS[name].lessons),
        )


def test_no_two_games_store_a_feat_or_a_lesson_under_one_name():
    feats = [feat for look in LOOKS.values() for feat in look.feats]
    lessons = [lesson.value for game in GAMES.values() for lesson in game.lessons]
    assert (len(set(feats)), len(set(lessons))) == (len(feats), len(lessons))
