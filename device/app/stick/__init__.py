"""What the box does with a USB stick, on the stick's own thread."""
