"""`bongobox replay`."""

import json
from pathlib import Path

from device.app.games import GAMES
from device.cli.answer import RefusalError
from device.config.textfile import UnreadableError, read_text
from device.match import records


def state_of(path: Path) -> str:
    return json.dumps(records.report(read_record(path)), ensure_ascii=False)


def read_record(path: Path) -> records.Record:
    try:
        return records.read(read_text(path, records.MOST_BYTES, "10 MB").split("\n"), GAMES.rules)
    except (UnreadableError, records.RecordError) as error:
        where = f"{path}:{error.line}" if error.line else path
        raise RefusalError(f"{where}: {error}.") from None
