"""Memory records, their standing and their provenance."""
