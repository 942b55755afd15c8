"""The screens that belong to no one game."""

from device.play.pages.asking import AskingScene
from device.play.pages.calibration import CalibrationScene
from device.play.pages.fame import FameScene
from device.play.pages.hardware import HardwareScene
from device.play.pages.home import HomeScene, WelcomeScene
from device.play.pages.lessons import LessonsScene
from device.play.pages.match import WinnerScene
from device.play.pages.naming import KnownScene, TypingScene
from device.play.pages.seating import BadgeScene, PlayersScene, StartScene
from device.play.pages.settings import SettingsScene
from device.play.pages.troubles import TroubleScene, TroublesScene
from device.play.pages.unfinished import UnfinishedScene
from device.ui.look import Screens
from device.ui.screens import (
    asking,
    fame,
    hardware,
    home,
    lessons,
    naming,
    seating,
    settings,
    troubles,
    winner,
)

SCREENS: Screens = {
    AskingScene: asking.asking,
    BadgeScene: seating.badge,
    CalibrationScene: hardware.calibration,
    FameScene: fame.fame,
    HardwareScene: hardware.hardware,
    HomeScene: home.home,
    KnownScene: naming.known,
    LessonsScene: lessons.lessons,
    PlayersScene: seating.players,
    SettingsScene: settings.settings,
    StartScene: seating.start,
    TroubleScene: troubles.trouble,
    TroublesScene: troubles.troubles,
    TypingScene: naming.typing,
    UnfinishedScene: fame.unfinished,
    WelcomeScene: settings.welcome,
    WinnerScene: winner.winner,
}
