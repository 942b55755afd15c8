from device.shell.game_screens import GameScreens
from device.ui.controls import HOME, frame, say
from device.ui.registry import Screens
from tests.games.toy.page import RaceScene


def race(stage, scene):
    lanes = say(stage, frame(stage, "night", HOME)).rows(len(scene.race.places))
    for lane, at in zip(lanes, scene.race.places, strict=True):
        stage.art(lane.columns(scene.race.pond)[at], "frog")


SCREENS = GameScreens("night", "frog", Screens())
SCREENS.screens.add(RaceScene, race)
