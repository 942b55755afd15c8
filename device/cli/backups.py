"""`bongobox backup` and `restore`."""

from pathlib import Path

from device.app.games import GAMES
from device.cli.answer import RefusalError
from device.store import backup, restore
from device.store.failures import StoreError
from device.store.lock import BusyError, claim


def back_up(data_dir: Path, path: Path) -> str:
    try:
        games = backup.write(data_dir, path, GAMES.rules)
    except StoreError as error:
        raise RefusalError(str(error)) from None
    return f"Backed up {data_dir}, with {counted(games)}, to {path}."


def restore_from(data_dir: Path, path: Path) -> str:
    try:
        with claim(data_dir, otherwise=""), restore.unpacked(data_dir, path, GAMES.rules) as games:
            replaced = restore.swap(data_dir)
    except (StoreError, BusyError) as error:
        raise RefusalError(str(error)) from None
    return f"Restored {counted(games)}. What was there before is in {replaced}."


def counted(games: int) -> str:
    return "1 game" if games == 1 else f"{games} games"
