"""Chooses what goes into a pack and who signs it, and exports it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from gui.evidence.identity import IdentityForm, grouped
from gui.evidence.verify import VerifyDialog
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import STRETCH, Notice, Text, button, column, row
from gui.widgets.fields import Line, Tick, Ticks
from gui.widgets.form import labelled
from gui.worksheets.page import Summary
from models.rules.errors import Cancelled, InforceError
from models.rules.explain import counted
from models.rules.intake import Progress
from models.workspace.workspace import Tenant

if TYPE_CHECKING:
    from exports.identity import Identity
    from exports.pack.export import PackResult


class Builder(QFrame):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self.setProperty("card", True)
        self._session, self._tenant = session, tenant
        self._listed: set[str] = set()
        self._only = ""
        self._key = Path(key) if (key := str(session.settings.value("identity", ""))) else None
        self.worksheets, self.record_text = Ticks(lines=7), Tick("Include the text and subject ids of memory records")
        self.worksheets.setAccessibleName("Worksheets to include")
        self.passphrase, self._identity, self._contents = Line(secret=True), Text(), Text(look="muted")
        self.export = button("Export signed pack…", self._export, primary=True)
        self.notice = Notice()
        self._after = [
            button("Open", self._open),
            button("Verify", self._verify),
        ]
        self.result = Notice("", "good", *self._after)
        self._pack: Path | None = None
        self.setLayout(
            column(
                Text("1  What goes in", "heading"),
                self.worksheets,
                self.record_text,
                self._contents,
                Text("2  Who signs", "heading"),
                self._identity,
                row(
                    button("Make an identity…", self._make_identity),
                    button("Choose a key file…", self._choose_key),
                    STRETCH,
                ),
                labelled("Passphrase", self.passphrase),
                row(self.export, STRETCH),
                self.notice,
                self.result,
                STRETCH,
                margins=14,
            )
        )
        self.worksheets.edited.connect(self._describe)
        self.record_text.edited.connect(self._describe)
        self.passphrase.returnPressed.connect(self.export.click)
        self._describe()

    def show_worksheets(self, summaries: Sequence[Summary]) -> None:
        ticked = [
            *self.worksheets.value(),
            *(each.id for each in summaries if each.id not in self._listed and "all" in each.views),
        ]
        self._listed = {each.id for each in summaries}
        self.worksheets.offer({each.id: f"{each.title} ({each.state.lower()})" for each in summaries})
        self.worksheets.set_value([self._only] if self._only else ticked)
        self.worksheets.setHidden(not summaries)
        self._only = ""
        self._describe()

    def tick_only(self, worksheet_id: str) -> None:
        """Takes effect with the next list."""
        self._only = worksheet_id

    def _describe(self) -> None:
        count = len(self.worksheets.value())
        records = "with their text and subjects" if self.record_text.value() else "by id only"
        contents = (
            f"{counted(count, 'worksheet')} of tenant {self._tenant.id}, with the policies, approvals and source"
            f" documents behind them, and related memory records {records}. Drafts are marked as drafts."
        )
        self._contents.setText(
            contents
            if self._listed
            else "This tenant has no worksheets yet. A pack is made of worksheets, so fill one first."
        )
        self._identity.setText(f"Key file: {self._key}" if self._key else "No signing identity is chosen yet.")
        self.export.setEnabled(bool(count and self._key))

    def _use_key(self, key: Path) -> None:
        self._key = key
        self._session.settings.setValue("identity", str(key))
        self._describe()

    def _choose_key(self) -> None:
        if key := files.choose_file(self, "Choose a key file", "Key files (*.p12 *.pfx)"):
            self._use_key(key)
            self.passphrase.setFocus()

    def _make_identity(self) -> None:
        def made(key: Path, certificate: Path, fingerprint: str, passphrase: str) -> None:
            from exports.identity import read_certificates
            from gui.evidence import trust

            self._use_key(key)
            self.passphrase.set_value(passphrase)
            self._session.runner.write(self, lambda: trust.trust(read_certificates(certificate)), lambda _: None)
            words = f"Give {certificate} to those who verify, and tell them its fingerprint: {grouped(fingerprint)}"
            self.notice.say(words, "info")

        IdentityForm(self, self._session, made).open()

    def _export(self) -> None:
        self.notice.say("")
        self.result.say("")
        key, passphrase = self._key, self.passphrase.value()
        if key is None:
            return

        def unlock(_: Progress) -> "Identity":
            from exports.identity import load_identity

            return load_identity(key, passphrase)

        self._session.runner.with_progress(self, "Unlocking the key", unlock, self._sign, self._fail)

    def _sign(self, identity: "Identity") -> None:
        name = f"Evidence {self._tenant.id} {self._session.today()}.pdf"
        path = files.choose_target(self, "Export signed pack", name, files.PACKS)
        if path is None:
            return
        ids, record_text = self.worksheets.value(), self.record_text.value()

        def work(progress: Progress) -> "PackResult":
            from exports.pack.export import export_pack

            return export_pack(self._tenant, path, identity, ids=ids, record_text=record_text, progress=progress)

        def done(result: "PackResult") -> None:
            self._pack = result.path
            self.passphrase.set_value("")
            self.result.say(
                f"Pack {result.pack_id}, {counted(result.pages, 'page')}, is signed and written to {result.path}."
            )
            self._session.changed.emit()

        self._session.runner.with_progress(self, "Making the pack", work, done, self._fail)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, InforceError):
            self.notice.say("Cancelled. No pack was written." if isinstance(error, Cancelled) else str(error), "bad")
        else:
            self._session.runner.failed.emit(error)

    def _open(self) -> None:
        if self._pack:
            files.open_outside(self, self._pack)

    def _verify(self) -> None:
        if self._pack:
            VerifyDialog(self, self._session.runner, self._pack, self._session.workspace).open()
