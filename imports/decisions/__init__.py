"""Decisions that other systems made, from Inforce's own form and from OPA's logs."""

from imports.decisions.fields import FIELDS
from imports.decisions.reader import read_decisions

__all__ = ["FIELDS", "read_decisions"]
