"""The check before what cannot be undone."""
