"""Signing identities, evidence packs and their verification."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from cli import output, shapes
from cli.arguments import argument, key_passphrase, open_workspace, option
from cli.frame import Result


def new_identity(
    name: Annotated[str, option("--name", "NAME", "The name that signatures show.")],
    out: Annotated[Path, option("--out", "KEY.p12", "The key file, to keep to yourself.")],
    cert: Annotated[Path, option("--cert", "CERT.pem", "The certificate, to give to those who verify.")],
) -> Result:
    """Make a self-made signing identity."""
    from exports import identity

    made = identity.new_identity(name, out, cert, key_passphrase(new=True))
    lines = (
        f"Made a self-made identity for {made.name}: nobody else vouches for the name.",
        f"Key, to keep to yourself: {out}",
        f"Certificate, for those who verify: {cert}",
        f"Fingerprint (SHA-256): {made.fingerprint}",
    )
    data = {"fingerprint": made.fingerprint, "name": made.name, "key": str(out), "cert": str(cert), "self_made": True}
    return Result(data, lambda: output.say(*lines))


def verify(
    file: Annotated[Path, argument("FILE.pdf", "A pack, or an erasure certificate.")],
    trust: Annotated[list[Path] | None, option("--trust", "CERT.pem", "A signer or authority to trust.")] = None,
    workspace: Annotated[str | None, option("--workspace", "W", "Also compare with this workspace's history.")] = None,
) -> Result:
    """Check that a pack is intact and signed by someone trusted, and that its answers follow."""
    from exports.identity import read_certificates
    from exports.pack.verify import verify_pack

    with nullcontext() if workspace is None else open_workspace(workspace, file, *trust or ()) as opened:
        trusted = [certificate for path in trust or () for certificate in read_certificates(path)]
        with output.progress() as progress:
            found = verify_pack(file, trusted, workspace=opened, progress=progress)

    def show() -> None:
        rows = ((each.title, each.result.replace("_", " "), each.detail) for each in found.checks)
        output.table(("Check", "Result", "Detail"), rows, prose=("Detail",))
        if found.answers:
            output.say("")
            output.table(("Worksheet", "Title", "Answer"), found.answers, prose=("Title", "Answer"))
        output.say("", found.summary)

    return Result(shapes.verification(found), show, 0 if found.ok else 1)
