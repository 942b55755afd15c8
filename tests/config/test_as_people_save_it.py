"""Configs as word processors, phones and other programs leave them."""

import io
import zipfile
from pathlib import Path
from random import Random

import pytest

from device.config import load, loader
from device.games.zombee.settings import ZombeeConfig

BROUGHT = Path(__file__).with_name("brought")


def test_curly_quotes_are_named_where_they_stand_and_the_values_used(read):
    config, problems = read((BROUGHT / "curly-quotes.toml").read_bytes())
    assert (config.sound.mode, config.sound.card) == ("bongo", "USB Audio")
    assert len(set(config.section(ZombeeConfig).dice)) == 1
    assert [problem.line for problem in problems] == [2, 3, 11]
    assert all("curly quotes" in problem.reason for problem in problems)


@pytest.mark.parametrize("marks", ["„“", "«»", "””", '“"', "‘’", "'’", "‚‘"])  # noqa: RUF001
def test_every_languages_quotes_are_understood(read, marks):
    card, mode = (f"{marks[0]}{word}{marks[1]}" for word in ("Speaker #2", "bongo"))
    config, (problem,) = read(f'sound = {{ card = {card}, mode = {mode} }} # "a" b\nlamp.pin = 6')
    assert (config.sound.card, config.sound.mode, config.lamp.pin) == ("Speaker #2", "bongo", 6)
    assert "curly quotes" in problem.reason


def test_curly_quotes_within_straight_ones_or_a_comment_are_just_letters(read):
    config, problems = read('[sound] # “loud”\ncard = "The “big” one"')
    assert (config.sound.card, problems) == ("The “big” one", ())


@pytest.mark.parametrize(
    "text",
    [
        (BROUGHT / "inline-table.toml").read_text(),
        "sound = { volume = 30, }\n",
        'sound = { # ours\n  card = "a,}", # big\n\n  volume = 30\n}\n',
    ],
)
def test_a_table_as_toml_1_1_allows_it_is_read(read, text):
    config, problems = read(f"{text}[lamp]\npin = 6")
    assert (config.sound.volume, config.lamp.pin, problems) == (30, 6, ())


@pytest.mark.parametrize("table", ["{\n volume = 30\n buffer = 64\n}", "{ volume = 30"])
def test_a_slip_in_a_table_is_one_problem_and_spoils_nothing_else(read, table):
    config, (problem,) = read(f"sound = {table}\nlamp.pin = 6\n[matrix]\nrotate = 90 # }}")
    assert (config.lamp.pin, config.matrix.rotate) == (6, 90)
    assert problem.reason == "sound must be written as { key = value, key = value }"


def word_document():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as file:
        file.writestr("word/document.xml", "[sound]" * 20_000)
    return data.getvalue()


NOT_PLAIN = {
    "rich text": (BROUGHT / "rich-text.toml").read_bytes(),
    "large word document": word_document(),
    "pdf": b"%PDF-1.7\n1 0 obj\n",
    "saved web page": b"\xef\xbb\xbf\n<!DOCTYPE html>\n<p>volume = 30</p>\n<p>",
    "web page in utf-16": "<html>\n<p>volume = 30</p>".encode("utf-16"),
    "noise": Random(1).randbytes(300).replace(b"\0", b""),
}


@pytest.mark.parametrize("kind", NOT_PLAIN)
def test_what_is_not_plain_text_gets_one_sentence(read, kind):
    _, (problem,) = read(NOT_PLAIN[kind])
    assert "save the file as plain text" in problem.reason


def test_dice_with_which_nobody_is_ever_stung_are_named_and_the_usual_ones_used(read):
    endless = (BROUGHT / "endless-dice.toml").read_text()
    config, (problem,) = read(endless)
    assert "no game could end" in problem.reason
    assert config.section(ZombeeConfig) == ZombeeConfig()
    assert [read(endless.replace("zzz", face, 1))[1] for face in ("bee", "zombee")] == [(), ()]


@pytest.fixture
def folders(tmp_path, monkeypatch):
    user, system = tmp_path / "user", tmp_path / "etc"
    user.mkdir()
    system.mkdir()
    monkeypatch.setattr(loader, "SYSTEM_FILE", system / "bongobox.toml")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(user))
    return user, system


@pytest.mark.parametrize(
    "name", ["bongobox.toml.txt", "bongobox.toml.rtf", "bongobox.txt", "Bongobox.toml.toml"]
)
def test_a_file_of_nearly_the_right_name_is_pointed_at(folders, name):
    user, system = folders
    (user / name).write_text("sound.volume = 10")
    sentence = f"{user / name}: this file is not read, so rename it to bongobox.toml."
    for asked in (None, user / "bongobox.toml"):
        assert list(map(str, load(asked, {})[1])) == [sentence]
    (system / "bongobox.toml").write_text("sound.volume = 20")
    config, (problem,) = load(None, {})
    assert (config.sound.volume, str(problem)) == (20, sentence)


def test_a_backup_or_a_copy_beside_the_real_file_is_no_problem(folders):
    user, system = folders
    for path in (user / "bongobox.toml.bak", system / "bongobox.toml", system / "bongobox.txt"):
        path.touch()
    assert load(None, {})[1] == ()
