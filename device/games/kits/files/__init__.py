"""Reads the kits of docs/kits.md, on a thread of its own or for the doctor."""
