"""The certificates that the person at this computer has chosen to trust."""

from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding

from exports.files import write_whole
from exports.identity import read_certificates
from models.rules.errors import UnusableFile
from models.workspace.person import settings_folder


def trust_folder() -> Path:
    return settings_folder() / "trusted"


def fingerprint_of(certificate: x509.Certificate) -> str:
    return certificate.fingerprint(SHA256()).hex()


def trusted_certificates() -> list[x509.Certificate]:
    return [each for path in sorted(trust_folder().glob("*.pem")) for each in read_certificates(path)]


def trust(certificates: list[x509.Certificate]) -> None:
    try:
        trust_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnusableFile(f"{trust_folder()} cannot be made: {error.strerror}.") from error
    for certificate in certificates:
        write_whole(trust_folder() / f"{fingerprint_of(certificate)}.pem", certificate.public_bytes(Encoding.PEM))


def distrust(fingerprint: str) -> None:
    (trust_folder() / f"{fingerprint}.pem").unlink(missing_ok=True)
