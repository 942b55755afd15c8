"""Tambuzi: animals race round a ring of huts until lightning strikes the one outside."""
