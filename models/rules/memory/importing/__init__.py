"""A record on its way into a workspace: as it was read, tidied, and merged with what is stored."""
