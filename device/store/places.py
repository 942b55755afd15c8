"""Where the games are kept."""

import os
from pathlib import Path

SERVICE_DIR = Path("/var/lib/bongobox")
DATABASE = "bongobox.db"
FOLDERS = ("sounds", "kits")
"""Those that hold the family's own files."""


def default_data_dir() -> Path:
    if os.access(SERVICE_DIR, os.F_OK):
        return SERVICE_DIR
    from platformdirs import user_data_path

    return user_data_path("bongobox")
