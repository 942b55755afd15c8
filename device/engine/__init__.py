"""The play loop, which runs pages and publishes views. It knows no game and no screen."""
