"""A shared workspace in the window."""
