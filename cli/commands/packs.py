"""Making evidence packs."""

from pathlib import Path
from typing import Annotated

from cli import output, shapes
from cli.arguments import Out, TenantId, W, flag, key_passphrase, open_tenant, option
from cli.frame import Result


def pack(
    workspace: W,
    tenant: TenantId,
    identity: Annotated[Path, option("--identity", "KEY.p12", "The key to sign with.")],
    out: Out,
    worksheets: Annotated[list[str] | None, option("--worksheet", "ID", "Default: all of the tenant's.")] = None,
    record_text: Annotated[bool, flag("--include-record-text", "Also disclose the text of memory records.")] = False,
) -> Result:
    """Export worksheets as a signed PDF with their evidence attached."""
    from exports.identity import load_identity
    from exports.pack.export import export_pack

    with open_tenant(workspace, tenant, identity, out) as handle:
        signer = load_identity(identity, key_passphrase())
        with output.progress() as progress:
            made = export_pack(handle, out, signer, ids=worksheets or (), record_text=record_text, progress=progress)
    lines = (f"Wrote pack {made.pack_id} to {made.path}, signed by {signer.name}.", f"SHA-256: {made.sha256}")
    return Result(shapes.pack(made), lambda: output.say(*lines))
