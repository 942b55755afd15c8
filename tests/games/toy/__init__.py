"""A whole game in one folder, to show that the box needs to know nothing else of it."""
