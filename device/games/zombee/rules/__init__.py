"""ZomBee's rules and its records."""
