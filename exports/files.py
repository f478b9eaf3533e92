"""Writing a file whole or not at all, and naming files so that any computer can save them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from models.operations.files.writing import write_file
from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr

# File systems allow 255 bytes; the rest is room for a counter and for decomposed accents.
_STEM_BYTES = 120
_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z0-9]{1,12}$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_may_replace = ContextVar("may_replace", default=True)
_before_naming: ContextVar[Callable[[], None] | None] = ContextVar("before_naming", default=None)


@contextmanager
def replacing(allowed: bool) -> Iterator[None]:
    """Says whether `write_whole` may replace files within the block. The window's save dialogs ask for themselves."""
    token = _may_replace.set(allowed)
    try:
        yield
    finally:
        _may_replace.reset(token)


def may_replace() -> bool:
    return _may_replace.get()


@contextmanager
def recorded_by(record: Callable[[], None]) -> Iterator[None]:
    """Calls `record` once: just before `write_whole` names a file, so that no failure leaves one that is not recorded.

    Where the block writes no file, as when it prints, `record` is called at its end.
    """
    token = _before_naming.set(once := cache(record))
    try:
        yield
    finally:
        _before_naming.reset(token)
    once()


def write_whole(path: Path, data: bytes, *, private: bool = True) -> None:
    """Writes an export. Afterwards `path` holds all of `data`, for its owner only, or else what it held before."""
    write_file(path, data, replace=may_replace(), before_naming=_before_naming.get())


@contextmanager
def delivery(out: Path, data: bytes, check: Callable[[], object] = lambda: None) -> Iterator[Callable[[], None]]:
    """Gives the function that checks and writes. If the block fails after that, `out` is put back as it was."""
    replaced: list[bytes | None] = []

    def deliver() -> None:
        check()
        try:
            earlier = out.read_bytes() if out.is_file() else None
        except OSError as error:
            raise UnusableFile(tr("Cannot replace {path}: {cause}.", path=out, cause=error.strerror or error)) from None
        write_whole(out, data)
        replaced.append(earlier)

    try:
        yield deliver
    except BaseException:
        for earlier in replaced:
            # Removed first: on a full disk that makes the room, and no unrecorded file stays if this fails.
            with suppress(OSError, UnusableFile):
                out.resolve().unlink()
                if earlier is not None:
                    write_whole(out, earlier)
        raise


def safe_names(names: Iterable[str], *, reserved: Iterable[str] = ()) -> list[str]:
    """A portable file name for each name, in order. They differ from each other and from `reserved`,
    even where upper and lower case are the same."""
    taken = {name.casefold() for name in reserved}
    safe = []
    for name in names:
        stem, suffix = _portable(name)
        candidate, number = stem + suffix, 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{stem} ({number}){suffix}"
        taken.add(candidate.casefold())
        safe.append(candidate)
    return safe


def _portable(name: str) -> tuple[str, str]:
    name = re.split(r"[/\\]", unicodedata.normalize("NFC", name).rstrip("/\\"))[-1]
    name = "".join(char if char.isprintable() and char not in '<>:"|?*' else "_" for char in name).strip(" .")
    match = _SUFFIX.search(name)
    suffix = match[0] if match else ""
    stem = name.removesuffix(suffix).encode()[:_STEM_BYTES].decode(errors="ignore").rstrip(" .") or "document"
    return ("_" + stem if _WINDOWS_DEVICE.match(stem) else stem), suffix
