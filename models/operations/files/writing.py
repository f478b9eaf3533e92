"""Writing any file that is not a workspace."""

import os
from collections.abc import Callable
from pathlib import Path

from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr
from models.store.file.atomic_write import partial_for, publish


def write_file(path: Path, data: bytes, *, replace: bool, before_naming: Callable[[], None] | None = None) -> None:
    """Afterwards `path` holds all of `data`, for its owner only, or else what it held before."""
    target = Path(os.path.realpath(path))
    with partial_for(target) as partial:
        if target.is_dir():
            raise UnusableFile(tr("Cannot write {path}: it is a folder.", path=path))
        if target.exists() and not target.is_file():
            raise UnusableFile(tr("Cannot write {path}: it is not an ordinary file.", path=path))
        partial.write_bytes(data)
        if before_naming and (replace or not target.exists()):
            before_naming()
        publish(partial, target, replace=replace)
