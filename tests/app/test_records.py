"""Every game that the box plays is a record, and every record can be played on."""

import json
from unittest.mock import patch

import pytest

from device.cli.main import main
from device.engine.commands import Do
from device.games.tambuzi.pages.score import PointAt
from device.games.tambuzi.rules.pieces import Animal
from device.shell.home.page import Menu
from device.shell.unfinished.page import Resume
from device.store import games
from tests.box import family
from tests.games.tambuzi.family import board_step, score_step, strike
from tests.games.zombee.family import zombee_step
from tests.match.players import EXAMPLES, example_match

WON = EXAMPLES / "tambuzi-two-players-won.jsonl"
STEPS = {"score": score_step, "board": board_step, "game": zombee_step}


@pytest.mark.parametrize(
    ("game", "mode"), [("tambuzi", "score"), ("tambuzi", "board"), ("zombee", "game")]
)
@pytest.mark.parametrize("moves", [1, 8])
def test_a_game_exported_from_one_box_is_finished_on_another(
    plug_in, tmp_path, capsys, game, mode, moves
):
    def bongobox(*args):
        assert main([str(arg) for arg in args]) == 0
        return capsys.readouterr().out

    ours, theirs, record = plug_in(), plug_in(seed=2), tmp_path / "game.jsonl"
    family.sit_down(ours, game, mode, 3, names=("Zoë",))
    family.play_until(ours, STEPS[mode], lambda: len(ours.match.moves) >= moves)
    record.write_text(bongobox("export", ours.match.id, "--data-dir", ours.data_dir))

    bongobox("import", record, "--data-dir", theirs.data_dir)
    theirs.wait(3)
    theirs.tap(Menu.UNFINISHED, Resume(ours.match.id))
    assert theirs.match.state == ours.match.state

    family.play_to_the_winner(theirs, STEPS[mode])
    record.write_text(bongobox("export", ours.match.id, "--data-dir", theirs.data_dir))
    assert json.loads(bongobox("replay", record))["winner"] == theirs.match.state.winner


def test_undo_in_an_imported_game_asks_again_who_was_struck(box, tmp_path, capsys):
    record = tmp_path / "game.jsonl"
    players = [{"animals": [kind]} for kind in ("rhino", "tiger", "zebra")]
    header = {"bongobox": 1, "game": "tambuzi", "board": "table", "first": 0, "players": players}
    record.write_text(json.dumps(header) + '\n{"move": "struck", "animal": "tiger"}')
    main(["import", str(record), "--data-dir", str(box.data_dir)])
    box.wait(3)
    box.tap(
        Menu.UNFINISHED, Resume(capsys.readouterr().out.strip()), Do.UNDO, PointAt(Animal.ZEBRA)
    )
    assert box.match.state.struck == (Animal.ZEBRA,)


def test_an_import_brings_a_game_up_to_date_that_was_played_here(box, tmp_path, capsys):
    family.sit_down(box, "tambuzi", "score", 3)
    strike(box, Animal.TIGER)
    match_id, record = box.match.id, tmp_path / "game.jsonl"
    box.tap(Do.HOME, Do.YES)
    main(["export", match_id, "--data-dir", str(box.data_dir)])
    record.write_text(capsys.readouterr().out + '{"move": "struck", "animal": "zebra"}')
    main(["import", str(record), "--data-dir", str(box.data_dir)])
    box.wait(3)
    box.tap(Menu.UNFINISHED, Resume(match_id))
    assert box.match.state.struck == (Animal.TIGER, Animal.ZEBRA)


def test_a_snapshot_that_lags_behind_an_undo_does_not_bring_the_move_back(box):
    family.sit_down(box, "tambuzi", "score", 3)
    strike(box, Animal.TIGER)
    lagging = box.store.database.snapshot()
    box.tap(Do.UNDO, Do.HOME, Do.YES)
    box.send(lagging)
    box.tap(Menu.UNFINISHED, Resume(lagging.latest.id))
    assert box.match.moves == ()


def import_the_won_game(box, tmp_path):
    (tmp_path / "won.jsonl").write_text(WON.read_text().replace("{", '{"id": "game", ', 1))
    assert main(["import", str(tmp_path / "won.jsonl"), "--data-dir", str(box.data_dir)]) == 0


def test_a_game_that_was_left_after_an_undo_gives_way_to_its_finished_record(box, tmp_path):
    box.state.saved.save(example_match(WON.stem, moves=3))
    box.restart()
    box.tap(Menu.UNFINISHED, Resume("game"), Do.UNDO, Do.HOME, Do.YES)
    import_the_won_game(box, tmp_path)
    box.wait(3)
    assert Menu.UNFINISHED not in box.actions
    assert [game.moves for game in box.state.saved.snapshot.recent] == [12]


def test_a_game_in_play_goes_on_beside_its_import(box, tmp_path):
    box.state.saved.save(example_match(WON.stem, moves=3))
    box.restart()
    box.tap(Menu.UNFINISHED, Resume("game"))
    import_the_won_game(box, tmp_path)
    box.tap(Do.UNDO)
    assert [game.moves for game in box.store.database.history()] == [2, 12]


def test_a_removed_game_is_offered_again_once_imported(box, tmp_path, capsys):
    main(["import", str(EXAMPLES / "tambuzi-tie.jsonl"), "--data-dir", str(box.data_dir)])
    box.state.saved.remove_game(game_id := capsys.readouterr().out.strip())
    main(["import", str(EXAMPLES / "tambuzi-tie.jsonl"), "--data-dir", str(box.data_dir)])
    box.wait(3)
    box.tap(Menu.UNFINISHED, Resume(game_id))
    assert box.match.id == game_id


def test_the_game_in_play_is_saved_in_a_folder_that_was_emptied_for_an_import(box, tmp_path):
    family.sit_down(box, "tambuzi", "score", 3)
    for path in box.data_dir.iterdir():
        path.unlink()
    import_the_won_game(box, tmp_path)
    strike(box, Animal.TIGER)
    playing = box.match
    box.restart()
    box.press()
    assert (box.match, len(box.store.database.history())) == (playing, 2)


def test_an_import_makes_the_box_replay_no_other_game(box, tmp_path):
    box.state.saved.save(example_match("zombee-ask-chain", "other"))
    import_the_won_game(box, tmp_path)
    with patch.object(games, "load") as load:
        box.wait(3)
    assert (len(box.state.saved.snapshot.recent), load.call_count) == (1, 0)
