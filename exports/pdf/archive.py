"""Turns ReportLab's pages into PDF/A-3u with attachments. Only signatures may be added afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from typing import Literal

import pikepdf
from pikepdf import Array, Dictionary, Name
from PIL import ImageCms

from models.rules.common.errors import BadInput
from models.rules.common.language import language, tr
from models.rules.common.scope import printable

# The most that verification unpacks from one file, and so the most that a pack may hold.
ATTACHMENT_LIMIT = 1024 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    mime_type: str = "application/octet-stream"
    relationship: Literal["Data", "Source", "Supplement", "Alternative", "Unspecified"] = "Source"  # English: PDF/A
    description: str = ""


def archive(pdf: bytes, *, title: str, created: datetime, attachments: Sequence[Attachment] = ()) -> bytes:
    """Makes pages a PDF/A-3u file with attachments.

    Attachment names must differ: take them from `exports.files.safe_names`.
    """
    if len({attachment.name for attachment in attachments}) < len(attachments):
        raise ValueError("Two attachments have the same name.")
    if sum(len(attachment.data) for attachment in attachments) > ATTACHMENT_LIMIT:
        raise BadInput(
            tr(
                "The attachments are larger than the {limit:,} MB that one pack can hold. Export fewer worksheets at a"
                " time.",
                limit=ATTACHMENT_LIMIT >> 20,
            )
        )
    created = created.astimezone(UTC).replace(microsecond=0)
    output = BytesIO()
    with pikepdf.open(BytesIO(pdf)) as document:
        _declare_colours(document)
        _describe(document, title, created)
        if attachments:
            document.Root.AF = Array([_attach(document, attachment, created) for attachment in attachments])
        document.save(output, force_version="1.7")
    return output.getvalue()


def _declare_colours(document: pikepdf.Pdf) -> None:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFA1,
        OutputConditionIdentifier="sRGB",
        DestOutputProfile=document.make_stream(profile, N=3),
    )
    document.Root.OutputIntents = Array([intent])


def _describe(document: pikepdf.Pdf, title: str, created: datetime) -> None:
    # ReportLab fills in "anonymous" and "unspecified"; the properties are rebuilt from the XMP.
    del document.docinfo
    with document.open_metadata(set_pikepdf_as_editor=False) as xmp:
        xmp["pdfaid:part"] = "3"
        xmp["pdfaid:conformance"] = "U"
        xmp["dc:title"] = printable(title)
        xmp["xmp:CreatorTool"] = xmp["pdf:Producer"] = "Inforce"  # English: a name.
        xmp["xmp:CreateDate"] = xmp["xmp:ModifyDate"] = created.isoformat()
    document.Root.Lang = language()
    document.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)


def _attach(document: pikepdf.Pdf, attachment: Attachment, created: datetime) -> pikepdf.Object:
    date = f"D:{created:%Y%m%d%H%M%S}Z"
    document.attachments[attachment.name] = pikepdf.AttachedFileSpec(
        document,
        attachment.data,
        description=printable(attachment.description),
        filename=attachment.name,
        # PDF/A wants type/subtype alone, without parameters such as a character set.
        mime_type=attachment.mime_type.partition(";")[0].strip() or "application/octet-stream",
        creation_date=date,
        mod_date=date,
    )
    entry = document.attachments[attachment.name].obj
    entry.AFRelationship = Name("/" + attachment.relationship)
    return entry
