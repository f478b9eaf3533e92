"""Records that their store marks as deleted, replaced, archived or expired, whatever it calls that."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from imports.formats.dates import is_nothing
from imports.formats.values import fold_heading, yes_or_no
from models.rules.memory.importing import assumptions

# English: names and words that are looked for.
MARKS: Mapping[str, tuple[str, ...]] = {
    "state": ("status", "lifecycle_state", "lifecycle", "memory_state", "Zustand"),
    "replaced_by": ("superseded_by", "replaced_by_id", "superseded_by_id", "merged_into", "ersetzt durch"),
    "replaced": ("is_replaced", "superseded", "is_superseded", "forgotten", "is_forgotten", "invalidated", "removed"),
    "archived": ("is_archived", "expired", "is_expired"),
    "active": ("is_active", "is_latest", "is_current", "is_valid"),
    "archived_at": ("expired_at",),
}
"""The fields that say how a record stands in its store, with their other names."""
# English: words that are looked for.
_GONE = "deleted softdeleted removed revoked forgotten invalid invalidated replaced superseded merged obsolete outdated"
_GONE_WORDS = frozenset((*_GONE.split(), "retracted", "geloescht", "ersetzt", "widerrufen", "ungueltig", "veraltet"))
# English: likewise.
_ENDED = "archived expired paused inactive disabled deprecated retired archiviert abgelaufen inaktiv"
_ENDED_WORDS = frozenset(_ENDED.split())


def settle_state(values: dict[str, Any], notes: list[str]) -> None:
    """Turns the marks into a revocation, which is for good, or into an expiry, which a later export can lift."""
    if values.keys().isdisjoint(MARKS):
        return
    marks = {name: values.pop(name) for name in MARKS if name in values}
    state, successor = fold_heading(marks.get("state", "")), marks.get("replaced_by", "")
    is_replaced = not is_nothing(successor) and yes_or_no(successor) is not False and successor != values["id"]
    if state in _GONE_WORDS or is_replaced or yes_or_no(marks.get("replaced", "")):
        values["revoked"] = True
        return
    is_off = bool(marks.get("active")) and yes_or_no(marks["active"]) is False
    is_ended = state in _ENDED_WORDS or is_off or yes_or_no(marks.get("archived", ""))
    # A record that was restored may keep the time at which it was archived.
    if is_ended or (marks.get("archived_at") and not (state or "archived" in marks)):
        ended: datetime | None = marks.get("archived_at") or values.get("updated_at") or values.get("created_at")
        if ended:
            values["expires_at"] = min(ended, values.get("expires_at") or ended)
            notes.append(assumptions.MARKED_AS_ENDED)
        elif not (state == "expired" and values.get("expires_at")):
            values["revoked"] = True
