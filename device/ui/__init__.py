"""Widgets, art and words. Screens say what goes where, in units; only the painter knows pixels."""
