"""The screens that belong to no one game."""

from device.shell.asking import screen as asking
from device.shell.asking.page import AskingScene
from device.shell.calibration.page import CalibrationScene
from device.shell.fame import screen as fame
from device.shell.fame.page import FameScene
from device.shell.game_screens import Screens
from device.shell.hardware import screen as hardware
from device.shell.hardware.page import HardwareScene
from device.shell.home import screen as home
from device.shell.home.page import HomeScene, WelcomeScene
from device.shell.lessons import screen as lessons
from device.shell.lessons.page import LessonsScene
from device.shell.match import screen as winner
from device.shell.match.page import WinnerScene
from device.shell.naming import screen as naming
from device.shell.naming.page import KnownScene, TypingScene
from device.shell.seating import screen as seating
from device.shell.seating.page import BadgeScene, PlayersScene, StartScene
from device.shell.settings import screen as settings
from device.shell.settings.page import SettingsScene
from device.shell.troubles import screen as troubles
from device.shell.troubles.page import TroubleScene, TroublesScene
from device.shell.unfinished.page import UnfinishedScene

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
