"""Who has played, and their running totals, which no listing has to add up again."""

import json
from collections import Counter
from dataclasses import replace
from sqlite3 import Connection

from device.match.history import Person, Standing, Summary
from device.store.failures import decoding

MOST_LISTED = 100


def meet(db: Connection, summary: Summary) -> None:
    for seat in reversed(summary.seats):
        if seat.person.name:
            db.execute(
                "REPLACE INTO people SELECT ?, ?, ?, coalesce(max(seen), 0) + 1 FROM people",
                (seat.person.identity, seat.person.name, seat.person.badge),
            )


def credit(db: Connection, game: int, summary: Summary) -> None:
    for identity, share in _shares(summary).items():
        _write(db, _combined(_standing(db, share.person), share, 1))
        db.execute("INSERT INTO credits VALUES (?, ?)", (game, identity))


def debit(db: Connection, game: int, summary: Summary) -> None:
    shares = _shares(summary)
    for identity in _credited(db, game) & shares.keys():
        before = _standing(db, shares[identity].person)
        _write(db, replace(_combined(before, shares[identity], -1), person=before.person))
    db.execute("DELETE FROM credits WHERE game = ?", (game,))


def remove(db: Connection, identity: str) -> None:
    db.execute("DELETE FROM people WHERE identity = ?", (identity,))
    db.execute("DELETE FROM standings WHERE identity = ?", (identity,))


def without_removed(db: Connection, game: int, summary: Summary) -> Summary:
    """A finished game in which each removed player is only a badge."""
    if summary.winner is None:
        return summary
    credited = _credited(db, game)
    seats = tuple(
        seat
        if seat.person.identity in credited
        else replace(seat, person=Person("", seat.person.badge))
        for seat in summary.seats
    )
    return replace(summary, seats=seats)


def people(db: Connection) -> tuple[Person, ...]:
    rows = db.execute("SELECT name, badge FROM people ORDER BY seen DESC LIMIT ?", (MOST_LISTED,))
    return tuple(Person(*row) for row in rows)


def standings(db: Connection) -> tuple[Standing, ...]:
    return _select(db, "ORDER BY wins DESC, games, identity LIMIT ?", MOST_LISTED)


def _shares(summary: Summary) -> dict[str, Standing]:
    """What one game adds for each player. Two seats of one name are one player."""
    shares: dict[str, Standing] = {}
    for number, seat in enumerate(summary.seats):
        share = Standing(seat.person, 0, int(number == summary.winner), seat.feats)
        so_far = shares.get(seat.person.identity, Standing(seat.person, 1, 0, {}))
        shares[seat.person.identity] = _combined(so_far, share, 1)
    return shares


def _combined(total: Standing, share: Standing, sign: int) -> Standing:
    feats = Counter(total.feats)
    feats.update({feat: sign * times for feat, times in share.feats.items()})
    games, wins = total.games + sign * share.games, total.wins + sign * share.wins
    return Standing(share.person, games, wins, dict(+feats))


def _credited(db: Connection, game: int) -> set[str]:
    return {row[0] for row in db.execute("SELECT identity FROM credits WHERE game = ?", (game,))}


def _standing(db: Connection, person: Person) -> Standing:
    found = _select(db, "WHERE identity = ?", person.identity)
    return found[0] if found else Standing(person, 0, 0, {})


def _select(db: Connection, clause: str, parameter: str | int) -> tuple[Standing, ...]:
    rows = db.execute(
        f"SELECT name, badge, games, wins, feats FROM standings {clause}", (parameter,)
    ).fetchall()
    with decoding():
        return tuple(
            Standing(Person(name, badge), games, wins, dict(json.loads(feats)))
            for name, badge, games, wins, feats in rows
        )


def _write(db: Connection, standing: Standing) -> None:
    person, feats = standing.person, json.dumps(standing.feats)
    if not standing.games:
        db.execute("DELETE FROM standings WHERE identity = ?", (person.identity,))
        return
    # Not REPLACE, which would take the player's credits with it.
    db.execute(
        """INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (identity) DO UPDATE
        SET (name, badge, games, wins, feats) =
            (excluded.name, excluded.badge, excluded.games, excluded.wins, excluded.feats)""",
        (person.identity, person.name, person.badge, standing.games, standing.wins, feats),
    )
