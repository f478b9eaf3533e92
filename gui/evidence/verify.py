"""Verifies a pack, and shows each check by itself. It needs no workspace."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.evidence.identity import grouped
from gui.theme import Tone
from gui.widgets import files
from gui.widgets.basics import STRETCH, Chip, Item, Notice, Text, button, column, facts, panel, refill, row, scrolled
from gui.widgets.fields import Tick
from gui.widgets.form import Dialog
from gui.widgets.messages import ask, show_error
from gui.work import Runner
from models.rules.errors import InforceError
from models.rules.intake import Progress
from models.workspace.workspace import Workspace

if TYPE_CHECKING:
    from cryptography import x509

    from exports.pack.verify import Verification

_RESULTS: dict[str, tuple[str, Tone]] = {
    "passed": ("Passed", "good"),
    "failed": ("Failed", "bad"),
    "not_checked": ("Not checked", "neutral"),
}


class VerifyDialog(Dialog):
    def __init__(self, parent: QWidget, runner: Runner, path: Path, workspace: Workspace | None) -> None:
        super().__init__(parent.window(), f"Verify {path.name}")
        self._runner, self._path, self._workspace = runner, path, workspace
        self.verification: Verification | None = None
        self.verdict, self._body = Notice("Verifying…", "info"), column(spacing=10, margins=2)
        self.compare = Tick("Also compare with the open workspace")
        self.compare.set_value(workspace is not None)
        self.compare.setHidden(workspace is None)
        self.compare.edited.connect(self._verify)
        self.add_button("Trust a certificate…", self._choose_certificate)
        self.add_button("Open the file", partial(files.open_outside, self, path))
        self.add_button("Close", self.accept, primary=True)
        area = scrolled(self._body)
        self.setLayout(
            column(
                self.verdict,
                area,
                row(self.compare, self.buttons, grow=self.buttons),
                margins=16,
                spacing=12,
                grow=area,
            )
        )
        self.fit(820, 660)
        self._verify()

    def _verify(self) -> None:
        path, workspace = self._path, self._workspace if self.compare.value() else None
        self.verification = None
        self.verdict.say("Verifying…", "info")
        refill(self._body)

        def work(progress: Progress) -> tuple["Verification", set[str]]:
            from exports.pack.verify import verify_pack
            from gui.evidence import trust

            if self._workspace:
                self._workspace.require_other_file(path)
            trusted = trust.trusted_certificates()
            return verify_pack(path, trusted, workspace, progress), set(map(trust.fingerprint_of, trusted))

        self._runner.with_progress(self, "Verifying", work, lambda found: self._show(*found), self._fail)

    def _fail(self, error: Exception) -> None:
        self.verdict.say(f"Not verified. {error}" if isinstance(error, InforceError) else "Not verified.", "bad")
        if not isinstance(error, InforceError):
            show_error(self, error)

    def _show(self, verification: "Verification", trusted: set[str]) -> None:
        self.verification = verification
        self.verdict.say(verification.summary, "good" if verification.ok else "bad")
        refill(self._body, *self._lines(verification, trusted), STRETCH)

    def _lines(self, verification: "Verification", trusted: set[str]) -> Iterator[Item]:
        for check in verification.checks:
            words = panel(column(Text(check.title, "strong"), Text(check.detail, "muted"), spacing=1))
            chip = Chip(*_RESULTS[check.result])
            line = row(words, chip, grow=words)
            line.setAlignment(chip, Qt.AlignmentFlag.AlignTop)
            yield line
        for signer in verification.signers:
            yield Text("Signer", "heading")
            about = panel(
                facts(
                    ("Name", signer.name + (" (self-made identity)" if signer.self_made else "")),
                    ("Fingerprint", grouped(signer.fingerprint)),
                )
            )
            stop = (
                [button("Stop trusting", partial(self._distrust, signer.fingerprint))]
                if signer.fingerprint in trusted
                else []
            )
            yield row(about, *stop, grow=about)
        if verification.answers:
            yield Text("Answers reached again from the data", "heading")
            yield from (
                column(Text(heading, "strong"), Text(sentence), spacing=1)
                for _, heading, sentence in verification.answers[:50]
            )

    def _distrust(self, fingerprint: str) -> None:
        from gui.evidence import trust

        self._runner.write(self, partial(trust.distrust, fingerprint), lambda _: self._verify())

    def _choose_certificate(self) -> None:
        path = files.choose_file(self, "The signer's certificate", "Certificates (*.pem *.crt *.cer *.der)")
        if path is None:
            return
        from exports.identity import read_certificates
        from gui.evidence import trust

        def confirm(certificates: list["x509.Certificate"]) -> None:
            which = "\n\n".join(
                f"{each.subject.rfc4514_string()}\n{grouped(trust.fingerprint_of(each))}" for each in certificates
            )
            text = (
                f"Trust it only if the signer gave you this fingerprint some other way than with the pack:\n\n{which}"
            )
            store = partial(self._runner.write, self, partial(trust.trust, certificates), lambda _: self._verify())
            ask(self, "Trust this certificate?", text, ("Trust it", store), ("Cancel", lambda: None))

        self._runner.read(self, partial(read_certificates, path), confirm)
