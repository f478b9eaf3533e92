"""The only connections that signing makes: to addresses that the signer gave, and to none that they refer to."""

import urllib.error
import urllib.request
from http.client import HTTPException
from urllib.parse import urlsplit

from models.rules.common.errors import BadInput, InforceError
from models.rules.common.language import tr
from models.rules.common.scope import printable

TIMEOUT = 20.0
_LARGEST_ANSWER = 32 * 1024 * 1024
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class AuthorityFailed(InforceError):
    """A timestamp or revocation data was asked for and cannot be had. Nothing weaker is signed instead."""

    def __init__(self, problem: str) -> None:
        super().__init__(tr("{problem} Nothing was signed.", problem=printable(problem)))


def is_address(text: str) -> bool:
    return "://" in text


def checked_address(text: str, field: str) -> str:
    address = text.strip()
    if "@" in address.partition("://")[2].partition("/")[0]:
        raise BadInput(tr("An address must not hold a user name or password."), field)
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not address.isascii() or not address.isprintable() or " " in address:
        raise BadInput(
            tr("“{address}” is not an address that starts with http:// or https://.", address=address[:200]), field
        )
    return address


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def fetch(who: str, address: str, question: bytes | None = None, media_type: str = "") -> bytes:
    """`who` names the other side in a message."""
    request = urllib.request.Request(address, question, {"Content-Type": media_type} if question else {})
    proxies = urllib.request.ProxyHandler({} if urlsplit(address).hostname in _THIS_COMPUTER else None)
    try:
        with urllib.request.build_opener(proxies, _NoRedirects).open(request, timeout=TIMEOUT) as response:
            answer: bytes = response.read(_LARGEST_ANSWER + 1)
    except urllib.error.HTTPError as error:
        with error:
            elsewhere = error.headers.get("location")
        if elsewhere:
            raise AuthorityFailed(
                tr(
                    "{who} at {address} refers to {elsewhere}. Give that address instead, if you trust it.",
                    who=who,
                    address=address,
                    elsewhere=elsewhere[:200],
                )
            ) from None
        raise AuthorityFailed(
            tr("{who} at {address} answered with HTTP error {code}.", who=who, address=address, code=error.code)
        ) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) or error
        words = str(getattr(cause, "strerror", None) or cause)[:200]
        raise AuthorityFailed(
            tr("{who} at {address} cannot be reached: {cause}.", who=who, address=address, cause=words)
        ) from None
    if len(answer) > _LARGEST_ANSWER:
        raise AuthorityFailed(
            tr(
                "{who} at {address} sent more than {limit} MB.",
                who=who,
                address=address,
                limit=_LARGEST_ANSWER >> 20,
            )
        )
    return answer
