from io import BytesIO

from python_calamine import CalamineWorkbook

from tests.exports.pack.samples import attachments


def sheets(pdf):
    """The rows of each sheet of a pack's attached workbook."""
    book = CalamineWorkbook.from_filelike(BytesIO(attachments(pdf)["tables.xlsx"]))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
