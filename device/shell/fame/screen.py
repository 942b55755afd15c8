"""The hall of fame, and the list of unfinished games, which shares its rows."""

from device.app.looks import LOOKS
from device.match.history import Standing, Summary
from device.shell.fame.page import ROWS, FameScene, Feat, RemoveGame, RemovePlayer, Wall
from device.shell.unfinished.page import Resume, UnfinishedScene
from device.ui import people
from device.ui.area import FINGER, Area
from device.ui.colours import GOLD, PLAYERS
from device.ui.controls import BACK, Knob, button, caption, card, frame, key
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.words import N_, _, ngettext

_WALLS = {
    Wall.WINS: (N_("Hall of fame"), "trophy"),
    Wall.FEATS: (N_("Record holders"), "star"),
    Wall.RECENT: (N_("Recent games"), "icon-list"),
}
_FEATS = {name: saying for look in LOOKS.values() for name, saying in look.feats.items()}
_TALLEST_ROW = 84


def fame(stage: Stage, scene: FameScene) -> None:
    tabs = [Knob(art, wall, lit=wall is scene.wall) for wall, (_title, art) in _WALLS.items()]
    area = pager(stage, frame(stage, "night", BACK, *tabs), scene.rows, _(_WALLS[scene.wall][0]))
    if not scene.rows.entries:
        room = card(stage, area).middle(260, 170)
        caption(stage, room, "trophy", _("Finish a game to see it here."))
    for place, row in zip(_rows(area), scene.rows.entries, strict=False):
        match row:
            case Standing():
                _standing(stage, _beside_bin(stage, place, RemovePlayer(row.person)), row)
            case Feat():
                _feat(stage, place, row)
            case (match_id, summary):
                place = _beside_bin(stage, place, RemoveGame(match_id, summary.people))
                _game(stage, card(stage, place, LOOKS[summary.game].colour), summary)


def unfinished(stage: Stage, scene: UnfinishedScene) -> None:
    area = pager(stage, frame(stage, "night", BACK), scene.games, _("Go on with a game"))
    for place, (match_id, summary) in zip(_rows(area), scene.games.entries, strict=False):
        place = _beside_bin(stage, place, RemoveGame(match_id, summary.people))
        play, room = key(stage, place, Resume(match_id), LOOKS[summary.game].colour).right(30)
        stage.art(play.inset(2), "icon-play")
        _game(stage, room, summary)


def _rows(area: Area) -> list[Area]:
    return area.top(min(area.h, ROWS * _TALLEST_ROW))[0].rows(ROWS)


def _beside_bin(stage: Stage, area: Area, remove: object) -> Area:
    place, rest = area.right(FINGER)
    button(stage, place, remove, "icon-bin")
    return rest


def _standing(stage: Stage, area: Area, standing: Standing) -> None:
    games = ngettext("{count} game", "{count} games", standing.games).format(count=standing.games)
    room = card(stage, area, PLAYERS[standing.person.badge])
    lines = (people.name(standing.person), games)
    _score_line(stage, room, people.face(standing.person), lines, "trophy", standing.wins)


def _feat(stage: Stage, area: Area, feat: Feat) -> None:
    what, (art, *_more) = _FEATS[feat.name]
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
    _two_lines(stage, words, *lines)
    stage.art(sign, art)
    stage.text(number, str(count), 28)


def _game(stage: Stage, area: Area, summary: Summary) -> None:
    look = LOOKS[summary.game]
    mode = look.modes[summary.mode]
    faces, words = area.left(area.w * 0.45)
    players = summary.people
    places = people.faces(stage, faces, [person.badge for person in players], 42)
    if summary.winner is None:
        who = ", ".join(map(people.name, players))
    else:
        who = _("{name} won").format(name=people.name(players[summary.winner]))
        stage.art(places[summary.winner].at(0.5, 0.02, 20), "crown", GOLD)
    _two_lines(stage, words, who, f"{look.title} · {_(mode.text)}")


def _two_lines(stage: Stage, area: Area, large: str, small: str) -> None:
    first, second = area.top(area.h * 0.58, 0)
    stage.text(first, large, 20, align="left")
    stage.text(second, small, 13, align="left")
