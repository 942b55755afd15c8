"""The set-up, at the first start and from the hardware test."""
