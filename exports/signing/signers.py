"""Who made each signature of a file and when, as far as the verifier's trust reaches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from asn1crypto import x509 as asn1
from cryptography import x509
from pyhanko.sign.validation import EmbeddedPdfSignature
from pyhanko.sign.validation.dss import DocumentSecurityStore

from exports.signing.identity import chain_of, fingerprint_of, is_self_made, name_of
from exports.signing.revocation import ValidationData
from exports.signing.timestamps import Timestamp, read_timestamp
from exports.signing.trust import Trusted, Verdict, judge_signer, trusted_among, trusts_timestamps_of
from models.rules.common.language import tr
from models.rules.common.scope import printable

_TIMESTAMP = "signature_time_stamp_token"


@dataclass(frozen=True, slots=True)
class Stamped:
    time: datetime
    authority: str
    fingerprint: str
    trusted: bool


@dataclass(frozen=True, slots=True)
class Signer:
    name: str
    fingerprint: str
    self_made: bool
    claimed_time: datetime | None
    """By the signer's own clock."""
    meaning: str
    """As the signer's program put it."""
    box: str = ""
    """The name of the signature field, which the first signer fixed."""
    trusted: bool = False
    timestamp: Stamped | None = None
    time_problem: str = ""
    """Why a timestamp that the signature carries is void, worded to follow "the timestamp"."""
    issuers: Sequence[tuple[str, str]] = field(default=(), repr=False)
    """Name and fingerprint of each certificate above the signer's, as far as the file holds them."""


def signer_of(signature: EmbeddedPdfSignature) -> Signer:
    certificate = x509.load_der_x509_certificate(signature.signer_cert.dump())
    time = signature.self_reported_timestamp
    if time is not None:
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    meaning, box = _plain(signature.sig_object.get("/Reason")), _plain(signature.field_name)
    return Signer(name_of(certificate), fingerprint_of(certificate), is_self_made(certificate), time, meaning, box)


def judged_signers(
    signatures: Sequence[EmbeddedPdfSignature], trusted: Sequence[Trusted], now: datetime
) -> tuple[tuple[Signer, ...], list[Verdict]]:
    """Of signatures that are intact."""
    stored = _validation_data(signatures[0])
    judged = [_judged(signature, stored, trusted, now) for signature in signatures]
    return tuple(signer for signer, _ in judged), [verdict for _, verdict in judged]


def _judged(
    signature: EmbeddedPdfSignature, stored: ValidationData, given: Sequence[Trusted], now: datetime
) -> tuple[Signer, Verdict]:
    signer, certificate = signer_of(signature), x509.load_der_x509_certificate(signature.signer_cert.dump())
    stamp, problem = _timestamp(signature)
    embedded = (
        certificate,
        *_loaded(signature.other_embedded_certs),
        *stored.certificates,
        *((stamp.certificate, *stamp.others) if stamp else ()),
    )
    data, trusted = replace(stored, certificates=embedded), trusted_among(given, embedded)
    stamped = None
    if stamp:
        believed = stamp.certificate != certificate and trusts_timestamps_of(stamp.certificate, data, trusted, now)
        stamped = Stamped(stamp.time, name_of(stamp.certificate), fingerprint_of(stamp.certificate), believed)
    proven = stamped.time if stamped and stamped.trusted else None
    verdict = judge_signer(certificate, data, trusted, claimed_time=signer.claimed_time, proven_time=proven, now=now)
    issuers = tuple((name_of(each), fingerprint_of(each)) for each in chain_of(certificate, embedded))
    return replace(signer, trusted=verdict.passed, timestamp=stamped, time_problem=problem, issuers=issuers), verdict


def _timestamp(signature: EmbeddedPdfSignature) -> tuple[Timestamp | None, str]:
    attributes = signature.signer_info["unsigned_attrs"] or ()
    tokens = [token for each in attributes if each["type"].native == _TIMESTAMP for token in each["values"]]
    if not tokens:
        return None, ""
    try:
        stamp = read_timestamp(tokens[0])
    except ValueError as error:
        return None, str(error)
    if not stamp.is_of(signature.signer_info["signature"].native):
        return None, tr("belongs to another signature")
    return stamp, ""


def _validation_data(signature: EmbeddedPdfSignature) -> ValidationData:
    """Whoever added it: each part is signed by its issuer, and counts only on a path to a trusted authority."""
    try:
        store = DocumentSecurityStore.read_dss(signature.reader)
        context = store.as_validation_context({"trust_roots": []})
        return ValidationData(_loaded(store.load_certs()), tuple(context.crls), tuple(context.ocsps))
    except Exception:
        # There is none, or it is damaged. Either way the verdict says that revocation was not checked.
        return ValidationData()


def _loaded(certificates: Iterable[asn1.Certificate]) -> tuple[x509.Certificate, ...]:
    return tuple(x509.load_der_x509_certificate(each.dump()) for each in certificates)


def _plain(text: object) -> str:
    return printable(text) if isinstance(text, str) else ""
