"""Verifies a pack, shows each check by itself, and then what the pack holds. It needs no workspace."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from exports.pack.verify import Verification, read_pack, verify_bytes
from gui.background import Runner
from gui.evidence import trust
from gui.evidence.browse import Attachments, Pages
from gui.evidence.checks import check_grid, signer_card
from gui.evidence.compare import compare_packs
from gui.evidence.identity import grouped
from gui.evidence.trust import Entry
from gui.evidence.trusting import TrustForm
from gui.widgets import files
from gui.widgets.basics import STRETCH, Item, Notice, Text, button, column, panel, row, scrolled
from gui.widgets.fields import Tick
from gui.widgets.form import Dialog
from gui.widgets.messages import show_error
from models.rules.common.errors import InforceError
from models.rules.common.language import Labels, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.scope import printable
from models.rules.common.times import show_instant
from models.workspace.workspace import Workspace

_LABELS = Labels(
    {
        "intact": tr_later("Integrity"),
        "covered": tr_later("Coverage"),
        "trusted": tr_later("Who signed"),
        "expected": tr_later("Signatures"),
        "time": tr_later("Time"),
        "included": tr_later("Ledger proofs"),
        "reperformed": tr_later("Re-performance"),
        "pages": tr_later("Pages"),
        "proved": tr_later("Statements"),
        "history": tr_later("History"),
    }
)
_MOST_ANSWERS = 200


class VerifyDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        runner: Runner,
        path: Path,
        workspace: Workspace | None,
        countersign: Callable[[Path], object] | None = None,
    ) -> None:
        super().__init__(parent.window(), tr("Verify {name}", name=path.name))
        self._runner, self._path, self._workspace = runner, path, workspace
        self.verification: Verification | None = None
        self.verdict, self.tabs = Notice(tr("Verifying…"), "info"), QTabWidget()
        self.tabs.setDocumentMode(True)
        self.compare = Tick(tr("Also compare with the open workspace"))
        self.compare.set_value(workspace is not None)
        self.compare.setHidden(workspace is None)
        self.compare.edited.connect(self._verify)
        self._for_signed = [
            self.add_button(tr("Trust a signer…"), self._trust),
            self.add_button(tr("Compare with another…"), lambda: compare_packs(self, runner, path, workspace)),
        ]
        if countersign:
            self._for_signed.append(self.add_button(tr("Countersign…"), partial(countersign, path)))
        self.add_button(tr("Open the file"), partial(files.open_outside, self, path))
        self.add_button(tr("Close"), self.accept, primary=True)
        self.setLayout(column(self.verdict, self.tabs, self.compare, self.buttons, margins=16, grow=self.tabs))
        self.fit(940, 700)
        self._verify()

    def _verify(self) -> None:
        path, opened = self._path, self._workspace
        workspace = opened if self.compare.value() else None
        self.verification = None
        self.verdict.say(tr("Verifying…"), "info")
        self._offer([])

        def work(progress: Progress) -> tuple[Verification, list[Entry]]:
            entries = trust.entries()
            return verify_bytes(read_pack(path, opened), [e.trusted for e in entries], workspace, progress), entries

        self._runner.with_progress(self, tr("Verifying"), work, lambda found: self._show(*found), self._fail)

    def _fail(self, error: Exception) -> None:
        self.verdict.say(
            tr("Not verified. {error}", error=error) if isinstance(error, InforceError) else tr("Not verified."), "bad"
        )
        if not isinstance(error, InforceError):
            show_error(self, error)

    def _show(self, found: Verification, trusted: Sequence[Entry]) -> None:
        self.verification = found
        self.verdict.say("\n".join(found.paragraphs), "good" if found.ok else "info" if found.awaits_trust else "bad")
        tabs = [
            (tr("Checks"), _page(*self._checks(found))),
            (tr("Signers"), _page(*self._signers(found, trusted))),
        ]
        if found.answers:
            tabs.append((tr("Answers"), _page(*_answers(found))))
        if found.signed:
            tabs.append((tr("Pages"), Pages(self._runner, found.signed)))
            tabs.append((tr("Attachments"), Attachments(self._runner, found.attachments, self._workspace)))
        self._offer(tabs)

    def _offer(self, tabs: Sequence[tuple[str, QWidget]]) -> None:
        while self.tabs.count():
            # From the end, so that no other tab is shown on the way.
            last = self.tabs.count() - 1
            if old := self.tabs.widget(last):
                old.deleteLater()
            self.tabs.removeTab(last)
        for title, content in tabs:
            tab = panel(column(content))
            tab.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(tab, title)
        for each in self._for_signed:
            each.setEnabled(bool(self.verification and self.verification.signed))

    def _checks(self, found: Verification) -> Iterator[Item]:
        yield Text(_which_pack(self._path, found), "muted")
        yield check_grid(found.checks, lambda check: _LABELS[check.name])
        if found.evidence and self._workspace is None:
            yield Text(
                tr("To check its history too, open the workspace or a snapshot of it, and verify the pack there."),
                "muted",
            )

    def _signers(self, found: Verification, trusted: Sequence[Entry]) -> Iterator[Item]:
        if found.signed:
            yield from map(signer_card, found.signers)
        else:
            yield Text(tr("The file has no intact signature."))
        yield Text(tr("Trusted on this computer"), "heading")
        if not trusted:
            yield Text(tr("Nobody yet."), "muted")
        for each in trusted:
            words = panel(column(Text(each.name), Text(grouped(each.fingerprint), "muted"), spacing=1))
            yield row(words, button(tr("Stop trusting"), partial(self._distrust, each.fingerprint)), grow=words)

    def _trust(self) -> None:
        if self.verification:
            TrustForm(self, self._runner, self.verification.signers, self._verify).open()

    def _distrust(self, fingerprint: str) -> None:
        self._runner.write(self, partial(trust.distrust, fingerprint), lambda _: self._verify())


def _which_pack(path: Path, found: Verification) -> str:
    if found.evidence is None:
        return path.name
    pack_id, tenant, made = found.evidence.pack_id[:80], found.evidence.tenant[:200], found.evidence.created_at
    text = tr_later("{file} says that it is pack {pack_id} of tenant {tenant}, made on {time}.")
    return printable(tr(text, file=path.name, pack_id=pack_id, tenant=tenant, time=show_instant(made, UTC)))


def _page(*items: Item) -> QWidget:
    return scrolled(column(*items, STRETCH, spacing=10, margins=4))


def _answers(found: Verification) -> Iterator[Item]:
    yield Text(tr("Reached again from the attached data."), "muted")
    for name, heading, sentence in found.answers[:_MOST_ANSWERS]:
        yield column(Text(f"{heading} ({name})", "strong"), Text(sentence), spacing=1)
    if (more := len(found.answers) - _MOST_ANSWERS) > 0:
        yield Text(
            tr("And {more:,} more, which were checked too. They are in the PDF.", more=more),
            "muted",
        )
