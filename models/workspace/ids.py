"""Ids that people read aloud and type."""

import secrets

# No 0, 1, I, L, O or U. Random, because a running number would tell one tenant how busy the others are.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


def new_id(prefix: str, groups: int = 2) -> str:
    return "-".join([prefix, *("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(groups))])
