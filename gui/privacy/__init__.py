"""The Privacy page and its tabs."""
