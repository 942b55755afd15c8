"""What every game with a record shares, up to its winner."""
