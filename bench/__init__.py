"""Measures the box. `python -m bench` prints the tables of docs/figures.md."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
