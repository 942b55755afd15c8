"""Tambuzi's rules and its records."""
