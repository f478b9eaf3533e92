"""The one place that chooses between a file and a server. The server's driver is loaded only for an address."""

from collections.abc import Callable
from pathlib import Path

from models.rules.address import Address
from models.rules.errors import BadInput
from models.rules.language import tr
from models.store.cipher import Key, new_key
from models.store.database import Database
from models.store.store import Store


def open_store(place: Path | Address, secret: str | Key | None = None) -> Database:
    if isinstance(place, Address):
        from models.store.server.postgres import Server

        return Server.open(place)
    return Store.open(place, secret)


def create(
    place: Path | Address, fill: Callable[[Database], None], *, replace: bool = False, passphrase: str = ""
) -> Key | None:
    """Returns the key of an encrypted file."""
    if not isinstance(place, Address):
        Store.create(place, fill, replace=replace, key=(key := new_key(passphrase)))
        return key
    if passphrase:
        raise BadInput(tr("Only a file can have a passphrase. A shared workspace has logins instead."), "passphrase")
    from models.store.server.postgres import Server

    Server.create(place, fill)
    return None
