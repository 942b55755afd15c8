import errno
import json
import os
import shutil
import stat
from itertools import count
from pathlib import Path
from random import Random
from zipfile import ZipFile, ZipInfo

import pytest

from device.app.games import GAMES
from device.store import backup, lock
from device.store.recovery import Recovery
from tests.match.players import EXAMPLES

WON, TIE = EXAMPLES / "tambuzi-two-players-won.jsonl", EXAMPLES / "tambuzi-tie.jsonl"
FIXTURES = Path(__file__).parents[1] / "store"
OWN = {"sounds/voice/Zoë.ogg": b"roar", "kits/orchard.toml": b"name = 'Orchard'"}
LATER = {"sounds/thunder/bang.wav": b"bang"}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def files_in(folder, pattern="**/*"):
    paths = (path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def held(bongobox, games):
    def held(folder=games):
        listed = json.loads(bongobox("history", "--json", "--data-dir", folder).out)
        return len(listed), files_in(folder, "sounds/**/*") | files_in(folder, "kits/**/*")

    return held


@pytest.fixture
def sunday(bongobox, games, tmp_path):
    """A backup of one game, after which another was played and the files were changed."""
    bongobox("import", WON)
    put(games, {**OWN, "cache/decoded": b""})
    os.utime(games / "kits/orchard.toml", (0, 0))
    assert "1 game" in bongobox("backup", tmp_path / "sunday.zip").out
    bongobox("import", TIE)
    for folder in ("sounds", "kits"):
        shutil.rmtree(games / folder)
    put(games, LATER)
    return tmp_path / "sunday.zip"


def repack(path, changes):
    with ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()} | changes
    with ZipFile(path, "w") as archive:
        for name, data in entries.items():
            if data is not None:
                archive.writestr(name, data)


def test_a_restore_brings_it_all_back_and_keeps_what_it_replaces(bongobox, games, sunday, held):
    assert sorted(ZipFile(sunday).namelist()) == ["bongobox.db", "bongobox.json", *sorted(OWN)]
    assert "before-restore-1" in bongobox("restore", sunday).out
    assert (held(), held(games / "before-restore-1")) == ((1, OWN), (2, LATER))
    assert "before-restore-2" in bongobox("restore", sunday).out


def test_a_new_box_is_restored_and_its_group_may_change_the_files(bongobox, sunday, held, tmp_path):
    new = tmp_path / "new"
    new.mkdir()
    new.chmod(0o2770)
    assert bongobox("restore", sunday, "--data-dir", new).status == 0
    assert held(new) == (1, OWN)
    assert all(path.stat().st_mode & stat.S_IWGRP for path in new.rglob("*"))


def test_while_the_box_runs_a_backup_works_and_a_restore_is_refused(bongobox, games, sunday, held):
    with lock.claim(games):
        assert bongobox("restore", sunday).is_refusal("stop it first.")
        assert "2 games" in bongobox("backup", sunday).out
    assert held() == (2, LATER)


def test_a_damaged_box_can_be_restored_but_spoils_no_backup(bongobox, games, sunday, held):
    (games / "bongobox.db").write_bytes(b"\xa5" * 9000)
    assert bongobox("backup", sunday).is_refusal("damaged")
    assert (bongobox("restore", sunday).status, held()) == (0, (1, OWN))


LINK = ZipInfo("sounds/link")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16
FIRST = (FIXTURES / "format-1.db").read_bytes()
WRONG = {
    "no manifest": ({"bongobox.json": None}, "not a backup"),
    "a manifest of nonsense": ({"bongobox.json": b'{"bongobox_backup": 1e999}'}, "not a backup"),
    "no games": ({"bongobox.db": b""}, "not a backup"),
    "a newer backup": ({"bongobox.json": b'{"bongobox_backup": 2}'}, "newer"),
    "a newer database": ({"bongobox.db": FIRST[:63] + b"\x09" + FIRST[64:]}, "newer"),
    "half a database": ({"bongobox.db": FIRST[:20_000]}, "damaged"),
    "a path upwards": ({"sounds/../../outside": b""}, "no backup does"),
    "one as Windows writes it": ({"sounds\\..\\..\\outside": b""}, "no backup does"),
    "a drive": ({"C:outside": b""}, "no backup does"),
    "a link": ({LINK: b".."}, "no backup does"),
    "a file within a file": ({"kits/orchard.toml/more": b""}, "two of its files"),
    "too much": ({"sounds/long.wav": bytes(300_000)}, "500 MB"),
}


@pytest.mark.parametrize("wrong", WRONG)
def test_a_wrong_file_is_refused_and_changes_nothing(bongobox, sunday, monkeypatch, wrong):
    monkeypatch.setattr(backup, "MOST_BYTES", 300_000)
    changes, words = WRONG[wrong]
    repack(sunday, changes)
    before = files_in(sunday.parent)
    assert bongobox("restore", sunday).is_refusal(words)
    assert files_in(sunday.parent) == before


def test_a_flipped_bit_is_refused_or_harmless(bongobox, sunday, held, tmp_path):
    whole, chance = sunday.read_bytes(), Random(1)
    for attempt in range(40):
        data = bytearray(whole)
        data[chance.randrange(-400, len(data) * (attempt % 2))] ^= 1 << chance.randrange(8)
        sunday.write_bytes(data)
        outcome = bongobox("restore", sunday, "--data-dir", folder := tmp_path / str(attempt))
        assert held(folder) == ((0, {}) if outcome.is_refusal("sunday.zip") else (1, OWN))


def test_a_missing_file_and_a_record_are_refused(bongobox, tmp_path):
    assert bongobox("restore", tmp_path / "none.zip").is_refusal("No such file")
    assert bongobox("restore", TIE).is_refusal("not a zip")


def test_a_backup_goes_nowhere_that_would_do_harm(bongobox, games, sunday, held, tmp_path):
    assert bongobox("backup", games / "bongobox.db").is_refusal("among the files")
    assert bongobox("backup", tmp_path).is_refusal("not a plain file")
    assert bongobox("backup", tmp_path / "none/a.zip").is_refusal("no such file")
    assert held() == (2, LATER)


def test_a_full_disk_leaves_the_last_backup_whole(bongobox, sunday, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = files_in(sunday.parent)
    monkeypatch.setattr(ZipFile, "write", full)
    assert bongobox("backup", sunday).is_refusal("no space")
    assert files_in(sunday.parent) == before


def test_a_restore_cut_off_at_any_step_is_whole_or_undone(bongobox, games, sunday, held, tmp_path):
    outcomes = []
    for steps in count():
        folder, left = shutil.copytree(games, tmp_path / str(steps)), iter(range(steps))

        def until_the_plug(move, left=left):
            def moving(*paths):
                if next(left, None) is None:
                    raise KeyboardInterrupt
                return move(*paths)

            return moving

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "rename", until_the_plug(os.rename))
            patch.setattr(os, "replace", until_the_plug(os.replace))
            if bongobox("restore", sunday, "--data-dir", folder).status == 0:
                break
        Recovery(folder, GAMES.rules, print, print).open().close()
        outcomes.append(held(folder))
        assert not steps or held(folder / "before-restore-1") == (2, LATER)
    assert outcomes == [(2, LATER)] + [(1, OWN)] * (len(outcomes) - 1)


def test_a_backup_of_the_first_format_still_opens(bongobox, held):
    assert bongobox("restore", FIXTURES / "backup-format-1.zip").status == 0
    assert held() == (4, OWN)
