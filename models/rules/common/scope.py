"""Scopes, and how names compare."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from models.rules.common.errors import BadInput
from models.rules.common.field_words import field_words
from models.rules.common.language import tr

ALL = "*"
QUARANTINE = ""
"""Where records without a tenant wait. No tenant can have this id."""
MAX_NAME = 200

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def printable(text: str) -> str:
    """On one line, so that a stranger's text cannot write lines or escape codes into a report."""
    return "".join(char if char.isprintable() else " " for char in text)


def fold_name(text: str) -> str:
    """The form in which resources, actions, policy ids and issuers compare."""
    return text.strip().lower() if text.isascii() else unicodedata.normalize("NFC", clean(text).casefold())


def require_storable(text: str, field: str) -> str:
    if not text.isascii() and _SURROGATE.search(text):
        raise BadInput(tr("The text holds bytes that are not characters. Check its encoding."), field)
    return text


def checked_name(text: str, field: str) -> str:
    """Two names that look alike must be alike, so characters that cannot be seen are refused."""
    name = clean(require_storable(text, field))
    if not name:
        raise BadInput(tr("The {label} is missing.", label=field_words(field)), field)
    if hidden := _INVISIBLE.search(name):
        raise BadInput(
            tr(
                "The {label} holds the invisible character U+{code:04X}. Retype it.",
                label=field_words(field),
                code=ord(hidden[0]),
            ),
            field,
        )
    if len(name) > MAX_NAME:
        raise BadInput(
            tr("The {label} is longer than {limit} characters.", label=field_words(field), limit=MAX_NAME), field
        )
    return name


def checked_pattern(text: str, field: str) -> str:
    pattern = checked_name(clean(text) or ALL, field)
    if ALL in pattern[:-1]:
        raise BadInput(
            tr("“{pattern}”: a * can only stand alone or at the end, as in payment.*", pattern=pattern), field
        )
    if "|" in pattern:
        raise BadInput(
            tr(
                "“{pattern}” is a list, but an entry has one {field}, or a pattern with *.",
                pattern=pattern,
                field=field_words(field),
            ),
            field,
        )
    return pattern


def checked_concrete(text: str, field: str) -> str:
    name = checked_name(text, field)
    if ALL in name:
        raise BadInput(tr("Name one {field}; “{name}” stands for many.", field=field_words(field), name=name), field)
    return name


@lru_cache(maxsize=20_000)
def _without_stray_marks(name: str) -> str:
    """Without marks at its ends, and with every kind of dash or gap inside as one."""
    marked = (
        " " if unicodedata.category(c)[0] in "PZ" or c in "`\ufffd" else c
        for c in unicodedata.normalize("NFKC", name).casefold()
    )
    return "-".join("".join(marked).split())


def checked_tenant(text: str, known: Collection[str], pattern: str = "") -> str:
    """A tenant's id, refused where it is a slip for a known one, since its rows would vanish from that tenant."""
    tenant = checked_concrete(text, "tenant")
    if tenant in known:
        return tenant
    if "|" in tenant:
        raise BadInput(tr("“{tenant}” is a list. Name one tenant.", tenant=tenant), "tenant")
    folded = fold_name(tenant)
    for other in known:
        if fold_name(other) == folded:
            raise BadInput(
                tr(
                    "Tenant “{tenant}” differs only by case from the known tenant “{other}”.",
                    tenant=tenant,
                    other=other,
                ),
                "tenant",
            )
    for other in known:
        if _without_stray_marks(other) == _without_stray_marks(tenant) != "":
            raise BadInput(
                tr(
                    "Tenant “{tenant}” differs from the known tenant “{other}” only by a stray mark or the form of its"
                    " letters.",
                    tenant=tenant,
                    other=other,
                ),
                "tenant",
            )
    if pattern and not re.fullmatch(pattern, tenant):
        raise BadInput(
            tr("Tenant “{tenant}” does not fit this workspace's pattern {pattern}", tenant=tenant, pattern=pattern),
            "tenant",
        )
    return tenant


def without_tenants(text: str, tenants: Iterable[str]) -> str:
    """A file's name as one tenant may see it, where it also fed these others."""
    for tenant in sorted(filter(None, tenants), key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(tenant)}(?![^\W_])", "…", text, flags=re.IGNORECASE)
    return text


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
        object.__setattr__(self, "resource_key", fold_name(self.resource))
        object.__setattr__(self, "action_key", fold_name(self.action))

    def __str__(self) -> str:
        return f"{self.tenant} / {self.resource} / {self.action}"

    @property
    def key(self) -> tuple[str, str, str]:
        """Equal for equal scopes, and much quicker to look up."""
        return self.tenant, self.resource_key, self.action_key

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


class _Names:
    """Folded names and patterns."""

    def __init__(self, names: Iterable[str]) -> None:
        self._all = set(names)
        self._sorted = sorted(self._all)
        self._prefix_lengths = {len(name) - 1 for name in self._all if name.endswith(ALL)}

    def overlapping(self, name: str) -> set[str]:
        found = {name, *(name[:length] + ALL for length in self._prefix_lengths)} & self._all
        if name.endswith(ALL):
            prefix = name[:-1]
            place = bisect_left(self._sorted, prefix)
            while place < len(self._sorted) and self._sorted[place].startswith(prefix):
                found.add(self._sorted[place])
                place += 1
        return found


class ScopeIndex:
    """Finds the pairs of resource and action that overlap a scope, without visiting the others."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        actions: dict[str, list[str]] = defaultdict(list)
        resources: dict[str, list[str]] = defaultdict(list)
        for resource, action in pairs:
            actions[resource].append(action)
            resources[action].append(resource)
        self._resources, self._actions = _Names(actions), _Names(resources)
        self._actions_of, self._resources_of = _NamesBy(actions), _NamesBy(resources)

    def overlapping(self, scope: Scope) -> Iterator[tuple[str, str]]:
        resource, action = scope.resource_key, scope.action_key
        # The narrower half goes first.
        if (not resource.endswith(ALL), len(resource)) >= (not action.endswith(ALL), len(action)):
            for each in self._resources.overlapping(resource):
                yield from ((each, other) for other in self._actions_of[each].overlapping(action))
        else:
            for each in self._actions.overlapping(action):
                yield from ((other, each) for other in self._resources_of[each].overlapping(resource))


class _NamesBy(dict[str, _Names]):
    """Built on first use, since one question needs few. Threads that race build equal values."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._lists = lists

    def __missing__(self, key: str) -> _Names:
        return self.setdefault(key, _Names(self._lists[key]))
