"""The doctor's report and the log, for whoever cannot log in to read them."""

import subprocess
from pathlib import Path

from hw import child_process
from hw.part import PartError
from hw.stick.mounting import service_log

_PATIENCE = 120.0


def reports(config: Path | None, data_dir: Path) -> dict[str, str]:
    """By the name of its file. One that cannot be had says why, and keeps nothing else back."""
    return {"report.txt": _doctor(config, data_dir), "log.txt": _log()}


def _doctor(config: Path | None, data_dir: Path) -> str:
    # In a process of its own, since it starts and stops SDL.
    command = [*child_process.running("device"), "--data-dir", str(data_dir), "doctor"]
    try:
        return subprocess.run(
            [*command, *(("--config", str(config)) if config else ())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"The doctor could not be run: {error}\n"


def _log() -> str:
    try:
        return service_log()
    except (OSError, PartError) as error:
        return f"The log could not be read: {error}\n"
