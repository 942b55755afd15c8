"""One folder for each game. Only device/app/games.py names them."""
