"""The screens of the other games' pieces."""
