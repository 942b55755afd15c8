"""Who won and when, over the game's own account of it."""

from device.shell.fame.rows import game_row
from device.shell.game import Games
from device.shell.story.page import RemoveGame, StoryScene
from device.ui.area import FINGER
from device.ui.controls import BACK, Knob, card, frame
from device.ui.stage import Stage


def story(games: Games, stage: Stage, scene: StoryScene) -> None:
    stored, summary = scene.game, scene.game.summary
    game = games[summary.game]
    screens = game.screens()
    remove = Knob("icon-bin", RemoveGame(stored.id, summary.people))
    head, area = frame(stage, screens.scenery, BACK, None, None, None, remove).top(FINGER + 4)
    game_row(games, stage, card(stage, head, game.colour), summary, stored.date)
    if screens.story and scene.state is not None:
        screens.story(stage, area, scene.state)
