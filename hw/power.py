"""Switches the Pi off."""

from hw.part import PartError
from hw.pi import is_pi

PATIENCE = 10.0


def switch_off() -> None:
    """Asks systemd to power off. Any other computer is left running."""
    if not is_pi():
        return
    import subprocess

    try:
        result = subprocess.run(
            ["systemctl", "poweroff"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PartError(f"The box cannot switch itself off: {error}.") from error
    if result.returncode:
        reason = result.stderr.strip().partition("\n")[0] or f"status {result.returncode}"
        raise PartError(f"The box cannot switch itself off: {reason.rstrip('.')}.")
