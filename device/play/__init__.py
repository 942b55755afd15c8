"""What the box does: its pages, the modes of each game, and the loop that runs them."""
