"""Touch calibration."""
