"""The running box: its wiring, main thread and window, and the one list of games."""
