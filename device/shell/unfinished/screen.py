"""A row for each unfinished game."""

from device.shell.fame.page import RemoveGame
from device.shell.fame.rows import beside_bin, game_row, rows
from device.shell.game import Games
from device.shell.unfinished.page import Resume, UnfinishedScene
from device.ui.controls import BACK, frame, key
from device.ui.pager import pager
from device.ui.stage import Stage
from device.ui.words import _


def unfinished(games: Games, stage: Stage, scene: UnfinishedScene) -> None:
    area = pager(stage, frame(stage, "night", BACK), scene.games, _("Go on with a game"))
    for place, (match_id, summary) in zip(rows(area), scene.games.entries, strict=False):
        place = beside_bin(stage, place, RemoveGame(match_id, summary.people))
        play, room = key(stage, place, Resume(match_id), games[summary.game].colour).right(30)
        stage.art(play.inset(2), "icon-play")
        game_row(games, stage, room, summary)
