"""Scopes, and how names compare."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from models.rules.errors import BadInput

ALL = "*"
QUARANTINE = ""
"""Where records without a tenant wait. No tenant can have this id."""
MAX_NAME = 200

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def fold(text: str) -> str:
    """The form in which resources, actions, policy ids and issuers compare."""
    return unicodedata.normalize("NFC", clean(text).casefold())


def storable(text: str, field: str) -> str:
    if _SURROGATE.search(text):
        raise BadInput("The text holds bytes that are not characters. Check its encoding.", field)
    return text


def checked_name(text: str, field: str) -> str:
    """Two names that look alike must be alike, so characters that cannot be seen are refused."""
    name = clean(storable(text, field))
    label = field.replace("_", " ")
    if not name:
        raise BadInput(f"The {label} is missing.", field)
    if hidden := _INVISIBLE.search(name):
        raise BadInput(f"The {label} holds the invisible character U+{ord(hidden[0]):04X}. Retype it.", field)
    if len(name) > MAX_NAME:
        raise BadInput(f"The {label} is longer than {MAX_NAME} characters.", field)
    return name


def checked_pattern(text: str, field: str) -> str:
    pattern = checked_name(clean(text) or ALL, field)
    if ALL in pattern[:-1]:
        raise BadInput(f"“{pattern}”: a * can only stand alone or at the end, as in payment.*", field)
    if "|" in pattern:
        raise BadInput(f"“{pattern}” is a list, but an entry has one {field}, or a pattern with *.", field)
    return pattern


def checked_concrete(text: str, field: str) -> str:
    name = checked_name(text, field)
    if ALL in name:
        raise BadInput(f"Name one {field}; “{name}” stands for many.", field)
    return name


def checked_tenant(text: str, known: Collection[str], pattern: str = "") -> str:
    tenant = checked_concrete(text, "tenant")
    if tenant in known:
        return tenant
    if "|" in tenant:
        raise BadInput(f"“{tenant}” is a list. Name one tenant.", "tenant")
    folded = fold(tenant)
    for other in known:
        if fold(other) == folded:
            raise BadInput(f"Tenant “{tenant}” differs only by case from the known tenant “{other}”.", "tenant")
    if pattern and not re.fullmatch(pattern, tenant):
        raise BadInput(f"Tenant “{tenant}” does not fit this workspace's pattern {pattern}", "tenant")
    return tenant


def pattern_covers(outer: str, inner: str) -> bool:
    """Both are folded. `inner` may itself be a pattern."""
    return inner.startswith(outer[:-1]) if outer.endswith(ALL) else outer == inner


@dataclass(frozen=True, slots=True)
class Scope:
    tenant: str
    resource: str = field(default=ALL, compare=False)
    action: str = field(default=ALL, compare=False)
    resource_key: str = field(init=False, repr=False)
    action_key: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "resource_key", fold(self.resource))
        object.__setattr__(self, "action_key", fold(self.action))

    def __str__(self) -> str:
        return f"{self.tenant} / {self.resource} / {self.action}"

    def covers(self, other: "Scope") -> bool:
        return (
            self.tenant in (ALL, other.tenant)
            and pattern_covers(self.resource_key, other.resource_key)
            and pattern_covers(self.action_key, other.action_key)
        )

    def overlaps(self, other: "Scope") -> bool:
        return (
            (self.tenant == other.tenant or ALL in (self.tenant, other.tenant))
            and _patterns_overlap(self.resource_key, other.resource_key)
            and _patterns_overlap(self.action_key, other.action_key)
        )

    def within(self, other: "Scope") -> "Scope":
        """What two overlapping scopes have in common."""
        return Scope(
            other.tenant if self.tenant == ALL else self.tenant,
            other.resource if pattern_covers(self.resource_key, other.resource_key) else self.resource,
            other.action if pattern_covers(self.action_key, other.action_key) else self.action,
        )


def _patterns_overlap(one: str, other: str) -> bool:
    return pattern_covers(one, other) or pattern_covers(other, one)
