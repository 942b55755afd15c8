"""The box's sounds, and the function that finds them."""

from sounds.library import Files, Library, find

__all__ = ["Files", "Library", "find"]
