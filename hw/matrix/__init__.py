"""The 8x8 LED matrix: one worker, and a driver for each kind."""
