"""The links that an edited record keeps, judged as things stood before the import."""

from functools import partial

from models.operations.memory.records import Stored
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.importing.reimport import (
    links_to_carry,
)
from models.rules.memory.record import Link
from models.rules.memory.standing import STANDINGS, Standings
from models.rules.policies.citation import Citations
from models.rules.policies.question import Asked, read_when
from models.store.ledger import Writer
from models.workspace.view import View
from models.workspace.workspace import Tenant, Workspace


class CarriedLinks:
    def __init__(self, workspace: Workspace, writer: Writer) -> None:
        self._workspace, self._writer = workspace, writer
        self._views: dict[str, View] = {}

    def of(self, stored: Stored, new: MemoryItem) -> list[Link]:
        """Those of a stored record that go on to its next revision."""
        if new.text == stored.item.text:
            return []
        return links_to_carry(stored.links.values(), stored.item, new, partial(self._standing_by, new.tenant))

    def _standing_by(self, tenant: str, relation: str, target: str) -> str:
        if tenant not in self._views:
            self._views[tenant] = Tenant(self._workspace, tenant).view_for(self._writer)
        view, when = self._views[tenant], read_when(Asked(), self._workspace.zone, self._writer.time)
        if relation == "cites":
            return Citations(view.register, None, when)[target].standing
        memory = view.memory_of([target])
        standings = Standings(memory, view.register, None, when)
        return min((standings[each] for each in memory.by_id[target]), key=STANDINGS.index, default="")
