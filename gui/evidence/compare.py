"""Checks two packs for one history. It needs no workspace."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.evidence.checks import check_grid
from gui.theme import Tone
from gui.widgets import files
from gui.widgets.basics import STRETCH, Notice, Text, column, refill, scrolled
from gui.widgets.form import Dialog
from gui.widgets.messages import show_error
from gui.work import Runner
from models.rules.errors import InforceError
from models.rules.intake import Progress
from models.rules.language import tr, tr_later
from models.workspace.workspace import Workspace

if TYPE_CHECKING:
    from exports.pack.consistency import Comparison

_LABELS = {
    "first": tr_later("One pack"),
    "second": tr_later("The other"),
    "tenant": "Tenant's history",
    "shared": tr_later("Shared history"),
}


def compare_packs(
    parent: QWidget, runner: Runner, first: Path | None = None, workspace: Workspace | None = None
) -> None:
    """`workspace` is the one that is open, whose file must not be read as a pack."""
    first = first or files.choose_file(parent, tr("Compare two packs: choose one"), tr(files.PACKS))
    if first and (second := files.choose_file(parent, tr("Compare {name} with", name=first.name), tr(files.PACKS))):
        CompareDialog(parent, runner, first, second, workspace).open()


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, runner: Runner, first: Path, second: Path, workspace: Workspace | None) -> None:
        super().__init__(parent.window(), tr("Compare two packs"))
        self.comparison: Comparison | None = None
        self.verdict, self._body = Notice(tr("Comparing…"), "info"), column(margins=4)
        self.add_button(tr("Close"), self.accept, primary=True)
        area, about = (
            scrolled(self._body),
            Text(tr("Was history rewritten between {name} and {name2}?", name=first.name, name2=second.name)),
        )
        self.setLayout(column(about, self.verdict, area, self.buttons, margins=16, spacing=12, grow=area))
        self.fit(820, 440)

        def work(progress: Progress) -> "Comparison":
            from exports.pack import consistency
            from gui.evidence import trust

            return consistency.compare_packs(first, second, trust.all_trusted(), workspace, progress)

        runner.with_progress(self, tr("Comparing"), work, self._show, self._fail)

    def _show(self, found: "Comparison") -> None:
        self.comparison = found
        tone: Tone = "good" if found.ok else "bad" if found.history == "inconsistent" else "warning"
        self.verdict.say(found.summary, tone)
        refill(self._body, check_grid(found.checks, _LABELS), STRETCH)

    def _fail(self, error: Exception) -> None:
        self.verdict.say(
            tr("Cannot tell. {error}", error=error) if isinstance(error, InforceError) else tr("Cannot tell."), "bad"
        )
        if not isinstance(error, InforceError):
            show_error(self, error)
