"""The speaker. `worker.Speaker` is the way in."""
