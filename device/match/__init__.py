"""What every game's rules plug into: pure, with no clock, chance or pixel."""
