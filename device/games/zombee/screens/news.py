"""What waits for the table: a sting, a game won in a tournament, and real chips to shuffle."""

from dataclasses import replace

from device.engine.commands import Do
from device.games.zombee.pages.practice import PractisedScene
from device.games.zombee.pages.referee_scene import RefereeScene
from device.games.zombee.pages.turn import News, slime_winner
from device.games.zombee.rules.pieces import SLIME_TO_WIN, Chip
from device.games.zombee.rules.state import Player
from device.games.zombee.screens import chips, players
from device.ui import pieces, pointing
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, GREEN, PLAYERS, RED
from device.ui.controls import BACK, button, card, frame, say
from device.ui.stage import Stage, ease, pop
from device.ui.words import _


def show(stage: Stage, strip: Area, area: Area, scene: RefereeScene) -> None:
    state = scene.state
    seat, winner = state.whose_turn, slime_winner(state, scene.after)
    seated = list(state.players)
    if scene.show is not News.SHUFFLE:
        seated[seat] = replace(seated[seat], honey=seated[seat].honey - 1)
    if scene.show is News.STING:
        players.cards(stage, strip, seated, seat)
        room = card(stage, _beside_next(stage, say(stage, area, "chip-zombee"), scene), rim=RED)
        sting(stage, room, seated[seat].person.badge, ease(stage.progress(scene.since, 1.2)))
    elif scene.show is News.SLIME and winner is not None:
        seated[winner] = replace(seated[winner], slime=seated[winner].slime + 1)
        players.cards(stage, strip, seated, winner)
        room = _beside_next(stage, say(stage, area, "slime"), scene)
        _slime(stage, room, seated[winner], stage.progress(scene.since, 0.6))
    else:
        players.cards(stage, strip, seated)
        room = _beside_next(stage, say(stage, area, "icon-shuffle"), scene)
        backs = [None] * (sum(state.chip_set) - 1)
        chips.shuffling(stage, room, (Chip.ZOMBEE, *backs, Chip.BEE), scene.since)


def sting(stage: Stage, area: Area, victim: str, share: float) -> None:
    """The ZomBee swoops in, and makes off with a drop."""
    stung, attacker = area.tiles(2, 170)
    pieces.picture(stage, stung, victim)
    stage.art(stung.towards(attacker, 0.4 + 0.6 * share, 14), "zombee")
    drop = stung.middle(stung.w * 0.36)
    stage.art(drop.towards(attacker.at(0.14, 0.8, 1), share, stung.h * 0.3), "honey")


def practised(stage: Stage, scene: PractisedScene) -> None:
    on, area = say(stage, frame(stage, "meadow", BACK), "star").bottom(FINGER)
    pieces.row(stage, area, ("star", "bee", "star"), 130)
    button(stage, on.middle(220, on.h), Do.NEXT, "icon-check", _("Done"), fill=GREEN)


def _beside_next(stage: Stage, area: Area, scene: RefereeScene) -> Area:
    on, area = area.right(84) if stage.area.wide else area.bottom(FINGER + 8)
    button(stage, on, Do.NEXT, "icon-check", fill=GREEN)
    pointing.after_press(stage, on.moved(-12, on.h * 0.2), scene.pointed_at)
    return area


def _slime(stage: Stage, area: Area, winner: Player, share: float) -> None:
    badge = winner.person.badge
    animal, prize = card(stage, area, PLAYERS[badge], GOLD).columns(2)
    stage.art(animal.inset(12).moved(0, 8), f"face-{badge}")
    stage.art(animal.square().at(0.5, 0.15, animal.side * 0.34), "crown")
    for drop, place in enumerate(prize.tiles(SLIME_TO_WIN, gap=0)):
        won = drop < winner.slime
        stage.art(place, "slime" if won else "slime-empty", stretch=pop(share if won else 1))
