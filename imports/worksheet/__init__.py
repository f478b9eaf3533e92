"""A worksheet that someone filled in as a spreadsheet."""

from imports.worksheet.intake import WorksheetImport, import_worksheet
from imports.worksheet.reader import WorksheetFile, read_worksheet

__all__ = ["WorksheetFile", "WorksheetImport", "import_worksheet", "read_worksheet"]
