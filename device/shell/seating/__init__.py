"""Who plays, before a game."""
