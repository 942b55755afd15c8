"""Tambuzi's screens: a savanna at dusk."""
