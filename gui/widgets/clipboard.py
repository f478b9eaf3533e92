"""Table cells for the clipboard."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_clipboard_text(rows: Iterable[Sequence[str]]) -> str:
    """Pasted into a spreadsheet, a cell that looks like a formula stays text."""
    text = io.StringIO()
    cells = ([f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell for cell in row] for row in rows)
    csv.writer(text, dialect="excel-tab", lineterminator="\n").writerows(cells)
    return text.getvalue()
