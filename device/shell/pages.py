"""Gives each of the shell's pages what it needs beyond its context."""

from collections.abc import Callable
from functools import partial

from device.engine.box import ShellPages
from device.engine.page import Context, Page
from device.engine.parts import Parts
from device.engine.troubles import Troubles
from device.shell.asking.page import Asking, AskingPage
from device.shell.calibration.page import CalibrationPage, FitTouch
from device.shell.fame.page import FamePage
from device.shell.game import Games
from device.shell.hardware.page import HardwarePage
from device.shell.home.page import HomePage, Menu
from device.shell.lessons.page import LessonsPage
from device.shell.set_up.page import FirstStartPage
from device.shell.settings.page import SettingsPage
from device.shell.stick.page import StickPage
from device.shell.troubles.page import TroublesPage
from device.shell.unfinished.page import UnfinishedPage


def shell_pages(
    context: Context,
    games: Games,
    troubles: Troubles,
    parts: Parts,
    read_chatter: Callable[[], float | None],
    fit_touch: FitTouch,
) -> ShellPages:
    hardware = partial(HardwarePage, context, read_chatter, parts.speaker.cards)
    menu: dict[Menu, Callable[[], Page]] = {
        Menu.UNFINISHED: partial(UnfinishedPage, context, games),
        Menu.FAME: partial(FamePage, context, games),
        Menu.SETTINGS: partial(SettingsPage, context, hardware),
        Menu.TROUBLES: partial(TroublesPage, context, troubles),
        Menu.SWITCH_OFF: partial(AskingPage, context, Asking.SWITCH_OFF, (), context.switch_off),
    }
    home = HomePage(context, games, troubles, menu)
    first_start = FirstStartPage(context, parts.speaker.cards, home, parts.matrix is not None)
    stick = StickPage(context, parts.stick)
    return ShellPages(
        home,
        CalibrationPage(context, fit_touch),
        partial(SettingsPage, context, hardware, in_game=True),
        partial(LessonsPage, context, games),
        lambda: next((page for page in (stick, first_start) if page.is_due()), None),
        stick.hear,
        lambda page: games.owner(page) is not None,
    )
