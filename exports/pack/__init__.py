"""The signed evidence pack: making it, and verifying it."""
