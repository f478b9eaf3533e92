"""Readers of other people's files. They only read, and never touch a workspace."""
