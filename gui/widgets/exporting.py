"""Saving and printing what is on screen. A page that shows people's data watches over what leaves it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from exports.files import recorded_by, write_whole
from exports.sheets import spreadsheet
from gui.background import Runner
from gui.widgets import files
from gui.widgets.printing import print_pdf
from models.operations.privacy.data_flow import record_export
from models.operations.privacy.restrictions import restricted_for
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress
from models.workspace.workspace import Tenant

T = TypeVar("T")
Write = Callable[[Callable[[str], str]], None]
"""Writes a file, passing each text through the given function."""
Cells = Sequence[tuple[str, Callable[[T], str | date]]]
"""For each column, its heading and what it holds of a row."""
_KINDS = ";;".join((files.TABLES, tr_later("PDF files (*.pdf)")))


class ShowsPersonalData:
    """A widget whose tables may hold anybody's data."""

    tenant: Tenant


def exporter_for(widget: QWidget | None) -> Callable[[Write], None]:
    """Within such a widget, restricted text is withheld and the file goes on the data-flow map."""
    while widget is not None and not isinstance(widget, ShowsPersonalData):
        widget = widget.parentWidget()
    if widget is None:
        return lambda write: write(str)
    tenant = widget.tenant

    def export(write: Write) -> None:
        with recorded_by(lambda: record_export(tenant)):
            write(restricted_for(tenant).withhold)

    return export


class Output(Generic[T]):
    """Rows on their way to a file or a printer. Paper gets the `shown` columns, and a spreadsheet the `whole`."""

    def __init__(
        self,
        owner: QWidget,
        runner: Runner,
        name: str,
        rows: Sequence[T],
        shown: Cells[T],
        whole: Cells[T],
        *,
        may_name_people: bool = True,
    ) -> None:
        self._owner, self._runner, self._name, self._rows = owner, runner, name, rows
        self._shown, self._whole = shown, whole
        self._export = exporter_for(owner if may_name_people else None)
        self._paper = "letter" if QLocale.system().territory() == QLocale.Country.UnitedStates else "a4"

    def save(self, ending: str = "xlsx") -> None:
        """Asks where to. The name's ending decides the format."""
        kinds = ";;".join(sorted(_KINDS.split(";;"), key=lambda kind: ending not in kind))
        if not (path := files.choose_target(self._owner, tr("Save the list"), f"{self._name}.{ending}", kinds)):
            return

        def write(progress: Progress, withhold: Callable[[str], str]) -> None:
            if path.suffix.lower() == ".pdf":
                write_whole(path, self._pdf(progress, withhold))
            else:
                spreadsheet.write_table(path, self._table(self._whole, progress, withhold))

        self._runner.with_progress(
            self._owner,
            tr("Exporting"),
            lambda progress: self._export(partial(write, progress)),
            lambda _: files.offer_to_open(self._owner, path),
        )

    def print(self) -> None:
        def make(progress: Progress) -> bytes:
            made: list[bytes] = []
            self._export(lambda withhold: made.append(self._pdf(progress, withhold)))
            return made[0]

        print_pdf(self._owner, self._runner, make, landscape=True)

    def _pdf(self, progress: Progress, withhold: Callable[[str], str]) -> bytes:
        # It brings ReportLab and its fonts, which no page needs in order to appear.
        from exports.sheets import printed

        printed.require_printable(len(self._rows))
        table = self._table(self._shown, progress, withhold)
        return printed.table_pdf(table, datetime.now().astimezone(), self._paper, progress)

    def _table(self, columns: Cells[T], progress: Progress, withhold: Callable[[str], str]) -> spreadsheet.Table:
        rows = []
        for done, value in enumerate(self._rows):
            cells = (cell(value) for _, cell in columns)
            rows.append(tuple(withhold(each) if isinstance(each, str) else each for each in cells))
            if done % 2000 == 0:
                progress(tr("Reading the rows"), done, len(self._rows))
        progress(tr("Writing the file"), 0, 0)
        return spreadsheet.Table(self._name, [title for title, _ in columns], rows)
