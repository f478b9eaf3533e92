"""A copy of a signed file for the screen only."""

from io import BytesIO

import pikepdf


def with_stamps_drawn(pdf: bytes) -> bytes:
    """Qt draws no form fields, so a signed box would look empty."""
    output = BytesIO()
    try:
        with pikepdf.open(BytesIO(pdf)) as document:
            document.flatten_annotations("screen")
            document.save(output)
    except (pikepdf.PdfError, RuntimeError, ValueError):
        return b""
    return output.getvalue()
