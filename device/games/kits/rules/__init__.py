"""The pieces themselves. The players know the rules."""
