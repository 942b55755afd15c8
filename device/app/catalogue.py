"""The games that the box can play, in the order of the home screen."""

from device.games.tambuzi.game import TAMBUZI
from device.games.zombee.game import ZOMBEE

GAMES = {game.name: game for game in (TAMBUZI, ZOMBEE)}
