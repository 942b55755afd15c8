"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    OK = "ok"
    ABSENT = "none"
    HELD = "held"
    """The service has the part, so it was not tried."""
    WARNING = "warn"
    """The part does not work, but every part is optional and the config does not name this one."""
    FAULT = "FAULT"


@dataclass(frozen=True)
class Finding:
    part: str
    verdict: Verdict
    text: str

    def __str__(self) -> str:
        return f"{self.verdict.value:<6}{self.part:<9}{self.text}"
