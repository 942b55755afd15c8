"""The screens that belong to no one game, other than home's."""

from functools import partial

from device.shell.asking.page import AskingScene
from device.shell.asking.screen import asking
from device.shell.calibration.page import CalibrationScene
from device.shell.calibration.screen import calibration
from device.shell.fame.page import FameScene
from device.shell.fame.screen import fame
from device.shell.game import Games
from device.shell.game_menu.page import ComeAndGoScene, FinishScene, GameMenuScene
from device.shell.game_menu.screen import come_and_go, finish, game_menu
from device.shell.grown_up.page import GrownUpScene
from device.shell.grown_up.screen import grown_up
from device.shell.hardware.page import HardwareScene
from device.shell.hardware.screen import hardware
from device.shell.lessons.page import LessonsScene
from device.shell.lessons.screen import lessons
from device.shell.match.page import WinnerScene
from device.shell.match.screen import winner
from device.shell.naming.page import KnownScene, TypingScene
from device.shell.naming.screen import known, typing
from device.shell.player.page import PlayerScene
from device.shell.player.screen import player
from device.shell.seating.page import BadgeScene, ExtrasScene, PlayersScene, StartScene
from device.shell.seating.screen import badge, extras, players, start
from device.shell.set_up.page import SetUpScene
from device.shell.set_up.screen import set_up
from device.shell.settings.page import SettingsScene
from device.shell.settings.screen import settings
from device.shell.stick.page import BackupsScene, StickScene
from device.shell.stick.screen import backups, stick
from device.shell.story.page import StoryScene
from device.shell.story.screen import story
from device.shell.troubles.page import TroubleScene, TroublesScene
from device.shell.troubles.screen import trouble, troubles
from device.shell.unfinished.page import UnfinishedScene
from device.shell.unfinished.screen import unfinished
from device.ui.registry import Screens


def shell_screens(games: Games) -> Screens:
    screens = Screens()
    screens.add(AskingScene, asking)
    screens.add(BackupsScene, backups)
    screens.add(BadgeScene, partial(badge, games))
    screens.add(CalibrationScene, calibration)
    screens.add(FameScene, partial(fame, games))
    screens.add(HardwareScene, hardware)
    screens.add(KnownScene, known)
    screens.add(LessonsScene, partial(lessons, games))
    screens.add(PlayersScene, partial(players, games))
    screens.add(SetUpScene, set_up)
    screens.add(SettingsScene, partial(settings, games))
    screens.add(StartScene, partial(start, games))
    screens.add(StickScene, stick)
    screens.add(TroubleScene, trouble)
    screens.add(TroublesScene, troubles)
    screens.add(TypingScene, typing)
    screens.add(UnfinishedScene, partial(unfinished, games))
    screens.add(WinnerScene, partial(winner, games))
    screens.add(ComeAndGoScene, come_and_go)
    screens.add(ExtrasScene, partial(extras, games))
    screens.add(FinishScene, finish)
    screens.add(GameMenuScene, game_menu)
    screens.add(GrownUpScene, grown_up)
    screens.add(PlayerScene, partial(player, games))
    screens.add(StoryScene, partial(story, games))
    return screens
