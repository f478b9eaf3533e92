"""The policy register, from a table, YAML or JSON."""

from imports.register.describe import ColumnView, SheetView, TableDescription, describe_table
from imports.register.headings import FIELDS
from imports.register.reader import read_register
from imports.tables.layout import IGNORE, Layout

__all__ = [
    "FIELDS",
    "IGNORE",
    "ColumnView",
    "Layout",
    "SheetView",
    "TableDescription",
    "describe_table",
    "read_register",
]
