"""Reads a register file of any kind."""

from imports.register.documents import document_entries
from imports.register.entries import RowMaker
from imports.register.sheets import table_entries
from imports.source import FilePath, open_source
from imports.tables.layout import Layout
from models.rules.errors import BadInput
from models.rules.intake import RegisterFile

AS_FOUND = Layout()


def read_register(path: FilePath, *, layout: Layout = AS_FOUND) -> RegisterFile:
    if layout.date_order not in (None, "", "dmy", "mdy"):
        raise BadInput(f"“{layout.date_order}” is not a date order. Use dmy or mdy.", "date_order")
    source = open_source(path)
    if source.kind in ("sqlite", "pickle"):
        raise source.unusable("It is not a register. Use CSV, TSV, XLSX, ODS, YAML or JSON.")
    read = document_entries if source.kind in ("json", "yaml") else table_entries
    entries = read(source, layout)
    maker = RowMaker(source, entries, layout.date_order)
    rows = tuple(map(maker.row, entries))
    maker.report()
    if not rows:
        source.warn("The file has no entries.")
    return RegisterFile(source.name, source.sha256, rows, tuple(source.warnings))
