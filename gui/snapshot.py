"""Exports one tenant's workspace as a read-only file."""

from PySide6.QtWidgets import QWidget

from gui.passphrase import SecretForm
from gui.session import Session
from gui.widgets import files
from gui.widgets.fields import Line
from models.workspace.snapshots import export_snapshot
from models.workspace.workspace import Tenant


class SnapshotForm(SecretForm):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant) -> None:
        intro = (
            f"A read-only copy of all that the workspace holds for tenant {tenant.id}, with the entries for all"
            " tenants. An auditor can open it in Inforce and verify this tenant's packs against it.\n\n"
            "It holds the text and subjects of memory records, and nothing of any other tenant."
        )
        super().__init__(parent, "Snapshot for an auditor", "Save snapshot…", intro)
        self._session, self._tenant = session, tenant
        self.add(self.field("recipient", "Who gets it", Line(), hint="A later erasure lists this copy as outstanding."))
        own, none = {"own": "A passphrase of its own"}, {"none": "Not encrypted"}
        self.add_protection(own | none if session.workspace.encrypted else none | own)

    def submit(self) -> None:
        session, tenant, recipient = self._session, self._tenant, self.values()["recipient"]
        passphrase = self.protection()
        name = f"Snapshot {tenant.id} {session.today()}.inforce"
        if not (path := files.choose_target(self, "Save the snapshot", name, files.WORKSPACES)):
            self.set_busy(False)
            return

        def done(_: object) -> None:
            self.accept()
            session.announced.emit(f"The snapshot is checked and written to {path}.")
            session.changed.emit()

        session.runner.with_progress(
            self,
            "Making the snapshot",
            lambda progress: export_snapshot(
                tenant, path, recipient=recipient, replace=True, passphrase=passphrase, progress=progress
            ),
            done,
            self.refuse,
        )
