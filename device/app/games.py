"""The one list of games, in the order of the home screen."""

from device.shell.game import Games

GAMES = Games(
    "device.games.tambuzi",
    "device.games.zombee",
    "device.games.kits",
)
