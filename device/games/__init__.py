"""The rules of the games and their records: pure, with no clock, chance or pixel."""
