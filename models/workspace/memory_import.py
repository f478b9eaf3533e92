"""Imports memory records: all good rows in one transaction, with one ledger entry per tenant."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from itertools import islice

from models.rules.errors import BadInput
from models.rules.explain import counted, listed
from models.rules.intake import ImportReport, MemoryFile, MemoryItem, Problem, Progress, no_progress
from models.rules.revisions import LOGGED_RELATIONS, is_declassified, is_same_record, merged, says_the_same
from models.rules.scope import ALL, QUARANTINE, checked_name, checked_tenant, clean, storable
from models.store import across_tenants
from models.store.ledger import Writer
from models.store.tables import RECEIPTS
from models.workspace.across_tenants import all_books
from models.workspace.records import RecordWriter, Stored, load_records
from models.workspace.view import as_json
from models.workspace.workspace import Workspace

_BATCH = 1000
_ITEM_FIELDS = tuple(each.name for each in fields(MemoryItem))
MAX_LISTED_PROBLEMS = 10_000


def import_memory(
    workspace: Workspace, file: MemoryFile, *, source: str = "", progress: Progress = no_progress
) -> ImportReport:
    source = checked_name(source.strip() or file.format, "source")
    with workspace.write("import memory") as writer:
        intake = Intake(workspace, writer, file.sha256)
        items = iter(file.items)
        while batch := list(islice(items, _BATCH)):
            intake.take(source, batch)
        progress("Linking", 0, 0)
        intake.records.mark_foreign_links()
        for tenant, count in intake.stored_for.items():
            receipt = {"file": file.name, "sha256": file.sha256, "format": file.format, "source": source}
            body = as_json({**receipt, "mapping": file.mapping, "stored": count})
            writer.add(tenant, RECEIPTS, kind="import", body=body)
        progress("Saving", 0, 0)
    report = intake.report
    report.committed = True
    report.warnings = [*file.warnings, *intake.warnings(file.tenant_hint)]
    return report


class Intake:
    """Decides for each item whether it is new, a change or known already, and writes it."""

    def __init__(self, workspace: Workspace, writer: Writer, file_hash: str = "") -> None:
        self.records = RecordWriter(writer)
        self.report = ImportReport()
        self.stored_for: Counter[str] = Counter()
        books = all_books(workspace, writer.connection)
        self._known_tenants = {tenant for tenant, book in books.items() if book.names_tenant}
        self._pattern = books[ALL].settings.tenant_pattern
        self._tenants = {QUARANTINE: QUARANTINE}
        self._file_hash = file_hash
        self._last_earlier: dict[str, int] = {}
        self._seen_file: dict[str, bool] = {}
        self._held: dict[str, list[Stored]] = {}
        self._noted: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def take(self, source: str, batch: Sequence[MemoryItem | Problem]) -> None:
        items = [each for each in map(self._checked, batch) if each is not None]
        self._load({item.id for item in items})
        for item in items:
            item = self._attributed(source, item)
            if self._store(source, item):
                self.report.stored += 1
                self.report.quarantined += item.tenant == QUARANTINE
                self.stored_for[item.tenant] += 1
            else:
                self.report.unchanged += 1
            if item.tenant != QUARANTINE:
                self.report.tenants[item.tenant] = self.report.tenants.get(item.tenant, 0) + 1
        self.records.writer.flush()

    def _checked(self, item: MemoryItem | Problem) -> MemoryItem | None:
        if isinstance(item, MemoryItem):
            try:
                if item.tenant not in self._tenants:
                    self._tenants[item.tenant] = checked_tenant(item.tenant, self._known_tenants, self._pattern)
                _require_storable(item)
                links = {name: _targets(getattr(item, name)) for name in LOGGED_RELATIONS}
                tenant = self._tenants[item.tenant]
                return replace(item, tenant=tenant, id=clean(item.id), subject=clean(item.subject), **links)  # type: ignore[arg-type]
            except BadInput as error:
                item = Problem(item.row, error.field, str(error))
        self.report.rejected += 1
        if len(self.report.problems) < MAX_LISTED_PROBLEMS:
            self.report.problems.append(item)
        return None

    def _load(self, ids: set[str]) -> None:
        numbers: dict[str, list[int]] = defaultdict(list)
        for holder in across_tenants.holders_of(self.records.writer.connection, list(ids)):
            numbers[holder["tenant"]].append(holder["number"])
        self._held = defaultdict(list)
        for tenant, wanted in numbers.items():
            for start in range(0, len(wanted), _BATCH):
                for stored in load_records(self.records.tree(tenant), wanted[start : start + _BATCH]):
                    self._held[stored.item.id].append(stored)

    def _attributed(self, source: str, item: MemoryItem) -> MemoryItem:
        """A change log names no tenant and mixes them all, so each entry goes where its record already is."""
        if item.partial:
            holders = {each.item.tenant for each in self._held[item.id] if each.source == source} - {QUARANTINE}
            if holders and item.tenant not in holders:
                self._note("attributed" if len(holders) == 1 else "ambiguous", item.id)
                return replace(item, tenant=holders.pop() if len(holders) == 1 else QUARANTINE)
        return item

    def _store(self, source: str, item: MemoryItem) -> bool:
        held = self._held[item.id]
        alike = [each for each in held if each.source == source and is_same_record(each.item, item)]
        if item.tenant != QUARANTINE:
            item = self._claim_from_quarantine(item, alike)
        matches = [each for each in alike if each.item.tenant == item.tenant]
        if not matches:
            if item.tenant != QUARANTINE and any(each.item.tenant not in (item.tenant, QUARANTINE) for each in held):
                self._note("elsewhere", item.id)
            held.append(self.records.add(source, item))
            self._last_earlier.setdefault(item.tenant, held[-1].number - 1)
            return True
        changed = False
        for stored in matches:
            outdated = item.raw != stored.item.raw and item.raw in stored.earlier_raws and self._is_repeat(item.tenant)
            new = merged(stored.item, item, outdated=outdated)
            if outdated or new.text != item.text:
                self._note("outdated", item.id)
            if is_declassified(stored.item, new):
                self._note("declassified", item.id)
            if not says_the_same(stored.item, new):
                if stored.number > self._last_earlier.get(item.tenant, stored.number) and not item.partial:
                    self._note("repeated", item.id)
                self.records.update(stored, new)
                changed = True
        return changed

    def _claim_from_quarantine(self, item: MemoryItem, alike: Iterable[Stored]) -> MemoryItem:
        """The same record, imported earlier without its tenant, stops waiting; its revocation comes along."""
        for twin in alike:
            is_twin = twin.item.partial or twin.item.text == item.text
            if twin.item.tenant == QUARANTINE and not twin.assigned and is_twin:
                item = merged(replace(twin.item, tenant=item.tenant), item)
                twin.assigned = True
                self.records.write_state(twin)
        return item

    def _is_repeat(self, tenant: str) -> bool:
        if tenant not in self._seen_file:
            receipts = self.records.tree(tenant).rows(RECEIPTS, ("body",), kind="import")
            self._seen_file[tenant] = any(json.loads(row["body"])["sha256"] == self._file_hash for row in receipts)
        return self._seen_file[tenant]

    def _note(self, what: str, record_id: str) -> None:
        self._noted[what] += 1
        if len(self._examples[what]) < 3:
            self._examples[what].append(record_id)

    def warnings(self, tenant_hint: str) -> list[str]:
        sentences = {
            "elsewhere": "The same id exists under another tenant, and was stored as a separate record",
            "outdated": "This file is older than what the workspace holds, so the newer state was kept",
            "declassified": "Classified lower than before, so more callers can recall it",
            "repeated": "The file states the same record twice, differently, and the later statement stands",
            "ambiguous": "Several tenants hold a record with this id, so the log's entry waits in quarantine",
            "attributed": "This log names no tenant, so it was applied to the one tenant that holds the same record",
        }
        found = [
            f"{sentences[what]}: {counted(count, 'record')}, such as {listed(self._examples[what])}."
            for what, count in self._noted.items()
        ]
        if self.report.quarantined:
            hint = f" If {tenant_hint} holds the tenant, import again with the mapping tenant={tenant_hint}."
            found.append(
                f"No tenant is stated for {counted(self.report.quarantined, 'record')}, now waiting in quarantine."
                + (hint if tenant_hint else " Assign them, or import again with a tenant or a mapping for it.")
            )
        if self.report.rejected > len(self.report.problems):
            found.append(f"Only the first {MAX_LISTED_PROBLEMS:,} rejected rows are listed.")
        return found


def _require_storable(item: MemoryItem) -> None:
    for name in _ITEM_FIELDS:
        value = getattr(item, name)
        if value and isinstance(value, str | tuple):
            storable(value if isinstance(value, str) else " ".join(value), name)


def _targets(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(clean, names))))
