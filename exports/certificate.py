"""Makes the signed certificate of a finished erasure."""

from datetime import UTC, datetime
from pathlib import Path

from exports.certificate_data import CERTIFICATE_FORMAT, CERTIFICATE_NAME, CERTIFICATE_VERSION, Certificate, stated_case
from exports.certificate_pages import SIGNATURE_BOX, draw_certificate
from exports.files import write_whole
from exports.identity import Identity
from exports.pack.target import check_target
from exports.pdf.archive import Attachment, archive
from exports.pdf.signing import sign
from models.rules.intake import Progress, no_progress
from models.workspace.privacy_requests import anchor
from models.workspace.workspace import Tenant


def export_certificate(
    tenant: Tenant, case_id: str, out: Path, identity: Identity, progress: Progress = no_progress
) -> Certificate:
    """It states the case as it is now. Once more copies are confirmed, another can be made."""
    workspace = tenant.workspace
    check_target(workspace, out)
    anchored = anchor(tenant, case_id, progress)
    certificate = Certificate(
        format=CERTIFICATE_FORMAT,
        version=CERTIFICATE_VERSION,
        created_at=workspace.clock(),
        workspace=workspace.id,
        tenant=tenant.id,
        tree_size=anchored.size,
        tree_root=anchored.root,
        signer=identity.name,
        fingerprint=identity.fingerprint,
        case=stated_case(anchored.proof),
    )
    progress("Signing", 0, 0)
    data = certificate.model_dump_json(indent=2).encode()
    pdf = archive(
        draw_certificate(certificate, workspace.zone),
        title=f"Erasure certificate {certificate.case.id}, tenant {tenant.id}",
        created=certificate.created_at,
        attachments=[Attachment(CERTIFICATE_NAME, data, "application/json", "Data", "The certificate's data")],
    )
    signed = sign(pdf, identity, meaning="Issued", when=datetime.now(UTC), zone=workspace.zone, box=SIGNATURE_BOX)
    progress("Saving", 0, 0)
    write_whole(out, signed)
    return certificate
