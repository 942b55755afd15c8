"""The hall of fame."""

from device.engine.prompt import N_
from device.match.history import Standing
from device.shell.fame.page import FameScene, Feat, RemoveGame, RemovePlayer, Wall
from device.shell.fame.rows import beside_bin, game_row, rows, two_lines
from device.shell.game import Games
from device.ui import people
from device.ui.area import Area
from device.ui.colours import PLAYERS
from device.ui.controls import BACK, Knob, caption, card, frame
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.words import _, ngettext

_WALLS = {
    Wall.WINS: (N_("Hall of fame"), "trophy"),
    Wall.FEATS: (N_("Record holders"), "star"),
    Wall.RECENT: (N_("Recent games"), "icon-list"),
}


def fame(games: Games, stage: Stage, scene: FameScene) -> None:
    tabs = [Knob(art, wall, lit=wall is scene.wall) for wall, (_title, art) in _WALLS.items()]
    area = pager(stage, frame(stage, "night", BACK, *tabs), scene.rows, _(_WALLS[scene.wall][0]))
    if not scene.rows.entries:
        room = card(stage, area).middle(260, 170)
        caption(stage, room, "trophy", _("Finish a game to see it here."))
    for place, row in zip(rows(area), scene.rows.entries, strict=False):
        match row:
            case Standing():
                _standing(stage, beside_bin(stage, place, RemovePlayer(row.person)), row)
            case Feat():
                _feat(games, stage, place, row)
            case (match_id, summary):
                place = beside_bin(stage, place, RemoveGame(match_id, summary.people))
                game_row(games, stage, card(stage, place, games[summary.game].colour), summary)


def _standing(stage: Stage, area: Area, standing: Standing) -> None:
    games = ngettext("{count} game", "{count} games", standing.games).format(count=standing.games)
    room = card(stage, area, PLAYERS[standing.person.badge])
    lines = (people.name(standing.person), games)
    _score_line(stage, room, people.face(standing.person), lines, "trophy", standing.wins)


def _feat(games: Games, stage: Stage, area: Area, feat: Feat) -> None:
    feats = {name: what for game in games.values() for name, what in game.screens().feats.items()}
    what, (art, *_more) = feats[feat.name]
    room = card(stage, area, PLAYERS[feat.person.badge])
    lines = (people.name(feat.person), _(what))
    _score_line(stage, room, people.face(feat.person), lines, art, feat.count)


def _score_line(
    stage: Stage, area: Area, face: str, lines: tuple[str, str], art: str, count: int
) -> None:
    picture, area = area.left(46)
    number, area = area.right(38, 0)
    sign, words = area.right(32)
    stage.art(picture, face)
    two_lines(stage, words, *lines)
    stage.art(sign, art)
    stage.text(number, str(count), 28)
