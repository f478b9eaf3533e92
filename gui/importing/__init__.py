"""Importing memory and decisions, and what waits in quarantine afterwards."""
