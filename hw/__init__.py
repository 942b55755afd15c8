"""The parts of the box. Nothing here knows a game."""
