"""The settings, and the first start's question about the language."""

from collections.abc import Mapping

from device.engine.settings import LANGUAGES
from device.shell.game_screens import Saying
from device.shell.home.page import WelcomeScene
from device.shell.settings.page import Prefer, SettingsScene, Topic
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, NIGHT, VIOLET, ink_on
from device.ui.controls import BACK, Knob, backdrop, button, caption, card, frame, key
from device.ui.stage import Stage
from device.ui.widgets import Gesture
from device.ui.words import N_, _

_TOPICS = {
    Topic.SOUND: "icon-speaker",
    Topic.LIGHT: "icon-sun",
    Topic.LANGUAGE: "icon-globe",
    Topic.HARDWARE: "icon-wrench",
}
Choices = Mapping[object, Saying]
_SOUNDS: Choices = {
    "savanna": Saying(N_("Savanna"), ("campfire",)),
    "bongo": Saying(N_("Bongo"), ("bongo",)),
    "silent": Saying(N_("Silent"), ("icon-mute",)),
}
_STORMS: Choices = {
    "short": Saying(N_("Short"), ("cloud",)),
    "normal": Saying(N_("Normal"), ("cloud",) * 2),
    "long": Saying(N_("Long"), ("cloud",) * 3),
}
_LIGHTNINGS: Choices = {
    False: Saying(N_("Wild"), ("storm",)),
    True: Saying(N_("Gentle"), ("cloud",)),
}
_STEP = 10


def welcome(stage: Stage, scene: WelcomeScene) -> None:
    """It has no words to translate, since nobody has said which to use."""
    head, area = backdrop(stage, "night").top(84)
    logo, title = card(stage, head.middle(290, 84)).left(74)
    stage.art(logo, "logo")
    stage.text(title, "bongobox", 38, GOLD)
    _languages(stage, area)


def settings(stage: Stage, scene: SettingsScene) -> None:
    tabs = [Knob(art, topic, lit=topic is scene.topic) for topic, art in _TOPICS.items()]
    area = frame(stage, "night", BACK, *tabs)
    if scene.topic is Topic.SOUND:
        mode, volume, cap = area.rows(3)
        _choice(stage, _row(stage, mode, "icon-speaker", _("Sound")), "sound_mode", _SOUNDS)
        loudness = stage.view.settings.loudness
        _level(stage, _row(stage, volume, "icon-speaker", _("Volume")), "volume", 0, loudness)
        _level(stage, _row(stage, cap, "icon-cap", _("Volume limit")), "volume_cap", _STEP)
    elif scene.topic is Topic.LIGHT:
        screen, matrix, gentle, storm = area.rows(4)
        _level(stage, _row(stage, screen, "icon-screen", _("Screen")), "screen_brightness", 30)
        _level(stage, _row(stage, matrix, "icon-matrix", _("Matrix")), "matrix_brightness", _STEP)
        _choice(stage, _row(stage, gentle, "icon-feather", _("Lightning")), "gentle", _LIGHTNINGS)
        _choice(stage, _row(stage, storm, "icon-hourglass", _("Storm length")), "storm", _STORMS)
    else:
        _languages(stage, area)


def _languages(stage: Stage, area: Area) -> None:
    places = area.tiles(len(LANGUAGES), gap=6, tall=0.8)
    for place, (code, name) in zip(places, LANGUAGES.items(), strict=True):
        fill = GOLD if code == stage.view.settings.language else VIOLET
        button(stage, place, Prefer("language", code), f"flag-{code}", name, fill=fill)


def _row(stage: Stage, area: Area, icon: str, label: str) -> Area:
    """Names a setting, and gives the room for its controls."""
    room = card(stage, area)
    head, controls = room.left(140) if stage.area.wide else room.top(28, 2)
    picture, words = head.left(32, 6)
    stage.art(picture.inset(3), icon, GOLD)
    stage.text(words, label, 18, align="left")
    return controls.middle(controls.w, 84)


def _choice(stage: Stage, area: Area, setting: str, choices: Choices) -> None:
    current = getattr(stage.view.settings, setting)
    for place, (value, saying) in zip(area.columns(len(choices)), choices.items(), strict=True):
        fill = GOLD if value == current else VIOLET
        words, room = key(stage, place, Prefer(setting, value), fill).bottom(17, 0)
        stage.text(words, _(saying.text), 15, ink_on(fill))
        for spot, art in zip(room.tiles(len(saying.pictures), gap=0), saying.pictures, strict=True):
            caption(stage, spot, art, "", ink_on(fill))


def _level(stage: Stage, area: Area, setting: str, lowest: int, level: int | None = None) -> None:
    level = getattr(stage.view.settings, setting) if level is None else level
    less, area = area.middle(area.w, 64).left(FINGER)
    more, meter = area.right(FINGER)
    for place, art, step in ((less, "icon-minus", -_STEP), (more, "icon-plus", _STEP)):
        wanted = max(min(lowest, level), min(100, level + step))
        # A limit that a child could lift with a tap would be none.
        gesture = Gesture.HOLD if setting == "volume_cap" and step > 0 else Gesture.DRUM
        button(stage, place, Prefer(setting, wanted), art, gesture=gesture)
    for number, bar in enumerate(meter.inset(4, 6).columns(100 // _STEP, 3), 1):
        lit = number * _STEP <= level + _STEP // 2
        stage.panel(bar.bottom(bar.h * (0.3 + 0.07 * number))[0], GOLD if lit else NIGHT, 3)
