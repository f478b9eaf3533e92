"""Which of a workspace's stores a file is from, told by its records."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from models.operations.memory.import_history import last_receipts
from models.rules.common.import_report import Problem
from models.rules.common.scope import QUARANTINE
from models.rules.memory.importing.edited_notes import lasting_ids
from models.rules.memory.importing.imported import KnownStore, MemoryItem
from models.store import across_tenants
from models.store.erasing import batches
from models.store.reader import TreeReader
from models.store.tables import RECORDS
from models.workspace.workspace import Workspace

_TEXTS_COMPARED = 500


def known_stores(workspace: Workspace) -> list[KnownStore]:
    with workspace.store.read() as connection:
        return [
            KnownStore(source, tenant, body.get("stated_mapping", {}), bool(body.get("stated_tenant")))
            for tenant in across_tenants.trees(connection)
            for source, (_, body) in last_receipts(TreeReader(connection, tenant, None)).items()
        ]


def stores_holding(workspace: Workspace, items: Sequence[MemoryItem]) -> dict[str, set[str]]:
    """The sources that hold most of these ids, some with the same text, each with the tenants in which it does."""
    by_id: dict[str, list[MemoryItem]] = defaultdict(list)
    for item in items:
        by_id[item.id].append(item)
    held: dict[str, set[str]] = defaultdict(set)
    numbers: dict[tuple[str, str], list[int]] = defaultdict(list)
    found: dict[str, set[str]] = defaultdict(set)
    with workspace.store.read() as connection:
        for batch in batches(by_id):
            for name, tenant, source, number in list(across_tenants.holders_of(connection, batch)):
                if any(item.tenant in (tenant, QUARANTINE) for item in by_id[name]):
                    held[source].add(name)
                    numbers[source, tenant].append(number)
        for (source, tenant), its in numbers.items():
            if 2 * len(held[source]) > len(by_id):
                some = its[:: len(its) // _TEXTS_COMPARED + 1]
                rows = list(TreeReader(connection, tenant, None).rows(RECORDS, ("id", "text"), number=some))
                if any(item.text == row["text"] for row in rows for item in by_id.get(row["id"], ())):
                    found[source].add(tenant)
    return dict(found)


def with_lasting_ids(
    trees: Mapping[str, TreeReader], source: str, items: list[MemoryItem | Problem]
) -> list[MemoryItem | Problem]:
    """Notes with the ids that they had before they were edited. `trees` has each of their tenants."""
    ids = {}
    for tenant, tree in trees.items():
        rows = tree.tuples(RECORDS, ("source", "id", "text"))
        stored = {name: text for its_source, name, text in rows if its_source == source and name and text}
        read = {each.id: each.text for each in items if isinstance(each, MemoryItem) and each.tenant == tenant}
        ids[tenant] = lasting_ids(stored, read)
    return [replace(each, id=ids[each.tenant][each.id]) if isinstance(each, MemoryItem) else each for each in items]
