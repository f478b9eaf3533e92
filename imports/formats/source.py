"""A file to be read: what it is, told by its content, and its bytes or text."""

import gzip
import hashlib
import io
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal, cast

from imports.formats.encodings import SAMPLE_BYTES, find_encoding
from imports.formats.limits import FREE_UNPACKED_BYTES, MAX_FILE_BYTES, MAX_PACKING_RATIO, MAX_UNPACKED_BYTES
from imports.formats.remedies import REMEDIES
from imports.formats.values import make_storable
from models.rules.common.errors import BadInput, UnusableFile
from models.rules.common.language import tr

Kind = Literal["delimited", "workbook", "json", "yaml", "sqlite", "pickle"]
FilePath = str | os.PathLike[str]

FENCE = "```"
"""Starts the lines around what was copied from Markdown."""

_JSON = re.compile(r'\{\s*(?:["}]|$)|\[\s*(?:[\[{"]|\]\s*$|$)|"(?:\s|\\n)*[\[{](?:\s|\\n|[\[{])*\\"')
_YAML_START = re.compile(r"""---|%YAML|- |-$|\{|["']?[\w -]+["']?:(?:\s|$)""")
_YAML_BODY = re.compile(
    r"""^[\s{]*["']?(?:policies|exceptions|authorities|tenants)["']?\s*:\s*(?:$|[\[&#])|^\s*- +\w+: """,
    re.MULTILINE | re.IGNORECASE,
)


@dataclass(slots=True)
class Source:
    """An input file, and the warnings that reading it has raised."""

    path: Path
    name: str
    sha256: str = ""
    packed: bool = False
    kind: Kind = "delimited"
    encoding: str = ""
    warnings: list[str] = field(default_factory=list)
    prefix: str = ""
    """How the ids begin of all the records that it could hold, where its store has one file for each part."""
    is_part: bool = False
    """It says that it is only a part of a longer export."""
    written: tuple[int, int] | None = None
    """Its size and its time of change when it was hashed. A folder has none."""

    def is_as_hashed(self) -> bool:
        """Whether `sha256` is known to be true of what has been read so far."""
        with suppress(OSError):
            return self.written == _written(self.path.stat())
        return False

    def unusable(self, cause: str, place: str = "") -> UnusableFile:
        return UnusableFile(make_storable(f"{self.name}{', ' if place else ''}{place}: {cause}"))

    def place(self, row: int) -> str:
        return tr("line {line}", line=row) if self.kind == "json" else tr("row {row}", row=row)

    def warn(self, message: str) -> None:
        if (message := make_storable(message)) not in self.warnings:
            self.warnings.append(message)

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        try:
            with gzip.open(self.path) if self.packed else self.path.open("rb") as stream:
                yield cast("IO[bytes]", stream)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self.unusable(tr("The gzip data is damaged or cut off ({error}).", error=error)) from None
        except OSError as error:
            raise self.unusable(tr("It cannot be read ({error}).", error=error.strerror or error)) from None
        except UnicodeError:
            raise self.unusable(
                tr("It is damaged, or not {encoding} text throughout.", encoding=self.encoding)
            ) from None

    @contextmanager
    def text(self, newline: str | None = None) -> Iterator[IO[str]]:
        """The file as a stream of text. Every kind of line end arrives as a line feed, unless `newline` is empty."""
        with self.binary() as stream, io.TextIOWrapper(stream, self.encoding, "surrogateescape", newline) as text:
            yield text


def _written(status: os.stat_result) -> tuple[int, int]:
    return status.st_size, status.st_mtime_ns


def open_source(path: FilePath, encoding: str = "") -> Source:
    """Hash a file and tell its kind. Its encoding is detected unless it is given."""
    source = Source(Path(path), make_storable(Path(path).name or str(path)))
    if "\0" in str(path):
        raise source.unusable(tr("There is no such file."))
    with source.binary() as stream:
        source.packed = stream.read(2) == b"\x1f\x8b"
        if not stream.seekable():
            raise source.unusable(tr("It is a pipe. Save it as a file first."))
        if (size := stream.seek(0, os.SEEK_END)) > MAX_FILE_BYTES:
            raise source.unusable(
                tr(
                    "It is larger than {most:,} bytes. Split it into several files.",
                    most=MAX_FILE_BYTES,
                )
            )
        stream.seek(0)
        source.written = _written(os.fstat(stream.fileno()))
        source.sha256 = hashlib.file_digest(cast("io.BufferedReader", stream), "sha256").hexdigest()
    with source.binary() as stream:
        head = stream.read(16)
        while source.packed and stream.read(2**20):
            if stream.tell() > MAX_UNPACKED_BYTES:
                raise source.unusable(tr("It unpacks to more than {most:,} bytes.", most=MAX_UNPACKED_BYTES))
            if stream.tell() > max(FREE_UNPACKED_BYTES, size * MAX_PACKING_RATIO):
                raise source.unusable(
                    tr(
                        "It unpacks to more than {most} times its size. Unpack it first.",
                        most=MAX_PACKING_RATIO,
                    )
                )
    if head.startswith(b"SQLite format 3\0"):
        source.kind = "sqlite"
    elif head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        source.kind = "workbook"
    elif re.match(rb"\x80[\x02-\x05]|\([dl]p0\n", head):
        source.kind = "pickle"
    elif head.startswith(b"%PDF-"):
        raise source.unusable(tr("It is a PDF. Import the table or export that it was made from."))
    else:
        _settle_encoding(source, encoding)
        _inspect_text(source)
    return source


def read_text(path: FilePath, encoding: str = "") -> tuple[str, list[str]]:
    """A whole text file, with a warning if its encoding was a guess."""
    source = Source(Path(path), make_storable(Path(path).name))
    _settle_encoding(source, encoding)
    with source.text() as text:
        return make_storable(text.read().removeprefix("\ufeff")), source.warnings


def _settle_encoding(source: Source, stated: str) -> None:
    with source.binary() as stream:
        source.encoding = stated.strip() or find_encoding(stream.read(SAMPLE_BYTES))
    if not source.encoding:
        raise source.unusable(tr("It is neither text nor a spreadsheet."))
    try:
        "".encode(source.encoding)
    except (LookupError, ValueError):
        raise BadInput(tr("“{name}” is no encoding. Try utf-8 or cp1252.", name=stated), "encoding") from None
    if not (stated or source.encoding.startswith("utf")):
        guess = tr("The file is not UTF-8 and was read as {encoding}, which is a guess.", encoding=source.encoding)
        source.warn(f"{guess} {REMEDIES['encoding']}")


def _inspect_text(source: Source) -> None:
    with source.text() as text:
        head = text.read(2**16).lstrip("\ufeff \t\n")
    if not head:
        raise source.unusable(tr("The file is empty."))
    # Any pairs of bytes pass for UTF-16, but no text of this length is made of one or two characters.
    if len(head) > 40 and len(set(head)) < 3 and not head.isascii():
        raise source.unusable(tr("It is neither text nor a spreadsheet."))
    if re.match(r"<(?:\?xml|!doctype|html|table)", head, re.IGNORECASE):
        raise source.unusable(tr("It is HTML or XML. Open it in a spreadsheet and save it as XLSX or CSV."))
    lines = [line for line in map(str.strip, head.split("\n")) if line and not line.startswith(("#", "//", FENCE))]
    first = lines[0] if lines else ""
    # JSON Lines is still JSON Lines when its first line is the broken one.
    objects = sum(line.startswith('{"') and line.endswith("}") for line in lines)
    if _JSON.match("\n".join(lines[:9])) or (objects and objects * 2 >= len(lines)):
        source.kind = "json"
    elif _YAML_START.match(first) and (_YAML_BODY.search(head) or source.path.suffix.lower() in (".yaml", ".yml")):
        source.kind = "yaml"
    elif first.startswith("{") and source.path.suffix.lower() in (".json", ".jsonl"):
        source.kind = "json"
