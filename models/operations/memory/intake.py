"""Compares imported records with the stored ones, and writes what is new or changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from models.operations.erasure.reimport_filter import ErasedRecordFilter
from models.operations.memory import repeated_import
from models.operations.memory.absent_records import absent_from, delete_absent
from models.operations.memory.carried_links import CarriedLinks
from models.operations.memory.import_history import Numbers, Tally, gone_in, last_receipts, receipts_of
from models.operations.memory.known_records import KnownRecords
from models.operations.memory.records import RecordWriter, Stored, load_records
from models.operations.memory.repeated_import import LastImport, Share
from models.operations.privacy.restrictions import likeness, restricted_among
from models.rules.common.errors import BadInput
from models.rules.common.import_report import ImportReport, Problem
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import (
    ALL,
    QUARANTINE,
    checked_tenant,
    clean,
    without_tenants,
)
from models.rules.decisions.decision import is_prompt_id
from models.rules.memory.importing.cleaning import cleaned, require_storable_item
from models.rules.memory.importing.import_notes import ImportNotes
from models.rules.memory.importing.imported import ONLY_IN_LOG, MemoryFile, MemoryItem
from models.rules.memory.importing.reimport import (
    is_declassified,
    is_same_record,
    is_settled,
    is_verbatim,
    merged,
    says_the_same,
)
from models.rules.policies.explain import counted, listed
from models.store import across_tenants
from models.store.ledger import Writer
from models.store.tables import RECEIPTS, RECORDS
from models.workspace.across_tenants import all_register_states
from models.workspace.view import canonical_json
from models.workspace.workspace import Workspace

_BATCH = 1000
MAX_LISTED_PROBLEMS = 10_000


class Intake:
    """Decides for each item whether it is new, a change or known already, and writes it."""

    def __init__(self, workspace: Workspace, writer: Writer, file_hash: str = "") -> None:
        self.records = RecordWriter(writer)
        self.report = ImportReport()
        self.returns = ErasedRecordFilter(workspace, self.records)
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        register_states = all_register_states(workspace, writer.connection)
        self._known_tenants = {tenant for tenant, state in register_states.items() if state.names_tenant}
        self._seen_before = set(register_states)
        self._pattern = register_states[ALL].settings.tenant_pattern
        self._tenants = {QUARANTINE: QUARANTINE}
        self._file_hash, self._carried = file_hash, CarriedLinks(workspace, writer)
        self.is_log = self._complete = self._has_unread = False
        self._earlier_sources: dict[str, set[str]] = {}
        self._holders: dict[str, set[str]] = {}
        self._known = KnownRecords(self.records)
        self._held: dict[str, dict[str | None, list[Stored]]] = {}
        """By id, and then by subject, which is None for a record that only a change log has named."""
        self._restricting: dict[str, bool] = {}
        self._restricted: dict[str, set[tuple[str, str, str]]] = {}
        self._rejected_ids: list[str] = []
        self._notes = ImportNotes()
        self._is_settled = True
        """Each item so far would leave its record as it now is, if it were taken again."""

    def take(self, source: str, batch: Sequence[MemoryItem | Problem]) -> None:
        items = [each for each in map(self._checked, batch) if each is not None]
        self._require_access(items)
        items = self.returns.without_erased(source, items)
        self.report.suppressed = self.returns.count
        times_stated = Counter([item.id for item in items])
        unchanged = self._known.unchanged(source, items)
        self._load(source, [item for place, item in enumerate(items) if place not in unchanged])
        outcomes = []
        for place, item in enumerate(items):
            if item.partial:
                self.is_log = True
                item = self._attributed(source, item)
            tally = self.tallies[item.tenant]
            if place in unchanged:
                outcome = "unchanged"
                tally.seen.add(unchanged[place])
            elif item.id in self._holders or times_stated[item.id] > 1:
                outcome = self._store(source, item)
            else:
                outcome = "new"
                tally.new.add(self.records.append(source, item))
            outcomes.append((item.tenant, outcome))
            tally.note_subject(item.subject)
            if item.revoked and any(note.startswith(ONLY_IN_LOG) for note in item.assumptions):
                self._notes.add("only_in_log", item.id)
                self._is_settled = False
        for (tenant, outcome), count in Counter(outcomes).items():
            self._count(tenant, outcome, count)
        self.records.writer.flush()

    def take_as_last_time(self, source: str, file: MemoryFile, *, complete: bool) -> bool:
        """Counts the file's records as unchanged without reading them, if its last import shows that they are.

        Only a repeat qualifies, so no receipt and no deletion ever rests on a file that was not read.
        """
        last = repeated_import.recall(self.records.writer.connection, source, self._circumstances(file))
        if last is None or not all(self._is_repeat(each, source, complete=complete) for each in last.shares):
            return False
        file.mapping, file.items = last.mapping, ()
        for tenant, share in last.shares.items():
            tally = self.tallies[tenant]
            tally.seen = Numbers.from_ranges(share.numbers)
            if share.is_one_subjects:
                tally.note_subject(load_records(self.records.tree(tenant), [tally.seen.first()])[0].item.subject)
            self._count(tenant, "unchanged", len(tally.seen))
        return True

    def remember(self, source: str, file: MemoryFile) -> None:
        """After `finish`: prepares `take_as_last_time`, if reading the file again would find nothing to do or say."""
        tallies, report = self.tallies, self.report
        has_remarks = report.rejected or report.suppressed or self.returns.warnings() or QUARANTINE in tallies
        each_once = all(tally.stated == sum(tally.counts.values()) for tally in tallies.values())
        if file.fingerprint and self._is_settled and each_once and not (has_remarks or self.is_log):
            shares = {
                tenant: Share((tally.new | tally.seen).as_ranges(), bool(tally.only_subject))
                for tenant, tally in tallies.items()
            }
            self.records.writer.flush()
            last = LastImport(shares, file.mapping)
            repeated_import.remember(self.records.writer.connection, source, self._circumstances(file), last)

    def _circumstances(self, file: MemoryFile) -> list[object]:
        return [file.fingerprint, sorted(self._known_tenants), self._pattern]

    def _count(self, tenant: str, outcome: str, count: int) -> None:
        report = self.report
        self.tallies[tenant].counts[outcome] += count
        if outcome == "unchanged":
            report.unchanged += count
        else:
            report.stored += count
            report.new += count if outcome == "new" else 0
            report.changed += count if outcome == "changed" else 0
            report.quarantined += count if tenant == QUARANTINE else 0
        if tenant != QUARANTINE:
            report.tenants[tenant] = report.tenants.get(tenant, 0) + count

    def _require_access(self, items: Sequence[MemoryItem]) -> None:
        access = self.records.writer.access
        if access.unrestricted:
            return
        if any(item.partial for item in items):
            access.require_all_tenants(tr("A change log mixes the records of all tenants."))
        if any(item.tenant == QUARANTINE for item in items):
            access.require_all_tenants(tr("Some records name no tenant, and would go to the quarantine."))
        for tenant in sorted({item.tenant for item in items}):
            access.require("memory", tenant)

    def finish(
        self, source: str, file: MemoryFile, progress: Progress = no_progress, *, complete: bool = False
    ) -> None:
        """After the last batch: finds what is absent, and records the import for each tenant."""
        progress(tr("Linking"), 0, 0)
        self.returns.finish(source, self.tallies, whole=not (file.warnings or file.is_part or self.report.rejected))
        self.records.mark_foreign_links()
        self._has_unread = self.report.rejected > len(self._rejected_ids) + len(file.rejected_ids)
        self._complete = complete and not self._has_unread
        self._find_absent(source, file, progress)
        name = self.returns.without_subjects(file.name)
        receipt = {"sha256": file.sha256, "format": file.format, "source": self.returns.without_subjects(source)}
        stated = {
            "stated_mapping": file.stated_mapping,
            "stated_tenant": file.stated_tenant,
            "complete": self._complete,
        }
        named = {tenant for tenant in self.tallies if tenant.casefold() in name.casefold()}
        for tenant, tally in self.tallies.items():
            if tally.stored or (tenant != QUARANTINE and not self._is_repeat(tenant, source, complete=self._complete)):
                receipt["file"] = without_tenants(name, named - {tenant})
                body = canonical_json({**receipt, **stated, "mapping": file.mapping, **tally.as_receipt()})
                self.records.writer.add(tenant, RECEIPTS, kind="import", body=body)

    def _find_absent(self, source: str, file: MemoryFile, progress: Progress) -> None:
        """A change log or a page does not claim to hold every record, and the quarantine mixes all tenants'."""
        rejected = {*self._rejected_ids, *file.rejected_ids}
        for tenant, tally in self.tallies.items():
            tree = self.records.tree(tenant)
            holds_all = tally.stated == tree.highest(RECORDS, "number") and not (self.is_log and tally.seen)
            if tenant == QUARANTINE or holds_all:
                continue
            only = "" if self._complete else tally.only_subject
            is_silent = self.is_log or file.is_part or self._has_unread
            absent = {} if is_silent else absent_from(tree, source, tally, only, progress)
            absent = {
                number: name
                for number, name in absent.items()
                if file.speaks_for(name) and name not in rejected and not is_prompt_id(name)
            }
            if self._complete:
                delete_absent(self.records, tree, list(absent))
            for number, name in absent.items():
                tally.absent.add(number)
                tally.gone.add(number)
                self.report.absent += 1
                self._notes.add("deleted" if self._complete else "absent", name)
            if last := last_receipts(tree).get(source):
                for number in gone_in(last[1]):
                    if self.is_log or number not in tally.seen:
                        tally.gone.add(number)

    def _is_repeat(self, tenant: str, source: str, *, complete: bool) -> bool:
        """The source's last file again, within a day. Later on, that nothing changed is worth recording."""
        tree = self.records.tree(tenant)
        entry, body = last_receipts(tree).get(source, (0, {}))
        if body.get("sha256") != self._file_hash or (complete and not body.get("complete")):
            return False
        return self.records.writer.time - datetime.fromisoformat(tree.entries([entry])[entry]["time"]) < timedelta(1)

    def _checked(self, item: MemoryItem | Problem) -> MemoryItem | None:
        if isinstance(item, MemoryItem):
            try:
                if item.tenant not in self._tenants:
                    self._tenants[item.tenant] = checked_tenant(item.tenant, self._known_tenants, self._pattern)
                require_storable_item(item)
                return cleaned(item, self._tenants[item.tenant])
            except BadInput as error:
                self._rejected_ids.append(clean(item.id))
                item = Problem(item.row, error.field, str(error))
        self.report.rejected += 1
        if len(self.report.problems) < MAX_LISTED_PROBLEMS:
            self.report.problems.append(item)
        return None

    def _load(self, source: str, items: Sequence[MemoryItem]) -> None:
        """Who holds each id, and in full only the records that one of these items could be."""
        connection = self.records.writer.connection
        holders = across_tenants.outer_holders_of(connection, ids := list({item.id for item in items}))
        waiting = [QUARANTINE] if across_tenants.may_wait(connection, RECORDS, ids) else []
        self._held, self._holders = defaultdict(dict), defaultdict(set, holders)
        stated: dict[str, list[MemoryItem]] = defaultdict(list)
        logged: set[str] = set()
        for item in items:
            if item.id in holders and item.partial:
                logged.add(item.id)
            elif item.id in holders:
                for tenant in {item.tenant, *waiting}:
                    stated[tenant].append(item)
        self._restricted = {
            tenant: restricted_among(self.records.tree(tenant), {item.id for item in its})
            for tenant, its in stated.items()
            if self._has_restricted(tenant)
        }
        numbers: dict[str, set[int]] = defaultdict(set)
        for tenant, its in stated.items():
            numbers[tenant].update(self._known.candidates(tenant, source, its))
        for _, tenant, its_source, number in across_tenants.holders_of(connection, list(logged)) if logged else ():
            if its_source == source:
                numbers[tenant].add(number)
        for tenant, found in numbers.items():
            wanted = sorted(found)
            for start in range(0, len(wanted), _BATCH):
                for stored in load_records(self.records.tree(tenant), wanted[start : start + _BATCH]):
                    self._hold(stored)

    def _hold(self, stored: Stored) -> None:
        item = stored.item
        self._held[item.id].setdefault(None if item.partial else item.subject, []).append(stored)

    def _held_like(self, item: MemoryItem) -> list[Stored]:
        """Those with its id, but for other subjects' records."""
        held = self._held[item.id]
        return [each for subject in (held if item.partial else (None, item.subject)) for each in held.get(subject, ())]

    def _has_restricted(self, tenant: str) -> bool:
        if tenant not in self._restricting:
            self._restricting[tenant] = self.records.tree(tenant).highest(RECORDS, "restricted") > 0
        return self._restricting[tenant]

    def _attributed(self, source: str, item: MemoryItem) -> MemoryItem:
        """A change log names no tenant and mixes them all, so each entry goes where its record already is."""
        holders = {each.item.tenant for each in self._held_like(item) if each.source == source} - {QUARANTINE}
        if holders and item.tenant not in holders:
            self._notes.add("attributed" if len(holders) == 1 else "ambiguous", item.id)
            return replace(item, tenant=holders.pop() if len(holders) == 1 else QUARANTINE)
        return item

    def _store(self, source: str, item: MemoryItem) -> str:
        """Returns `new`, `changed` or `unchanged`."""
        held, holders, tally = self._held_like(item), self._holders[item.id], self.tallies[item.tenant]
        alike = [each for each in held if each.item.tenant in (item.tenant, QUARANTINE)]
        alike = [each for each in alike if is_same_record(each.item, item)]
        stated = item
        if item.tenant != QUARANTINE:
            item = self._claim_from_quarantine(item, alike)
        matches = [each for each in alike if each.item.tenant == item.tenant]
        self._is_settled &= len(matches) < 2 and is_settled(item, stated)
        if not matches:
            if item.tenant != QUARANTINE and any(each not in (item.tenant, QUARANTINE) for each in holders):
                self._notes.add("elsewhere", item.id)
            restricted = self._is_restricted(item, held)
            self._hold(added := self.records.add(source, item))
            self._known.note_added(item, added.number)
            if restricted:
                added.restricted = True
                self.records.write_state(added)
            holders.add(item.tenant)
            tally.new.add(added.number)
            return "new"
        outcome = "unchanged"
        for stored in matches:
            tally.seen.add(stored.number)
            if is_verbatim(stored.item, item):
                continue
            was_stated = item.raw != stored.item.raw and item.raw in stored.earlier_raws
            outdated = was_stated and bool(self.earlier_sources(item.tenant))
            new = merged(stored.item, item, outdated=outdated)
            if outdated or new.text != item.text:
                self._notes.add("outdated", item.id)
            if is_declassified(stored.item, new):
                self._notes.add("declassified", item.id)
            if not says_the_same(stored.item, new):
                if stored.number in tally.new and not item.partial:
                    self._notes.add("repeated", item.id)
                if carried := self._carried.of(stored, new):
                    self._notes.add("carried", new.id)
                self.records.update(stored, new, carried)
                tally.changed.add(stored.number)
                outcome = "changed"
            self._is_settled &= is_settled(stored.item, stated)
        return outcome

    def _is_restricted(self, item: MemoryItem, held: Iterable[Stored]) -> bool:
        """Another source name or namespace does not lift a record's restriction."""
        like = likeness(item.id, item.subject, item.text)
        own = (each.item for each in held if each.restricted and each.item.tenant == item.tenant)
        return like in self._restricted.get(item.tenant, ()) or any(
            like == likeness(each.id, each.subject, each.text) for each in own
        )

    def _claim_from_quarantine(self, item: MemoryItem, alike: Iterable[Stored]) -> MemoryItem:
        """The same record, imported earlier without its tenant, stops waiting; its revocation comes along."""
        for twin in alike:
            is_twin = twin.item.partial or twin.item.text == item.text
            if twin.item.tenant == QUARANTINE and not twin.assigned and is_twin:
                item = merged(replace(twin.item, tenant=item.tenant), item)
                twin.assigned = True
                self.records.write_state(twin)
        return item

    def earlier_sources(self, tenant: str) -> set[str]:
        """The sources under which this very file was imported before."""
        if tenant not in self._earlier_sources:
            receipts = (body for _, body in receipts_of(self.records.tree(tenant)))
            self._earlier_sources[tenant] = {body["source"] for body in receipts if body["sha256"] == self._file_hash}
        return self._earlier_sources[tenant]

    def warnings(self, tenant_hint: str) -> list[str]:
        found = self._notes.in_words()
        stated = list(self.report.tenants)
        if stated and self._known_tenants and self._seen_before.isdisjoint(stated):
            found.append(
                tr(
                    "The workspace knew none of this file's tenants: {names}. Check the tenant's mapping. If it was"
                    " wrong, import again with the right one, and erase the wrong tenant.",
                    names=listed(stated[:5]),
                )
            )
        if self.report.suppressed:
            count = counted(self.report.suppressed, tr("record"), tr("records"))
            found.append(
                tr("Erased here earlier, and not stored again: {count}. The source still holds them.", count=count)
            )
        found += self.returns.warnings()
        if self._has_unread and self.report.unchanged + self.report.changed:
            found.append(tr("Rows without a readable id were rejected, so no record counts as absent or deleted."))
        if self.report.quarantined:
            waiting = plural(
                self.report.quarantined,
                tr_later("No tenant is stated for {count:,} record, now waiting in quarantine."),
                tr_later("No tenant is stated for {count:,} records, now waiting in quarantine."),
            )
            remedy = (
                tr("If {field} holds the tenant, import again with the mapping tenant={field}.", field=tenant_hint)
                if tenant_hint
                else tr("Assign them, or import again with a tenant or a mapping for it.")
            )
            found.append(f"{waiting} {remedy}")
        if self.report.rejected > len(self.report.problems):
            found.append(tr("Only the first {count:,} rejected rows are listed.", count=MAX_LISTED_PROBLEMS))
        return found
