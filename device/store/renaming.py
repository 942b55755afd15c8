"""Renames and removes players in their games, so that totals rebuilt from those stay right."""

import json
from dataclasses import replace
from sqlite3 import Connection

from device.match.history import Person
from device.match.rules import RulesByName
from device.store import games, players, rows
from device.store.failures import decoding
from device.store.rows import GameRow

_CREDITED = "number IN (SELECT game FROM credits WHERE identity = ?)"


def rename(db: Connection, identity: str, name: str, rules: RulesByName) -> None:
    """Into a name that is known already, this merges the two, and that one keeps its spelling."""
    new_identity = Person(name, "").identity
    known = _name_and_badge(db, "people", new_identity) if new_identity != identity else None
    name = known[0] if known else name
    # A badge is nobody in particular, so an unfinished game under it may be anybody's.
    unfinished = games.select(db, "finished = 0") if identity.startswith("name:") else []
    for game in (*games.select(db, _CREDITED, identity), *unfinished):
        if seats := _seats(game, identity, rules):
            players.debit(db, game, rules)
            players.credit(db, _rename_seats(db, game, seats, name, rules), rules, newest=False)
    db.execute("UPDATE standings SET name = ? WHERE identity = ?", (name, new_identity))
    if known:
        db.execute("DELETE FROM people WHERE identity = ?", (identity,))
    elif _name_and_badge(db, "people", identity):
        query = "UPDATE people SET identity = ?, name = ? WHERE identity = ?"
        db.execute(query, (new_identity, name, identity))
    elif ranked := _name_and_badge(db, "standings", new_identity):
        players.meet(db, [Person(*ranked)])


def remove(db: Connection, identity: str, rules: RulesByName) -> None:
    for game in games.select(db, _CREDITED, identity):
        seats = _seats(game, identity, rules) | rows.removed(game.removed)
        query = "UPDATE games SET removed = ? WHERE number = ?"
        db.execute(query, (json.dumps(sorted(seats)), game.number))
    db.execute("DELETE FROM people WHERE identity = ?", (identity,))
    db.execute("DELETE FROM standings WHERE identity = ?", (identity,))


def with_names(header: str, names: dict[int, str]) -> str:
    """Every game's header lists its "players" by seat, each with a "name"."""
    values = json.loads(header)
    for seat, name in names.items():
        values["players"][seat]["name"] = name
    return json.dumps(values, ensure_ascii=False)


def _name_and_badge(db: Connection, table: str, identity: str) -> tuple[str, str] | None:
    query = f"SELECT name, badge FROM {table} WHERE identity = ?"
    found: tuple[str, str] | None = db.execute(query, (identity,)).fetchone()
    return found


def _seats(game: GameRow, identity: str, rules: RulesByName) -> frozenset[int]:
    with decoding():
        seated = enumerate(rows.summary(game, rules).people)
        own = {seat for seat, who in seated if who.identity == identity and not who.computer}
        return frozenset(own) - rows.removed(game.removed)


def _rename_seats(
    db: Connection, game: GameRow, seats: frozenset[int], name: str, rules: RulesByName
) -> GameRow:
    with decoding():
        game = replace(game, header=with_names(game.header, dict.fromkeys(seats, name)))
        summary = games.summary_text(rows.summary(game, rules))
    db.execute(
        "UPDATE games SET header = ?, summary = ?, renamed = 1 WHERE number = ?",
        (game.header, summary, game.number),
    )
    return game
