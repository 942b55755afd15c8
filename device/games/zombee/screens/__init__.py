"""ZomBee's screens: a spooky meadow."""
