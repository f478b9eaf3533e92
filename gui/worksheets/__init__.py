"""The list of worksheets, and the editor."""
