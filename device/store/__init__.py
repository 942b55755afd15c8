"""Games, players and preferences on disk, as docs/storage.md describes."""
