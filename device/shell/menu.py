"""The pages behind the home screen's knobs."""

from collections.abc import Callable
from functools import partial

from device.engine.page import Context, Page
from device.engine.parts import Parts
from device.engine.troubles import Troubles
from device.shell.asking.page import Asking, AskingPage
from device.shell.fame.page import FamePage
from device.shell.game import Games
from device.shell.hardware.page import HardwarePage
from device.shell.home.page import Menu
from device.shell.lessons.page import LessonsPage
from device.shell.settings.page import SettingsPage
from device.shell.troubles.page import TroublesPage
from device.shell.unfinished.page import UnfinishedPage


class MenuPages:
    def __init__(
        self,
        context: Context,
        games: Games,
        troubles: Troubles,
        parts: Parts,
        read_chatter: Callable[[], float | None],
    ) -> None:
        hardware = partial(HardwarePage, context, read_chatter, parts.speaker.cards)
        self.sound = partial(SettingsPage, context, hardware, in_game=True)
        self.lessons = partial(LessonsPage, context, games)
        self.by_knob: dict[Menu, Callable[[], Page]] = {
            Menu.UNFINISHED: partial(UnfinishedPage, context, games),
            Menu.FAME: partial(FamePage, context, games),
            Menu.SETTINGS: partial(SettingsPage, context, hardware),
            Menu.TROUBLES: partial(TroublesPage, context, troubles),
            Menu.SWITCH_OFF: partial(
                AskingPage, context, Asking.SWITCH_OFF, (), context.switch_off
            ),
        }
