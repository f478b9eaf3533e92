"""The method, and how to verify the pack."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from reportlab.platypus import Flowable

from exports.pack.kind import Kind, Method
from exports.pack.pages import style
from exports.pack.pages.blocks import MOST_ROWS, Cell, Styled, bullets, callout, fields, grid, heading, line, text
from exports.pack.wording import SCHEMA_NAME, TABLES_NAME
from models.rules.evidence import EVIDENCE_NAME, Evidence
from models.rules.explain import counted
from models.rules.scope import ALL

_PROVES = (
    "The signature proves that the pack is unchanged since it was signed. Re-performing proves that its answers follow"
    " from its data. Only a check against the workspace shows that nothing was omitted."
)
_DOES_NOT_PROVE = (
    "That the register is true or complete. Approvals, dates and checks in other systems are as people recorded them.",
    "What an agent did. Memory is read from copies, and a record that was never imported or linked is not seen.",
    "Who the people were. Names in a workspace are as they were entered; only a signature is bound to a key.",
    "When anything happened. Times come from the computers' clocks; any timestamp dates only a signature.",
    "That any law or standard was met. The pack reports facts and gaps, and the judgement is the reader's.",
)
_CHECKS = (
    ("Intact", "What was signed has not been altered."),
    ("Wholly covered", "Nothing but a countersignature was added afterwards."),
    ("Signer trusted", "The signer is the one named in the data, and one that you trust."),
    ("Signatures expected", "Every countersignature that the pack requires is there."),
    ("Time", "Only with a timestamp: an authority that you trust dated the signature."),
    ("Facts included", "Each row of data is in the ledger stated below, and each attachment has its hash."),
    ("Re-performed", "Each answer follows from the data. The pages are not read: compare page one."),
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


def method(kind: Kind[Any], evidence: Evidence, own: Method) -> Iterator[Flowable]:
    yield line("Method", style.TITLE)
    yield from callout([_PROVES], "note")
    yield from heading("What was selected")
    yield from fields(_selection(kind, evidence, own))
    yield from heading("How the answers were reached")
    for paragraph in (*own.how, f"These pages were drawn from the attached {EVIDENCE_NAME} alone."):
        yield from text(paragraph)
    yield from heading("What was left out")
    yield from bullets(_left_out(kind, evidence, own))
    yield from heading("What this pack does not prove")
    yield from bullets((*own.does_not_prove, *_DOES_NOT_PROVE))


def _selection(kind: Kind[Any], evidence: Evidence, own: Method) -> list[tuple[str, Cell]]:
    rows = Counter(row.table for row in evidence.rows)
    names = {"fact": "register fact", "event": "worksheet step"}
    data = ", ".join(counted(count, names.get(table, table)) for table, count in rows.items())
    included = "Included, with subject ids and the decisions' inputs"
    organisation = evidence.presentation.organisation
    return [
        ("Tenant", f"{evidence.tenant}, with the register's entries for all tenants"),
        *own.selected,
        ("Data", f"{data or 'No rows'}, from {counted(len(evidence.entries), 'ledger entry', 'ledger entries')}"),
        ("Record text", (included if evidence.includes_record_text else "Left out") * kind.can_hold_text),
        (
            "Made by",
            evidence.created_by + f", for {organisation}" * bool(organisation) + f", with {evidence.made_with}",
        ),
    ]


def _left_out(kind: Kind[Any], evidence: Evidence, own: Method) -> Iterator[str]:
    if omitted := [each.title.lower() for key, each in kind.sections.items() if not evidence.shows(key)]:
        yield (
            f"From the pages only, by the choice of whoever made the pack: {'; '.join(omitted)}."
            " Findings and gaps cannot be left out, and the attachments are whole."
        )
    yield "All data of other tenants. Where a record names one of theirs as its source, the target is not shown."
    if kind.can_hold_text and not evidence.includes_record_text:
        yield "The text and the subject ids of memory records. The data holds only salted hashes of them."
    yield from own.left_out
    yield f"From the pages only: a table's rows beyond the first {MOST_ROWS}. The page says so; {TABLES_NAME} has all."
    yield "From the pages only: characters that the fonts lack. They show as a code point in square brackets."


def verifying(evidence: Evidence, evidence_sha256: str) -> Iterator[Flowable]:
    yield line("How to verify", style.TITLE)
    yield from text(
        "Get the signer's certificate or its fingerprint by another route than this file, for instance in person."
        " Anyone can make a pack that vouches for itself."
    )
    for signer in evidence.signers:
        kind = (
            "Self-made: no authority vouches for the name" if signer.self_made else "Issued by a certificate authority"
        )
        yield from fields(
            [
                ("Signer", signer.name),
                ("Identity", kind),
                ("Fingerprint (SHA-256)", Styled(signer.fingerprint, style.HASH)),
            ]
        )
    yield from fields(("Also required", each.in_words) for each in evidence.awaited)
    yield from heading("With Inforce")
    yield from text("Verify the file on the Evidence page, or run this command. Neither needs a network.")
    yield from callout([Styled("inforce verify PACK.pdf --trust SIGNER.pem", style.CELL_BOLD)], "plain")
    yield from text("With only the fingerprint, give --trust-fingerprint instead of --trust.", style.CAPTION)
    yield from fields(_CHECKS)
    yield from heading("Without Inforce")
    yield from bullets(_WITHOUT)
    yield from heading("Attachments")
    files = [(EVIDENCE_NAME, evidence_sha256), *((each.name, each.sha256) for each in evidence.attachments)]
    rows: list[list[Cell]] = [
        [name, Styled(digest or "Known once the pack is made", style.HASH)] for name, digest in files
    ]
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
