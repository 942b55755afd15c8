"""What the kernel says about the computer that the box runs on."""

from pathlib import Path

ROOT = Path("/")


def system_path(path: str) -> Path:
    """A path below /dev, /proc or /sys. Tests move ROOT to a made-up Pi."""
    return ROOT / path.lstrip("/")


def read_attribute(path: Path) -> str:
    """The text of a kernel attribute; empty if this kernel or part has none."""
    try:
        return path.read_text(errors="replace").strip("\0\n ")
    except OSError:
        return ""


def model() -> str:
    return read_attribute(system_path("/proc/device-tree/model"))


def is_pi() -> bool:
    return model().startswith("Raspberry Pi")
