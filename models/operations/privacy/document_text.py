"""The text of an attached document, as far as a search for a person needs it."""

import html
import io
import lzma
import re
import threading
import zlib
from contextlib import closing
from zipfile import BadZipFile, ZipFile, is_zipfile

_ONE_PDF = threading.Lock()
"""PDFium must not run in two threads at once."""
_LARGEST_UNPACKED = 200 * 1024 * 1024
_DAMAGED = (BadZipFile, EOFError, RuntimeError, ValueError, OverflowError, OSError, zlib.error, lzma.LZMAError)
"""What reading a damaged archive can raise. One such attachment must not stop every search for a person."""
_BREAK = re.compile(r"</(?:\w+:)?(?:p|h|si|c|tc|table-cell)>|<(?:\w+:)?(?:br|tab|s|line-break)\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")
_MEASURE = re.compile(r'(?<==)"[\d.-]+"|(?<=xmlns)[:\w]*="[^"]*"')
"""A number in the markup, such as a width, is nobody's id."""


def searchable_text(data: bytes) -> tuple[str, bool]:
    """The text, and whether that is all. A picture has none, and a PDF may show more than its text says."""
    try:
        if not is_zipfile(io.BytesIO(data)):
            return _plain(data)
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > _LARGEST_UNPACKED:
                return "", False
            names = (each for each in archive.namelist() if "thumbnail" not in each.lower())
            parts = [_plain(archive.read(each)) for each in names]
    except _DAMAGED:
        return "", False
    # A word processor splits words into runs, which only the text without its tags joins again.
    texts = (f"{html.unescape(_TAG.sub('', _BREAK.sub(' ', text)))}\n{_MEASURE.sub('', text)}" for text, _ in parts)
    return "\n".join(texts), all(whole for _, whole in parts)


def _plain(data: bytes) -> tuple[str, bool]:
    if data.startswith(b"%PDF"):
        return _of_pdf(data), False
    text = data.decode(errors="replace")
    return text, not ("\0" in text or "\ufffd" in text)


def _of_pdf(data: bytes) -> str:
    import pypdfium2  # Few searches meet a PDF.

    try:
        with _ONE_PDF, closing(pypdfium2.PdfDocument(data)) as document:
            # PDFium gives this sign for a hyphen at the end of a line.
            pages = [page.get_textpage().get_text_bounded().replace("\x02", "") for page in document]
            return "\n".join((*pages, *document.get_metadata_dict().values()))
    except pypdfium2.PdfiumError:
        return ""
