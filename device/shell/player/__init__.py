"""One player of the hall of fame."""
