"""A question with a yes and a no."""
