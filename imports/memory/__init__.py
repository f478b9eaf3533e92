"""Agent memory, from Inforce's own form and from other systems' exports."""

from imports.memory.paths import FIELDS
from imports.memory.reader import read_memory

__all__ = ["FIELDS", "read_memory"]
