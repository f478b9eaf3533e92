"""Signing the certificate of an erasure."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.evidence.identity import IdentityForm
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import STRETCH, Text, button, row
from gui.widgets.fields import Line
from gui.widgets.form import Form
from models.rules.errors import BadInput
from models.rules.intake import Progress
from models.workspace.workspace import Tenant


class CertificateForm(Form):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant, case_id: str) -> None:
        intro = (
            "It says what was erased, what was kept and on what basis, and which outside copies are outstanding now."
            " It does not say whom the erasure was about."
        )
        super().__init__(parent, "Export a signed certificate", "Sign and export…", intro)
        self._tab, self._session, self._tenant, self._case_id = parent, session, tenant, case_id
        self._key = str(session.settings.value("identity", ""))
        self._about = Text(f"Key file: {self._key}" if self._key else "No signing identity is chosen yet.")
        make = button("Make an identity…", lambda: IdentityForm(self, session, self._made).open())
        self.add(
            self._about,
            row(make, button("Choose a key file…", self._choose_key), STRETCH),
            self.field("passphrase", "Passphrase", Line(secret=True)),
        )

    def unsaved(self) -> bool:
        return False

    def _use_key(self, key: Path) -> None:
        self._key = str(key)
        self._session.settings.setValue("identity", self._key)
        self._about.setText(f"Key file: {key}")
        self.grow()

    def _choose_key(self) -> None:
        if key := files.choose_file(self, "Choose a key file", "Key files (*.p12 *.pfx)"):
            self._use_key(key)

    def _made(self, key: Path, certificate: Path, _: str, passphrase: str) -> None:
        from exports.identity import read_certificates
        from gui.evidence import trust

        self._use_key(key)
        self.fields["passphrase"].set_value(passphrase)
        self._session.runner.write(self, lambda: trust.trust(read_certificates(certificate)), lambda _: None)

    def submit(self) -> None:
        if not self._key:
            raise BadInput("Choose a key file, or make an identity.")
        tenant, case_id, key, passphrase = self._tenant, self._case_id, Path(self._key), self.values()["passphrase"]
        path = files.choose_target(self, self.windowTitle(), f"Certificate {case_id}.pdf", "PDF files (*.pdf)")
        if path is None:
            self.set_busy(False)
            return

        def work(progress: Progress) -> None:
            from exports.certificate import export_certificate
            from exports.identity import load_identity

            tenant.workspace.require_other_file(key)
            export_certificate(tenant, case_id, path, load_identity(key, passphrase), progress)

        def done(_: None) -> None:
            self.accept()
            files.offer_to_open(self._tab, path, "The certificate")

        self._session.runner.with_progress(self, "Making the certificate", work, done, self.refuse)
