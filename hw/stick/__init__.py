"""A USB stick: finding it, and having systemd mount it for one job at a time."""
