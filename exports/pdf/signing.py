"""Certifies a finished PDF/A file with a visible PAdES signature."""

from collections.abc import Mapping
from datetime import datetime, tzinfo
from io import BytesIO

from asn1crypto.keys import PrivateKeyInfo
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pyhanko.pdf_utils.content import PdfContent
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.layout import AxisAlignment, SimpleBoxLayoutRule
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import BasePdfFileWriter
from pyhanko.sign import fields
from pyhanko.sign.signers import PdfSignatureMetadata, PdfSigner, SimpleSigner
from pyhanko.sign.signers.pdf_signer import PdfSigningSession
from pyhanko.stamp import StaticStampStyle
from pyhanko_certvalidator.registry import SimpleCertificateStore
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from exports.identity import Identity, signing_obstacle
from exports.pdf.trust import as_asn1
from exports.pdf.typeface import draw_line, line_width
from models.rules.errors import BadInput
from models.rules.times import show_instant

# Left, bottom, right and top, in points from the page's lower left corner. 160 by 70 is ample.
Box = tuple[float, float, float, float]

FIELD_NAME = "Certification"
_INK, _MUTED, _RULE = HexColor("#1b2430"), HexColor("#525c69"), HexColor("#9aa4b1")
_PADDING = 7


def sign(
    pdf: bytes,
    identity: Identity,
    *,
    meaning: str,
    when: datetime,
    zone: tzinfo,
    box: Box,
    spare_fields: Mapping[str, Box] | None = None,
    page: int = 0,
) -> bytes:
    """Certify `pdf`. The only change allowed afterwards is signing one of the `spare_fields`, which
    are made now because adding a field later breaks the certification."""
    if obstacle := signing_obstacle(identity.certificate, when):
        raise BadInput(f"The certificate of “{identity.name}” {obstacle}.", "identity")
    if FIELD_NAME in (spare_fields or {}):
        raise ValueError(f"A spare field cannot be called {FIELD_NAME}.")
    writer = IncrementalPdfFileWriter(BytesIO(pdf))
    for name, place in {FIELD_NAME: box, **(spare_fields or {})}.items():
        left, bottom, right, top = map(round, place)
        spec = fields.SigFieldSpec(name, on_page=page, box=(left, bottom, right, top))
        fields.append_signature_field(writer, spec)
    metadata = PdfSignatureMetadata(
        field_name=FIELD_NAME,
        md_algorithm="sha256",
        reason=meaning,
        certify=True,
        docmdp_permissions=fields.MDPPerm.FILL_FORMS,
        subfilter=fields.SigSeedSubFilter.PADES,
    )
    style = StaticStampStyle(
        border_width=0,
        background=_DrawnPage(_stamp(identity, meaning, show_instant(when, zone), box)),
        background_layout=SimpleBoxLayoutRule(AxisAlignment.ALIGN_MIN, AxisAlignment.ALIGN_MIN),
    )
    signer = _DatedSigner(metadata, cms_signer(identity), stamp_style=style)
    signer.when = when.astimezone(zone)
    output = BytesIO()
    signer.sign_pdf(writer, existing_fields_only=True, output=output)
    return output.getvalue()


def cms_signer(identity: Identity) -> SimpleSigner:
    key = identity.key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
    chain = SimpleCertificateStore.from_certs(map(as_asn1, identity.chain))  # type: ignore[no-untyped-call]
    return SimpleSigner(as_asn1(identity.certificate), PrivateKeyInfo.load(key), chain)


class _DatedSigner(PdfSigner):
    """Records the time that the stamp shows, where pyHanko would read the clock again."""

    when: datetime

    def init_signing_session(self, pdf_out: BasePdfFileWriter, existing_fields_only: bool = False) -> PdfSigningSession:
        session = super().init_signing_session(pdf_out, existing_fields_only)
        session.system_time = self.when
        return session


class _DrawnPage(PdfContent):
    """A one-page PDF as a signature's appearance. pyHanko's own text stamps fail PDF/A."""

    def __init__(self, pdf: bytes) -> None:
        super().__init__()
        self._pdf = pdf

    def render(self) -> bytes:
        page = self._ensure_writer.import_page_as_xobject(PdfFileReader(BytesIO(self._pdf)))
        self.resources.xobject["/Stamp"] = page
        return b"/Stamp Do"


def _stamp(identity: Identity, meaning: str, time: str, box: Box) -> bytes:
    left, bottom, right, top = map(round, box)
    width, height = right - left, top - bottom
    lines = [
        (f"{meaning[:1].upper()}{meaning[1:]} · digitally signed", 7.5, False),
        (identity.name, 10.5, True),
        (time, 8.0, False),
        (f"Fingerprint {identity.fingerprint[:16]}…", 7.0, False),
    ]
    if identity.self_made:
        lines.append(("Signed with a self-made identity", 7.0, False))
    output = BytesIO()
    canvas = Canvas(output, pagesize=(width, height))
    canvas.setStrokeColor(_RULE)
    canvas.setLineWidth(0.6)
    canvas.roundRect(0.5, 0.5, width - 1, height - 1, 3)
    natural_height = sum(size * 1.35 for _, size, _ in lines)
    scale = min(1, (height - _PADDING) / natural_height)
    y = (height + natural_height * scale) / 2
    for text, size, bold in lines:
        # A long name is set smaller rather than cut short.
        fitted = size * min(scale, (width - 2 * _PADDING) / line_width(text, size, bold))
        canvas.setFillColor(_INK if bold else _MUTED)
        draw_line(canvas, _PADDING, y - size * scale, text, fitted, bold)
        y -= size * scale * 1.35
    canvas.save()
    return output.getvalue()
