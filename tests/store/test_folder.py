import stat
from contextlib import closing

import pytest

from device.app.games import GAMES
from device.store import lock, places
from device.store.database import Database


def test_the_services_games_are_used_once_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "SERVICE_DIR", tmp_path / "service")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert places.default_data_dir() == tmp_path / "bongobox"
    (tmp_path / "service").mkdir()
    assert places.default_data_dir() == tmp_path / "service"


def test_a_group_that_shares_the_folder_may_write_every_file(tmp_path):
    tmp_path.chmod(0o2770)
    with closing(Database(tmp_path, GAMES.rules)):
        assert [bool(f.stat().st_mode & stat.S_IWGRP) for f in tmp_path.iterdir()] == [True] * 2


def test_a_second_box_is_refused_until_the_first_stops(tmp_path):
    folder = tmp_path / "new"
    with (
        lock.claim(folder),
        pytest.raises(lock.BusyError, match="is running"),
        lock.claim(folder),
    ):
        pass
    with lock.claim(folder):
        assert folder.is_dir()


def test_a_folder_that_cannot_be_made_does_not_stop_the_box(tmp_path):
    (tmp_path / "taken").touch()
    with lock.claim(tmp_path / "taken/games"):
        assert (tmp_path / "taken").is_file()
