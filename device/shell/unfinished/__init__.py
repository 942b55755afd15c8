"""The games that can be taken up again."""
