"""What belongs to no one game: each page beside its screen."""
