"""Signing, exporting and verifying packs."""
