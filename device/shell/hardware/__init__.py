"""The hardware test."""
