"""A player's name."""
