"""The buzzer on the screen: the symbol, the button and the lightning."""

from device.engine.commands import Do
from device.engine.preferences import SOUND_MODE
from device.games.tambuzi.pages.buzzer import Display, Round
from device.games.tambuzi.pages.buzzer_mode import BuzzerScene
from device.games.tambuzi.pages.matrix_menu import MatrixOnlyScene
from device.games.tambuzi.settings import GENTLE
from device.ui.area import Area
from device.ui.colours import CREAM, GOLD, PLUM, RED
from device.ui.controls import HELP, HOME, Knob, backdrop, button, frame, point_at, prompt
from device.ui.stage import Stage, pop
from device.ui.widgets import Direct, Dots, Gesture
from device.ui.words import _

PAUSE = Knob("icon-pause", Do.PAUSE, Gesture.HOLD)
_FLASH_SECONDS = 0.12
_MASCOTS = {"savanna": "campfire", "bongo": "bongo", "silent": "cloud"}


def buzzer(stage: Stage, scene: BuzzerScene) -> None:
    display = scene.display
    area = heading(stage, frame(stage, "savanna", *knobs(display)), display)
    plate, pad = area.split(0.56)
    if display.round is Round.READY:
        mascot(stage, plate)
    else:
        show(stage, plate, display)
    push_button(stage, pad, display)
    flash(stage, display)


def matrix_menu(stage: Stage, scene: MatrixOnlyScene) -> None:
    stage.widgets.append(Dots(backdrop(stage, "night").square(240), stage.view.picture))


def knobs(display: Display, undo: Knob | None = None) -> tuple[Knob | None, ...]:
    """While hands are flying there is nothing that a mere tap could set off."""
    if display.round is Round.RUNNING:
        return (None, None, None, None, PAUSE)
    if display.round is Round.STRUCK:
        return ()
    return (HOME, HELP, undo if display.at_rest else None)


def heading(stage: Stage, area: Area, display: Display) -> Area:
    match display.round:
        case Round.RUNNING:
            return prompt(stage, area, _("Outside? Press!"), "cloud")
        case Round.PAUSED:
            return prompt(stage, area, _("Paused. Press to go on."), "icon-pause")
        case Round.STRUCK:
            return prompt(stage, area, _("Lightning!"), "bolt")
        case Round.OVER:
            return prompt(stage, area, _("Press for the next round."), "buzzer")
        case Round.READY:
            return prompt(stage, area, _("Ready, set, go!"), "buzzer")


def mascot(stage: Stage, area: Area) -> None:
    stage.art(area.inset(area.side * 0.12), _MASCOTS[stage.view.settings[SOUND_MODE]])


def show(stage: Stage, area: Area, display: Display) -> None:
    """The symbol, the lightning, or the way out of a paused round."""
    if display.round is Round.RUNNING:
        symbol(stage, area.inset(6), display)
    elif display.round is Round.PAUSED:
        label = _("Hold to call the round off")
        place = area.middle(190, 130)
        button(stage, place, Do.ABANDON, "icon-stop", label, fill=RED, gesture=Gesture.HOLD)
    else:
        grown = stage.progress(display.since, 0.25)
        stage.art(area, "storm", stretch=(1, 1) if stage.view.settings[GENTLE] else pop(grown))


def symbol(stage: Stage, area: Area, display: Display) -> None:
    area = area.square()
    stage.art(area, f"symbol-{display.symbol}")
    if display.repeats:
        across = (0.12, 0.88)[display.repeats % 2]
        stage.art(area.at(across, 0.98 - across, max(20, area.w * 0.2)), "star")


def push_button(stage: Stage, area: Area, display: Display) -> None:
    down = stage.target(area, Direct.PRESS, Gesture.DRUM) is not None
    area = area.square(190)
    stage.disc(area, GOLD if stage.view.lamp else PLUM)
    stage.disc(area.inset(6), PLUM)
    art = "buzzer-down" if down else "buzzer"
    stage.art(area.inset(area.w * 0.15), art, faded=not stage.view.lamp)
    if display.round is not Round.RUNNING and stage.view.lamp:
        point_at(stage, area.inset(area.w * 0.2))


def flash(stage: Stage, display: Display) -> None:
    """One flash for each strike, and strikes are at least a lock-out apart."""
    wild = display.round is Round.STRUCK and not stage.view.settings[GENTLE]
    if wild and stage.progress(display.since, _FLASH_SECONDS) < 1:
        stage.panel(stage.area, CREAM, 0)
        stage.art(stage.area.square(280), "bolt")
