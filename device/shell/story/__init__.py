"""How a recent game went."""
