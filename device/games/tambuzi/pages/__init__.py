"""Tambuzi's three modes, which share one buzzer."""
