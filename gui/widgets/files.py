"""Choosing files, and handing them to other programs."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from exports.files import safe_names
from gui.widgets.messages import ask, tell

ANY = "All files (*)"
WORKSPACES = "Inforce workspaces (*.inforce)"
PACKS = "Evidence packs (*.pdf)"
WORKBOOKS = "Excel workbooks (*.xlsx)"
TABLES = f"{WORKBOOKS};;CSV files (*.csv)"


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent.window(), title, "", f"{kinds};;{ANY}" if kinds else ANY)
    return Path(name) if name else None


def choose_target(parent: QWidget, title: str, name: str, kinds: str = "", *, replace: bool = True) -> Path | None:
    """The dialog adds the suffix itself, so that its question about replacing is about the real name."""
    dialog = QFileDialog(parent.window(), title, "", kinds or ANY)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replace)
    dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kind.partition("*.")[2].rstrip(")")))
    dialog.selectFile(safe_names([name])[0])
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None


def open_outside(parent: QWidget, path: Path) -> None:
    if not path.exists():
        tell(parent, "Not found", f"{path} is no longer there.")
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(path.absolute()))):
        tell(parent, "Cannot open it", f"This computer has no program to open {path}.")


def offer_to_open(parent: QWidget, path: Path, what: str = "") -> None:
    text = f"{what or 'It'} was written to {path}."
    ask(parent, "Exported", text, ("Open it", lambda: open_outside(parent, path)), ("Close", lambda: None))
