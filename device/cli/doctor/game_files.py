"""Examines what the games read from the data folder, such as kits."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from device.app.games import GAMES
from device.cli.doctor.examination import Examination
from device.cli.doctor.finding import Finding, Verdict


def examine(exam: Examination) -> Iterator[Finding]:
    # Not the box's cache: what root left there, the service could not replace.
    with TemporaryDirectory() as cache:
        for game, found in GAMES.read_files(exam.data_dir, Path(cache)).items():
            yield from (Finding(game, Verdict.FAULT, problem) for problem in found.problems)
