"""Today's date, where it can be known. Most Pis have no clock, and just go on from their last."""

import time

from hw import pi

_MOST_SECONDS_APART = 3600


def today() -> str | None:
    """As YYYY-MM-DD."""
    now = time.localtime()
    is_trusted = not pi.is_pi() or _is_synchronised() or _has_running_clock(time.mktime(now))
    return time.strftime("%Y-%m-%d", now) if is_trusted else None


def _is_synchronised() -> bool:
    return pi.system_path("/run/systemd/timesync/synchronized").exists()


def _has_running_clock(now: float) -> bool:
    """A Pi 5's clock with no battery starts from 1970, and so disagrees with the system."""
    seconds = pi.read_attribute(pi.system_path("/sys/class/rtc/rtc0/since_epoch"))
    return seconds.isdecimal() and abs(int(seconds) - now) < _MOST_SECONDS_APART
