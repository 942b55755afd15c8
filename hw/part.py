"""What all parts have in common: how they say that they fail."""

from collections.abc import Callable

Report = Callable[[str | None], None]
"""Called once with the reason when a part starts failing, and with None when it is back."""


class PartError(Exception):
    """A part cannot be used. The message is one sentence that names the cause."""
