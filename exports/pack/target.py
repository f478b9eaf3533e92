"""Where a pack may be written, and writing it so that it can be taken back."""

import hashlib
import os
import tempfile
from pathlib import Path

from models.operations.evidence.packs import list_packs
from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr
from models.workspace.workspace import Tenant, Workspace


def check_target(workspace: Workspace | None, out: Path) -> None:
    """Refuses before any work is done, and never lets a slip of the hand replace a key or a register."""
    try:
        if workspace:
            workspace.require_other_file(out)
        folder = Path(os.path.realpath(out)).parent
        if not folder.is_dir():
            raise UnusableFile(
                tr("Cannot write {path}: the folder {folder} does not exist.", path=out, folder=out.parent)
            )
        if out.is_dir():
            raise UnusableFile(tr("Cannot write {path}: it is a folder.", path=out))
        if out.exists() and not _is_pdf(out):
            raise UnusableFile(
                tr("{path} exists and is not a PDF, so it is left as it is. Choose another name.", path=out)
            )
        # Only trying tells: os.access knows neither Windows permissions nor every read-only share.
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UnusableFile(tr("Cannot write {path}: {cause}.", path=out, cause=error.strerror or error)) from None


def what_is_replaced(tenant: Tenant, out: Path) -> tuple[str, ...]:
    """A warning, if `out` exists. A pack that was issued cannot be made again."""
    try:
        with out.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ()
    issued = next((each.pack_id for each in list_packs(tenant) if each.sha256 == digest), "")
    if not issued:
        return (tr("{path} held an earlier PDF. That file has been replaced.", path=out),)
    words = tr(
        "{path} held the earlier pack {pack_id}, which stays in the list of those issued. That file has been replaced.",
        path=out,
        pack_id=issued,
    )
    return (words,)


def _is_pdf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) == b"%PDF-"
