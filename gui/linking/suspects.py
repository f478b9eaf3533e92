"""A tab of the Memory page."""

from PySide6.QtWidgets import QWidget

from gui.session import Session
from models.workspace.workspace import Tenant


class SuspectTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant

    def refresh(self) -> None:
        """Looks at the tenant's memory again."""
