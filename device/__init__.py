"""The product. docs/architecture.md is its map."""
