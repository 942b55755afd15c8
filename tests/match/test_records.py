import json
from itertools import product

import pytest

from device.app.games import GAMES
from device.match import records
from device.match.fields import clean_name
from tests.match.players import EXAMPLES, example

TAMBUZI, *TAMBUZI_MOVES = (EXAMPLES / "tambuzi-tie.jsonl").read_text().splitlines()
ZOMBEE = (EXAMPLES / "zombee-ask-chain.jsonl").read_text().splitlines()[0]
LEGAL = sorted(path.name.removesuffix(".result.json") for path in EXAMPLES.glob("*.result.json"))


def header(line, **changes):
    return json.dumps(json.loads(line) | changes)


def named(name):
    return header(ZOMBEE, players=[{"name": name}, {}])


@pytest.mark.parametrize("name", LEGAL)
def test_what_is_written_reads_back_the_same(name):
    assert records.read(records.write(example(name)).split("\n"), GAMES.rules) == example(name)


@pytest.mark.parametrize(
    "typed",
    [
        '{"MOVE": "Press", "Shows": 3}',
        '  { " move " : " press ", "shows": " 3" }\t',
        '{"move":\xa0"press\t", "shows": 3.0, "time": "19:04"}',
    ],
)
def test_case_spaces_quotes_and_unknown_keys_make_no_difference(typed):
    lines = (EXAMPLES / "tambuzi-board-round.jsonl").read_text().splitlines()
    lines[8] = typed
    assert records.read(lines, GAMES.rules) == example("tambuzi-board-round")


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        (["", " "], 1, "the record is empty"),
        (TAMBUZI_MOVES, 1, "must be the header"),
        (["", TAMBUZI, "", '{"move": "struck"'], 4, "one whole JSON object"),
        ([TAMBUZI, "[1]"], 2, "must be a JSON object"),
        ([TAMBUZI, TAMBUZI], 2, "only one game"),
        ([TAMBUZI, '{"move": "struck", "animal": "lion"}'], 2, 'crocodile, not "lion"'),
        ([TAMBUZI, '{"move": "roll"}'], 2, '"move" must be one of struck'),
        ([TAMBUZI, '{"move": "survivors"}'], 2, '"huts" is missing'),
        ([ZOMBEE, '{"move": "roll", "dice": ["bee"]}'], 2, "a list of 5"),
        ([ZOMBEE, '{"move": "flip", "chip": "bee", "at": 14}'], 2, "from 0 to 13"),
        ([header(TAMBUZI, bongobox=3, game="snap")], 1, "newer version"),
        ([header(TAMBUZI, bongobox=10**400)], 1, "newer version"),
        ([header(TAMBUZI, bongobox=True)], 1, '"bongobox": 1'),
        ([header(TAMBUZI, game="chess")], 1, "one of tambuzi, zombee"),
        ([header(TAMBUZI, first=3)], 1, "from 0 to 2"),
        ([header(TAMBUZI, first=0.5)], 1, "a whole number"),
        ([header(TAMBUZI, first=10**4000)], 1, "from 0 to 2"),
        ([header(TAMBUZI, id="x" * 65)], 1, "at most 64"),
        ([TAMBUZI.replace("tiger", "rhino")], 1, "only once"),
        ([header(ZOMBEE, players=[{}] * 6)], 1, "a list of 2 to 5"),
        ([named("x" * 25)], 1, "at most 24 characters"),
        ([named("a" + "\u0315\u0300" * 500_000)], 1, "at most 24 characters"),
        ([TAMBUZI, "[" * 100_000], 2, "nested too deeply"),
        ([TAMBUZI, '{"time": ' + "9" * 100_000 + "}"], 2, "too many digits"),
    ],
)
def test_a_wrong_line_is_named_with_what_would_be_right(lines, line, reason):
    with pytest.raises(records.RecordError, match=reason) as error:
        records.read(lines, GAMES.rules)
    assert error.value.line == line


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (None, ""),
        (7, "7"),
        (" Dore\u0301 \n Bleu", "Doré Bleu"),
        ("e\u0301" * 24, "é" * 24),
        ("\x1b[2JRed \x07 Fox\u202e\ud800", "Red Fox"),
        ("Red 👩\u200d🔬", "Red 👩\u200d🔬"),
    ],
)
def test_a_name_is_only_ever_one_line_of_text(typed, name):
    assert records.read([named(typed)], GAMES.rules).state.players[0].person.name == name


def test_a_clean_name_stays_as_it_is():
    for letters in product("e\u0301 \x1b[m\u200d", repeat=4):
        name = clean_name("".join(letters))
        assert clean_name(name) == name


@pytest.mark.parametrize("name", LEGAL)
def test_any_value_in_any_place_is_read_or_refused_at_its_line(name):
    lines = (EXAMPLES / f"{name}.jsonl").read_text().splitlines()
    oddities = (None, True, -1, 1e999, "", "²", [], [[]] * 5, [{}, {}], {}, {"6": []})
    refusals = []
    for number, line in enumerate(lines):
        for spoilt in (header(line, **{key: odd}) for key in json.loads(line) for odd in oddities):
            try:
                records.read([*lines[:number], spoilt], GAMES.rules)
            except records.RecordError as error:
                refusals.append(error.line - number)
    assert set(refusals) == {1}
