"""The one place that asks which operating system this is."""

import signal
import sys

LINUX = sys.platform == "linux"
"""Only then may `hw.linux` be imported."""
WINDOWS = sys.platform == "win32"
"""It lacks what Linux and macOS share: termios, most signals, and select on files."""

STOP_SIGNALS = [signal.SIGTERM, signal.SIGINT, *(() if WINDOWS else (signal.SIGHUP,))]
