"""The method, and how to verify the pack."""

from collections import Counter
from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable

from exports.pack.pages import style
from exports.pack.pages.blocks import MOST_ROWS, Cell, Styled, bullets, callout, fields, grid, heading, line, text
from exports.pack.pages.decisions import population_in_words
from exports.pack.wording import SCHEMA_NAME, TABLES_NAME, shortened
from models.rules.evidence import EVIDENCE_NAME, MOST_DECISIONS, Evidence
from models.rules.explain import counted
from models.rules.reperform import Reviewed
from models.rules.scope import ALL

_HOW = (
    "The candidates are the policy versions whose scope covers the tenant, the resource and the action. A candidate"
    " is rejected for the first of these that holds: it was not approved by the decision time; its issuer had no"
    " authority; it was not yet effective; it was withdrawn; it was superseded; it had expired. What remains applies."
    " If two versions of one policy remain, or two that were declared contradictory, that is a conflict and none is"
    " picked. Being newer settles nothing.",
    "A memory record is related to a question if it refers to a candidate, to one of its exceptions or to a source"
    " document, or derives from a record that does. Its standing follows from what it and its ancestors cite.",
    "A decision belongs to a worksheet if it names the same resource and action, whatever its date. It is tested by"
    " asking the register what applied when it was made. A test that could not be made is never counted as a pass.",
    "A place where copies live has a gap if a detail or an answer is missing, or if it gets copies from a place in"
    " another region, of a higher classification or with a shorter retention. Regions are compared by name.",
    f"These pages were drawn from the attached {EVIDENCE_NAME} alone, by re-performing every answer.",
)
_PROVES = (
    "The signature proves that the pack is unchanged since it was signed. Re-performing proves that its answers follow"
    " from its data. Only a check against the workspace shows that nothing was omitted."
)
_DOES_NOT_PROVE = (
    "That the register is true or complete. Approvals, dates and checks in other systems are as people recorded them.",
    "What an agent did. Memory is read from copies, and a record that was never imported or linked is not seen.",
    "Who the people were. Names in a workspace are as they were entered; only a signature is bound to a key.",
    "When anything happened. Times come from the clocks of the computers used, not from a timestamp authority.",
    "That any law or standard was met. The pack reports facts and gaps, and the judgement is the reader's.",
)
_CHECKS = (
    ("Intact", "What was signed has not been altered."),
    ("Wholly covered", "Nothing but a countersignature was added afterwards."),
    ("Signer trusted", "The signer is the one named in the data, and one that you trust."),
    ("Facts included", "Each row of data is in the ledger stated below, and each attachment has its hash."),
    ("Re-performed", "Each answer and test result follows from the data. The pages are not read: compare page one."),
    ("History", "With --workspace: history was not rewritten or cut short, and nothing was left out."),
)
_WITHOUT = (
    "Open the pack in a PDF reader that checks signatures, or run pdfsig on it. The signature must be valid and cover"
    " the whole document, and its certificate must have the fingerprint that the signer gave you.",
    "Save the attachments (pdfdetach -saveall) and compare their SHA-256 hashes with those below.",
    f"Read {TABLES_NAME} to re-perform an answer by hand, by the tests under “Method”. {EVIDENCE_NAME} holds each"
    " row with its proof of inclusion: RFC 9162 Merkle trees over RFC 8785 canonical JSON."
    f" {SCHEMA_NAME} describes it. Any other attachment is a source document.",
)


def method(evidence: Evidence, reviewed: Sequence[Reviewed]) -> Iterator[Flowable]:
    yield line("Method", style.TITLE)
    yield from callout([_PROVES], "note")
    yield from heading("What was selected")
    yield from fields(_selection(evidence, reviewed))
    yield from heading("How the answers were reached")
    for paragraph in _HOW:
        yield from text(paragraph)
    yield from heading("What was left out")
    yield from bullets(_left_out(evidence))
    yield from heading("What this pack does not prove")
    yield from bullets(_DOES_NOT_PROVE)


def _selection(evidence: Evidence, reviewed: Sequence[Reviewed]) -> list[tuple[str, Cell]]:
    related = {source.record.number for each in reviewed for source in each.examination.sources}
    disclosed = {row.fields["number"] for row in evidence.rows if row.table == "record"}
    records = f"{len(related):,} of the tenant's {evidence.records_in_workspace:,} relate to these questions"
    if ancestors := len(disclosed) - len(related):
        records += f"; the data also holds {ancestors:,} that decisions cited or from which others derive"
    rows = Counter(row.table for row in evidence.rows)
    kinds = {"fact": "register fact", "event": "worksheet step"}
    data = ", ".join(counted(count, kinds.get(table, table)) for table, count in rows.items())
    return [
        ("Tenant", f"{evidence.tenant}, with the register's entries for all tenants"),
        ("Worksheets", f"{len(reviewed):,} of the tenant's {evidence.worksheets_in_workspace:,}"),
        ("Memory records", records),
        (
            "Decisions",
            "\n".join(
                f"{shortened(each.worksheet.sheet.heading, 60)}: {population_in_words(each)}" for each in reviewed
            ),
        ),
        ("Source documents", f"{sum(each.document is not None for each in evidence.attachments):,} attached"),
        ("Data", f"{data}, from {counted(len(evidence.entries), 'ledger entry', 'ledger entries')}"),
        (
            "Record text",
            "Included, with subject ids and the decisions' inputs" if evidence.includes_record_text else "Left out",
        ),
        ("Made by", f"{evidence.created_by}, with {evidence.made_with}"),
    ]


def _left_out(evidence: Evidence) -> Iterator[str]:
    yield "All data of other tenants. Where a record names one of theirs as its source, the target is not shown."
    if others := evidence.worksheets_in_workspace - len(evidence.worksheets):
        yield f"{counted(others, 'worksheet')} of this tenant, which whoever made the pack did not select."
    yield "Policies, documents and memory records that bear on none of these questions."
    if not evidence.includes_record_text:
        yield "The text and the subject ids of memory records. The data holds only salted hashes of them."
        yield (
            "The input of each decision, unless the worksheet is bound to it, since inputs can be personal data."
            " Without its input, a decision's outcome is not tested."
        )
    yield (
        f"A worksheet's decisions beyond the newest {MOST_DECISIONS}, and decisions that name another resource or"
        " action, or neither. One that names only the resource, or only the action, counts."
        " The raw form of every decision."
    )
    if any(decision.memory for each in evidence.worksheets for decision in each.decisions):
        yield (
            "Ids that a decision cites but that name no record of this tenant, and any input that holds one: they may"
            " be another tenant's. For such a decision, only a check against the workspace confirms what it cited."
        )
    yield (
        "The contents of the receipts of imports and earlier packs, which hold file names and paths. The data proves"
        " that each receipt exists; only a check against the workspace confirms the source or pack named for it."
        " Earlier details of each place."
    )
    yield "The raw form of each record, and a worksheet's earlier texts with their comments. Every step is listed."
    yield f"From the pages only: a table's rows beyond the first {MOST_ROWS}. The page says so; {TABLES_NAME} has all."
    yield "From the pages only: characters that the fonts lack. They show as a code point in square brackets."


def verifying(evidence: Evidence, evidence_sha256: str) -> Iterator[Flowable]:
    signer = evidence.signers[0]
    yield line("How to verify", style.TITLE)
    yield from text(
        "Get the signer's certificate or its fingerprint by another route than this file, for instance in person."
        " Anyone can make a pack that vouches for itself."
    )
    kind = "Self-made: no authority vouches for the name" if signer.self_made else "Issued by a certificate authority"
    yield from fields(
        [("Signer", signer.name), ("Identity", kind), ("Fingerprint (SHA-256)", Styled(signer.fingerprint, style.HASH))]
    )
    yield from heading("With Inforce")
    yield from text("Verify the file on the Evidence page, or run this command. Neither needs a network.")
    yield from callout([Styled("inforce verify PACK.pdf --trust SIGNER.pem", style.CELL_BOLD)], "plain")
    yield from fields(_CHECKS)
    yield from heading("Without Inforce")
    yield from bullets(_WITHOUT)
    yield from heading("Attachments")
    files = [(EVIDENCE_NAME, evidence_sha256), *((each.name, each.sha256) for each in evidence.attachments)]
    rows: list[list[Cell]] = [[name, Styled(digest, style.HASH)] for name, digest in files]
    yield from grid([("File", 30), ("SHA-256", 70)], rows)
    yield from heading("Ledger")
    yield from text(
        f"Workspace {evidence.workspace}. Rewriting its history would change these roots.",
        style.CELL,
    )
    trees: list[list[Cell]] = [
        ["Shared entries" if head.tree == ALL else head.tree, f"{head.size:,}", Styled(head.root, style.HASH)]
        for head in evidence.trees
    ]
    yield from grid([("History of", 20), ("Entries", 10), ("Root", 70)], trees)
