"""Input on a Linux console, read from the kernel: SDL can only poll, and drops the timestamps."""
