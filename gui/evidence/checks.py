"""Checks and signers, as the dialogs that verify, compare and countersign show them."""

from collections.abc import Iterable, Mapping
from datetime import UTC
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.evidence.identity import grouped
from gui.theme import Tone
from gui.widgets.basics import Chip, Text, column, facts, panel, row
from models.rules.times import show_instant

if TYPE_CHECKING:
    from exports.pack.verify import Check
    from exports.pdf.signers import Signer

_RESULTS: dict[str, tuple[str, Tone]] = {
    "passed": ("Passed", "good"),
    "failed": ("Failed", "bad"),
    "not_checked": ("Not checked", "neutral"),
}


def check_grid(checks: Iterable["Check"], labels: Mapping[str, str]) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(12)
    grid.setColumnStretch(2, 1)
    for line, check in enumerate(checks):
        grid.addWidget(Text(labels[check.name], "strong", wrap=False), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Chip(*_RESULTS[check.result]), line, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Text(check.detail), line, 2)
    return panel(grid)


def signer_card(signer: "Signer") -> QWidget:
    from exports.pack.signature_checks import role_of

    stamp = signer.timestamp
    trusted = "trusted" if stamp and stamp.trusted else "not trusted"
    heading = Text(f"{role_of(signer).capitalize() or 'Signed'}: {signer.name}", "strong")
    chip = Chip("Trusted", "good") if signer.trusted else Chip("Not trusted", "warning")
    about = facts(
        ("Fingerprint", grouped(signer.fingerprint)),
        (
            "Certified by",
            "Nobody: a self-made identity" if signer.self_made else ", then ".join(n for n, _ in signer.issuers),
        ),
        ("Own clock", show_instant(signer.claimed_time, UTC) if signer.claimed_time else ""),
        ("Timestamp", f"{show_instant(stamp.time, UTC)}, by {stamp.authority} ({trusted})" if stamp else ""),
    )
    return panel(column(row(heading, chip, grow=heading), about, margins=10), card=True)
