"""The product: rules, play, store, screens and commands."""
