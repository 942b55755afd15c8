from typing import NamedTuple

import pytest

from device.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def is_refusal(self, words):
        return (self.status, self.out, self.err.count("\n")) == (1, "", 1) and words in self.err


@pytest.fixture
def games(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def bongobox(capsys, games):
    def run(*arguments):
        status = main(["--data-dir", str(games), *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    return run
