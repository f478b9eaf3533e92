"""A keyring in memory, since a test must not touch the user's."""

import keyring
from keyring.backend import KeyringBackend


def install(monkeypatch):
    held = {}

    class InMemory(KeyringBackend):
        viable, priority = False, 1

        def get_password(self, service, account):
            return held.get(account)

        def set_password(self, service, account, secret):
            held[account] = secret

        def delete_password(self, service, account):
            del held[account]

    monkeypatch.setattr(keyring, "get_keyring", InMemory)
    return held
