"""Other games: loose dice, spinners, bags, timers and counters, alone or in a family's kits."""
