"""The operations on a workspace: the only door for commands, the window and files."""
