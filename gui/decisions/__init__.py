"""The decision log, the gate, and the approval queue."""
