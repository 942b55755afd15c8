"""ZomBee: dice decide who turns over flower chips, and under one waits the ZomBee."""
