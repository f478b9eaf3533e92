"""The window. It shows what the workspace says, and decides nothing."""
