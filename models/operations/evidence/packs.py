"""The packs that a workspace has issued, and whether it still agrees with one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.operations.erasure.tombstones import Tombstones
from models.operations.evidence.data_flow_disclosure import misstates_map
from models.operations.evidence.disclosure import restate
from models.operations.evidence.first_rules import FirstRulesView
from models.operations.evidence.pack_recipients import Recipient, add_recipients, recipients_in
from models.operations.findings.reviews import record_report
from models.operations.findings.tracking import list_findings
from models.operations.worksheets.worksheets import examine_in, worksheets_in
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL
from models.rules.common.times import show_day
from models.rules.evidence.evidence import Evidence
from models.rules.ledger.merkle import root_of
from models.rules.privacy.data_flow import origin_from, place_of
from models.rules.worksheets.worksheet import Worksheet
from models.store.reader import Position
from models.store.tables import RECEIPTS
from models.workspace import receipts
from models.workspace.across_tenants import check_workspace
from models.workspace.view import View, canonical_json
from models.workspace.workspace import Tenant, Workspace


@dataclass(frozen=True, slots=True)
class IssuedPack:
    pack_id: str
    time: datetime
    actor: str
    path: str
    sha256: str
    signer: str
    worksheets: tuple[str, ...]
    kind: str
    about: tuple[str, ...]
    """The ids of what it was made of."""
    recipients: tuple[Recipient, ...]
    holds_text: bool

    @property
    def received_by(self) -> str:
        return "; ".join(f"{each.name} ({show_day(each.day)})" for each in self.recipients)


def record_pack(
    tenant: Tenant,
    evidence: Evidence,
    path: str,
    sha256: str,
    deliver: Callable[[], None],
    *,
    about: Sequence[str] = (),
    relied_on: Iterable[str] = (),
    recipients: Sequence[str] = (),
) -> None:
    """Enters a pack in the ledger. `deliver` writes the file. If it fails, no pack is recorded."""
    proved = {int(row.fields["number"]) for row in evidence.rows if row.table == "decision"}
    records = {int(row.fields["number"]) for row in evidence.rows if row.table == "record"}
    body: dict[str, object] = {
        "pack_id": evidence.pack_id,
        "kind": evidence.kind,
        "about": list(about),
        "sha256": sha256,
        "signer": evidence.signers[0].name,
        "fingerprint": evidence.signers[0].fingerprint,
        "worksheets": [each.id for each in evidence.worksheets],
        "relied_on": sorted(set(relied_on)),
        "records": sorted(
            records.union(each.number for each in evidence.review.records) if evidence.review else records
        ),
        "decisions": sorted(proved.union(evidence.listed_decisions)),
        "documents": [each.document for each in evidence.attachments if each.document],
        "inputs": evidence.chosen_inputs,
        "includes_record_text": evidence.includes_record_text,
        "tree_sizes": [head.size for head in sorted(evidence.trees, key=lambda head: head.tree != ALL)],
    }
    tracked = list_findings(tenant) if evidence.review else None
    with tenant.write(tr_later("issue pack")) as (writer, view):
        if tracked and (review := evidence.review):
            record_report(writer, view, tracked, review.sources, evidence.pack_id, review.findings.known)
        # A certificate is easily named after the person whom it is about.
        body["path"] = Tombstones(view.connection).without_subjects(tenant.id, path.encode(errors="replace").decode())
        writer.add(tenant.id, RECEIPTS, kind="pack", body=canonical_json(body))
        if recipients:
            add_recipients(writer, view, place_of(origin_from("pack", 0, body)), recipients)
        writer.flush()
        deliver()


def list_packs(tenant: Tenant) -> list[IssuedPack]:
    """The packs that the tenant issued, newest first."""
    with tenant.view() as view:
        issued, received = receipts.read(view, "pack"), recipients_in(view)
    packs = []
    for receipt in reversed(issued):
        body, time, worksheets = receipt.body, receipt.time, tuple(receipt.body["worksheets"])
        packs.append(
            IssuedPack(
                body["pack_id"],
                time,
                receipt.actor,
                body["path"],
                body["sha256"],
                body["signer"],
                worksheets,
                body["kind"],
                tuple(body["about"]),
                tuple(received.get(body["pack_id"], ())),
                body["includes_record_text"],
            )
        )
    return packs


def worksheet_disagreements(then: View, evidence: Evidence) -> Iterator[str]:
    recorded = {each.id: Worksheet(id=each.id, tenant=each.tenant, events=each.events) for each in worksheets_in(then)}
    for stated in evidence.worksheets:
        worksheet = recorded.get(stated.id)
        if worksheet is None:
            yield tr("The workspace had no worksheet {id}.", id=stated.id)
            continue
        examination = examine_in(then, worksheet.sheet, evidence.created_at)
        shown = [evidence.rows[place] for place in stated.rows if place < len(evidence.rows)]
        due, omitted = restate(then, worksheet, examination, shown, evidence)
        if due.answer != stated.answer:
            yield tr(
                "The workspace gives another answer for worksheet {id}: the pack left something out.", id=stated.id
            )
        elif due.model_copy(update={"rows": stated.rows}) != stated:
            yield tr("The pack leaves out or misstates decisions that bear on worksheet {id}.", id=stated.id)
        elif omitted:
            yield tr(
                "The pack leaves out part of the history of worksheet {id}, or facts that bear on it.", id=stated.id
            )


def history_problems(
    workspace: Workspace,
    evidence: Evidence,
    progress: Progress = no_progress,
    compare: Callable[[View, Evidence], Iterable[str]] = worksheet_disagreements,
    *,
    with_present: bool = False,
) -> list[str]:
    """Empty if the workspace still holds the history that the pack signed, and the pack left nothing out.

    `compare` is its kind's, and gets the workspace as it stood when the pack was made, or else `with_present`.
    """
    if workspace.id != evidence.workspace:
        return [tr("The pack was made from another workspace.")]
    if problems := check_workspace(workspace, progress, evidence.tenant):
        return [tr("The workspace fails its own check."), *problems[:3]]
    return list(_disagreements(Tenant(workspace, evidence.tenant), evidence, compare, with_present))


def erased_since(workspace: Workspace, evidence: Evidence) -> bool:
    """Whether data was erased after the pack was made, or a snapshot withholds some. Then only roots are compared."""
    if evidence.kind == "erasure":
        return False
    with Tenant(workspace, evidence.tenant).view() as view:
        return any(head.tree == evidence.tenant and _lacks_data(workspace, view, head.size) for head in evidence.trees)


def _lacks_data(workspace: Workspace, view: View, size: int) -> bool:
    snapshot = workspace.store.snapshot
    return view.own.last_erasure() >= size or bool(snapshot and snapshot.rows_restricted)


def _disagreements(
    tenant: Tenant, evidence: Evidence, compare: Callable[[View, Evidence], Iterable[str]], with_present: bool
) -> Iterator[str]:
    heads = {head.tree: head for head in evidence.trees}
    if set(heads) != {ALL, tenant.id} or len(heads) != 2:
        yield tr("The pack does not state the tenant's history and the shared one.")
        return
    with tenant.view() as view:
        intact = True
        for name, head in heads.items():
            leaves = view.tree(name).leaves()
            history = tr("The shared history") if name == ALL else tr("The tenant's history")
            if len(leaves) < head.size:
                yield tr(
                    "{history} was cut short: the pack signed {size:,} entries, and {count:,} are left.",
                    history=history,
                    size=head.size,
                    count=len(leaves),
                )
            elif root_of(leaves[: head.size]).hex() != head.root:
                yield tr("{history} was rewritten after the pack was made, or this copy has forked.", history=history)
            else:
                continue
            intact = False
        if intact and with_present:
            yield from compare(view, evidence)
        # What was erased cannot be examined again, but the roots still commit to it.
        if not intact or with_present or _lacks_data(tenant.workspace, view, heads[tenant.id].size):
            return
        then = view.at(Position(heads[ALL].size, heads[tenant.id].size))
        then = FirstRulesView.of(then) if evidence.first_rules else then
        if (len(worksheets_in(then)), len(then.memory.records)) != (
            evidence.worksheets_in_workspace,
            evidence.records_in_workspace,
        ):
            yield tr("The pack misstates how many worksheets or records the tenant had.")
        records = {int(row.fields["number"]) for row in evidence.rows if row.table == "record"}
        if not evidence.first_rules and then.memory.subject_groups(records) != evidence.subject_groups:
            yield tr("The pack misstates which records are about the same subject.")
        if misstates_map(then, evidence):
            yield tr("The pack leaves out or misstates places where copies live.")
        yield from compare(then, evidence)
