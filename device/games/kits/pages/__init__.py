"""The list of kits, and a tray for each kind of piece."""
