"""One module for each area. Each imports its operations only when a command runs, so that others start fast."""
