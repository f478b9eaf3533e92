"""Whether the certificates that a verifier gave vouch for a signer. Nothing else is consulted."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from asn1crypto import x509 as asn1
from cryptography.hazmat.primitives.serialization import Encoding
from cryptography.x509 import Certificate
from pyhanko_certvalidator import CertificateValidator, ValidationContext
from pyhanko_certvalidator.errors import ExpiredError, PathError, ValidationError

from exports.identity import fingerprint_of, is_authority, is_self_made, name_of, signing_obstacle
from models.rules.times import show_day


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    detail: str


def as_asn1(certificate: Certificate) -> asn1.Certificate:
    return asn1.Certificate.load(certificate.public_bytes(Encoding.DER))


def judge_signer(
    certificate: Certificate,
    embedded: Sequence[asn1.Certificate],
    claimed_time: datetime | None,
    trusted: Sequence[Certificate],
    now: datetime,
) -> Verdict:
    """`embedded` are the other certificates in the signature: they can link a chain, never end one."""
    who = f"“{name_of(certificate)}”" + (" (a self-made identity)" if is_self_made(certificate) else "")
    if certificate in trusted:
        verdict = Verdict(True, f"Signed by {who}, whose certificate you gave as trusted.")
        if now > certificate.not_valid_after_utc:
            expiry = show_day(certificate.not_valid_after_utc)
            verdict = Verdict(True, f"{verdict.detail} It expired on {expiry}, after the stated time of signing.")
    else:
        verdict = _judge_chain(who, certificate, embedded, trusted, now)
    if verdict.passed and (obstacle := signing_obstacle(certificate, claimed_time or now)):
        return Verdict(False, f"The certificate of {who} was not good for this signature: it {obstacle}.")
    return verdict


def _judge_chain(
    who: str,
    certificate: Certificate,
    embedded: Sequence[asn1.Certificate],
    trusted: Sequence[Certificate],
    now: datetime,
) -> Verdict:
    reason = "it is none of the trusted certificates, and no trusted authority issued it"
    if not trusted:
        reason = "no trusted certificate was given"
    if authorities := [as_asn1(given) for given in trusted if is_authority(given)]:
        # Judged now and not at the stated time of signing, which the holder of an expired key can choose.
        context = ValidationContext(trust_roots=authorities, moment=now, allow_fetching=False)
        validator = CertificateValidator(as_asn1(certificate), embedded, context)
        try:
            path = asyncio.run(validator.async_validate_path())
        except ExpiredError:
            reason = "it or its issuer's certificate has expired, so it can only be trusted directly"
        except (PathError, ValidationError):
            pass
        else:
            anchor = path.trust_anchor.authority.name
            authority = anchor.native.get("common_name") or anchor.human_friendly
            return Verdict(
                True,
                f"Signed by {who}, vouched for by “{authority}”, which you gave as trusted. "
                "Revocation was not checked.",
            )
    return Verdict(
        False,
        f"The certificate of {who} is not trusted: {reason}. Get the certificate from the signer by "
        f"another route; its fingerprint must be {fingerprint_of(certificate)}.",
    )
