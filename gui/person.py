"""Says in the status bar who is acting."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from gui.widgets.basics import without_mnemonic
from models.rules.language import tr
from models.rules.roles import role_name
from models.rules.scope import ALL

if TYPE_CHECKING:
    from gui.desk import Desk


class Person(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFlat(True)

    def show_for(self, name: str, desk: "Desk | None") -> None:
        """`name` is the one for files."""
        if desk is None or not desk.session.workspace.shared:
            self.setText(without_mnemonic(tr("Acting as {name}", name=name)))
            self.setToolTip(tr("The name under which your changes are recorded"))
            return
        access, tenant = desk.session.access, desk.tenant.id if desk.tenant else ALL
        roles = ", ".join(map(role_name, access.roles(tenant))) or tr("no role")
        if access.unrestricted:
            roles = tr("administrator")
        elif access.is_limited(tenant):
            roles = tr("{roles}, limited to some records", roles=roles)
        self.setText(
            without_mnemonic(tr("Logged in as {login} ({roles})", login=desk.session.workspace.actor, roles=roles))
        )
        self.setToolTip(tr("Your changes are recorded under this login. Click to see the grants."))
