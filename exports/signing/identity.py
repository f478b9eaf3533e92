"""Signing identities: a private key with its certificate, made here or issued by an authority."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Protocol

from asn1crypto import x509 as asn1
from asn1crypto.pkcs12 import Pfx
from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, pkcs12

from exports.files import write_whole
from models.rules.common.errors import BadInput, UnusableFile
from models.rules.common.language import tr, tr_later
from models.rules.common.scope import printable
from models.rules.common.times import show_day

_LIFETIME = timedelta(days=3653)
# The signer's and the verifier's clocks may differ.
_CLOCK_ALLOWANCE = timedelta(days=1)
_NAME_BYTES = 64
_KDF_ROUNDS = 600_000
_LARGEST_FILE = 4 * 1024 * 1024
_CURVES = ("secp256r1", "secp384r1", "secp521r1")
_PURPOSE = x509.oid.ExtendedKeyUsageOID
_OTHER_PURPOSES = {
    _PURPOSE.SERVER_AUTH: tr_later("a web server"),
    _PURPOSE.TIME_STAMPING: tr_later("timestamps"),
    _PURPOSE.OCSP_SIGNING: tr_later("revocation data"),
}


class ExternalKey(Protocol):
    """A key that signs without ever leaving its device."""

    def sign(self, data: bytes) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Identity:
    key: rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey | ExternalKey = field(repr=False)
    certificate: x509.Certificate
    chain: tuple[x509.Certificate, ...] = ()

    @property
    def name(self) -> str:
        return name_of(self.certificate)

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.certificate)

    @property
    def self_made(self) -> bool:
        return is_self_made(self.certificate)

    @property
    def certificate_pem(self) -> bytes:
        return self.certificate.public_bytes(Encoding.PEM)


def name_of(certificate: x509.Certificate) -> str:
    names = certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
    name = str(names[-1].value) if names else certificate.subject.rfc4514_string()
    return printable(name)


def fingerprint_of(certificate: x509.Certificate) -> str:
    return certificate.fingerprint(hashes.SHA256()).hex()


def is_self_made(certificate: x509.Certificate) -> bool:
    """Nobody but its holder vouches for the name."""
    return _issued(certificate, certificate)


def is_authority(certificate: x509.Certificate) -> bool:
    """Whether trusting it extends to what it issued. The CA flag is not enough, since OpenSSL sets
    that on every self-made certificate."""
    usage = _key_usage(certificate)
    is_ca = any(isinstance(e.value, x509.BasicConstraints) and e.value.ca for e in certificate.extensions)
    return is_ca and usage is not None and usage.key_cert_sign


def _key_usage(certificate: x509.Certificate) -> x509.KeyUsage | None:
    return next((e.value for e in certificate.extensions if isinstance(e.value, x509.KeyUsage)), None)


def purposes_of(certificate: x509.Certificate) -> set[x509.ObjectIdentifier]:
    return {each for e in certificate.extensions if isinstance(e.value, x509.ExtendedKeyUsage) for each in e.value}


def as_asn1(certificate: x509.Certificate) -> asn1.Certificate:
    return asn1.Certificate.load(certificate.public_bytes(Encoding.DER))


def chain_of(certificate: x509.Certificate, known: Sequence[x509.Certificate]) -> tuple[x509.Certificate, ...]:
    """Its issuer, that one's issuer and so on, as far as they are among `known`."""
    chain = [certificate]
    while not is_self_made(chain[-1]):
        issuers = [each for each in known if each not in chain and _issued(each, chain[-1])]
        if not issuers:
            break
        # A renewed authority has two certificates for one key.
        chain.append(max(issuers, key=lambda each: each.not_valid_after_utc))
    return tuple(chain[1:])


def _issued(issuer: x509.Certificate, certificate: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(issuer)
    except InvalidSignature:
        return False
    except (ValueError, TypeError, UnsupportedAlgorithm):
        return issuer.subject == certificate.issuer
    return True


def signing_obstacle(certificate: x509.Certificate, when: datetime) -> str | None:
    """Why the certificate is not good for a signature at that time, worded to follow "the certificate"."""
    if when > certificate.not_valid_after_utc:
        return tr("expired on {expiry}", expiry=show_day(certificate.not_valid_after_utc))
    if when < certificate.not_valid_before_utc:
        return tr("is not valid before {day}", day=show_day(certificate.not_valid_before_utc))
    usage = _key_usage(certificate)
    if usage and not (usage.digital_signature or usage.content_commitment):
        return tr("is not meant for signing documents")
    if is_authority(certificate):
        return tr("belongs to a certificate authority and is not meant for signing documents")
    purposes = purposes_of(certificate) - {_PURPOSE.CLIENT_AUTH}
    if purposes and purposes <= _OTHER_PURPOSES.keys():
        purpose = tr(min(_OTHER_PURPOSES[each] for each in purposes))
        return tr("is meant for {purpose}, not for signing documents", purpose=purpose)
    key = certificate.public_key()
    strong_rsa = isinstance(key, rsa.RSAPublicKey) and key.key_size >= 2048
    if not (strong_rsa or (isinstance(key, ec.EllipticCurvePublicKey) and key.curve.name in _CURVES)):
        return tr("has an unsuitable key: PDF readers need RSA of 2048 bits or more, or ECDSA P-256 to P-521")
    return None


def throwaway_identity(name: str, *, now: datetime | None = None) -> Identity:
    """A self-made identity whose key is never written anywhere."""
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _checked_name(name))])
    now = now or datetime.now(UTC)
    key = rsa.generate_private_key(public_exponent=65537, key_size=3072)
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=True,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=False,
        crl_sign=False,
        encipher_only=False,
        decipher_only=False,
    )
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_ALLOWANCE)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
    )
    return Identity(key, certificate)


def _checked_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise BadInput(tr("Give the name that signatures should show."), "name")
    if not name.isprintable():
        raise BadInput(tr("The name contains a character that cannot be printed."), "name")
    if len(name.encode()) > _NAME_BYTES:
        raise BadInput(
            tr(
                "The name is too long for a certificate, which holds {most} plain letters. An accented letter"
                " counts as two, and a Chinese character as three.",
                most=_NAME_BYTES,
            ),
            "name",
        )
    return name


def new_identity(name: str, key_path: Path, cert_path: Path, passphrase: str) -> Identity:
    """Make a self-made identity: the key file to keep, and the certificate to give to verifiers."""
    if not passphrase.strip():
        raise BadInput(tr("Give a passphrase. It is all that protects the key file."), "passphrase")
    secret = _passphrase_bytes(passphrase)
    if os.path.realpath(key_path) == os.path.realpath(cert_path):
        raise BadInput(tr("The key and the certificate need two different files."), "cert")
    for path in (key_path, cert_path):
        if os.path.lexists(path):
            raise UnusableFile(tr("{path} already exists and is left as it is. Choose another name.", path=path))
    identity = throwaway_identity(name)
    encryption = (
        PrivateFormat.PKCS12.encryption_builder()
        .kdf_rounds(_KDF_ROUNDS)
        .key_cert_algorithm(pkcs12.PBES.PBESv2SHA256AndAES256CBC)
        .hmac_hash(hashes.SHA256())
        .build(secret)
    )
    assert isinstance(identity.key, rsa.RSAPrivateKey)
    sealed = pkcs12.serialize_key_and_certificates(None, identity.key, identity.certificate, None, encryption)
    write_whole(key_path, sealed, private=True)
    try:
        write_whole(cert_path, identity.certificate_pem)
    except BaseException:
        key_path.unlink(missing_ok=True)
        raise
    return identity


def _passphrase_bytes(passphrase: str) -> bytes:
    if any(char == "\0" or unicodedata.category(char) == "Cs" for char in passphrase):
        raise BadInput(tr("The passphrase contains a character that cannot be used."), "passphrase")
    return passphrase.encode()


def load_identity(path: Path, passphrase: str) -> Identity:
    """Open a PKCS#12 file. A wrong passphrase is BadInput, so that a form can ask again."""
    data = _read(path, tr_later("{path} is not a key file: it is far too large."))
    if not _is_key_file(data):
        problem = tr("{path} is not a key file (.p12 or .pfx), or is damaged.", path=path)
        hint = tr("It holds a certificate, which can verify but not sign.")
        raise UnusableFile(f"{problem} {hint}" if _certificates_in(data) else problem)
    try:
        key, certificate, chain = pkcs12.load_key_and_certificates(data, _passphrase_bytes(passphrase) or None)
    except ValueError:
        raise BadInput(tr("The passphrase for {path} is wrong.", path=path), "passphrase") from None
    except UnsupportedAlgorithm:
        raise UnusableFile(tr("{path} uses an algorithm that is not supported. Export it anew.", path=path)) from None
    if key is None:
        raise UnusableFile(tr("{path} holds no private key. Export it again, with the key included.", path=path))
    if certificate is None:
        raise UnusableFile(tr("{path} holds a key but no certificate for it.", path=path))
    obstacle = signing_obstacle(certificate, datetime.now(UTC))
    if obstacle or not isinstance(key, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey):
        raise UnusableFile(tr("The certificate in {path} {obstacle}.", path=path, obstacle=obstacle))
    return Identity(key, certificate, tuple(chain))


def _is_key_file(data: bytes) -> bool:
    # Decrypting fails alike for a wrong passphrase and a wrong file, so the envelope is read first.
    try:
        return bool(Pfx.load(data).native["version"] == "v3")
    except (ValueError, TypeError, KeyError):
        return False


def read_certificates(path: Path) -> list[x509.Certificate]:
    """Every certificate in a PEM file, or the one in a DER file."""
    certificates = _certificates_in(_read(path, tr_later("{path} is not a certificate: it is far too large.")))
    if not certificates:
        raise UnusableFile(tr("{path} is not a certificate (.pem, .crt or .cer), or is damaged.", path=path))
    return certificates


def _certificates_in(data: bytes) -> list[x509.Certificate]:
    try:
        if b"-----BEGIN" in data:
            return x509.load_pem_x509_certificates(data)
        return [x509.load_der_x509_certificate(data)]
    except (ValueError, x509.InvalidVersion):
        return []


def _read(path: Path, too_large: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise UnusableFile(tr("Cannot read {path}: {strerror}.", path=path, strerror=error.strerror or error)) from None
    if len(data) > _LARGEST_FILE:
        raise UnusableFile(tr(too_large, path=path))
    return data
