"""Inforce's own form, in which every field has its plain name."""

from imports.memory.format import Format

OWN = Format("inforce", "Inforce", lambda keys: {"id", "text"} <= keys, local_times=True)
