"""Between two large steps, returns to the system the memory that the first has freed."""

import ctypes
import sys


def give_back_memory() -> None:
    """On Linux a process keeps it, in pieces too small for the next step, whose needs would come on top."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
