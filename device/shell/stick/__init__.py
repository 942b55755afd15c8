"""The USB stick: backups, and a family's sounds and kits."""
