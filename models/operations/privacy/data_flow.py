"""A tenant's data-flow map: reading it, and adding, editing and retiring a place."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import tzinfo

from sqlalchemy import RowMapping

from models.operations.files.backup_log import Backup, backups_in
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.privacy.data_flow import (
    EXPORT,
    ORIGINS,
    WORKSPACE,
    Key,
    Origin,
    Place,
    body_of,
    checked_place,
    copies_among,
    find_place,
    fold_places,
    origin_from,
)
from models.rules.privacy.data_flow_review import ReviewedMap, review_places
from models.store.ledger import Writer
from models.store.tables import RECEIPTS
from models.workspace import receipts
from models.workspace.ids import new_id
from models.workspace.view import View
from models.workspace.workspace import Tenant

PLACE = "place"


def origins_in(view: View) -> Iterator[tuple[RowMapping, Origin]]:
    """The receipts by which places add themselves, oldest first. One may list many numbers, so they come singly."""
    for entry in dict.fromkeys(row["entry"] for row in view.own.rows(RECEIPTS, ("kind",), kind=list(ORIGINS))):
        for row in view.own.rows(RECEIPTS, entry=entry):
            if row["kind"] in ORIGINS and row["body"] is not None:
                first, _, body = receipts.as_first_stated(row)
                yield row, origin_from(row["kind"], first, body)


def places_in(view: View) -> list[Place]:
    """Every place on the map, including retired ones and the workspace itself."""
    stated = ((each.entry, each.body) for each in receipts.read(view, PLACE))
    return fold_places((origin for _, origin in origins_in(view)), stated)


def list_places(tenant: Tenant) -> list[Place]:
    with tenant.view() as view:
        return places_in(view)


def review_map(tenant: Tenant) -> list[ReviewedMap]:
    return review_places(list_places(tenant))


def copies_of(view: View, sources: set[str], items: Collection[Key]) -> list[Place]:
    """The outside places that may hold these items, which came from these sources. Any backup may."""
    backups = (backup_place(each, view.zone) for each in backups_in(view.shared))
    return [*copies_among(places_in(view), sources, items), *backups]


def backup_place(backup: Backup, zone: tzinfo) -> Place:
    """A backup as a case lists it. The name is stored there, so it has no words."""
    return Place(backup.id, f"{backup.id}, {backup.made_at.astimezone(zone):%Y-%m-%d %H:%M}", "backup")


def record_export(
    tenant: Tenant,
    *,
    records: Collection[int] = (),
    decisions: Collection[int] = (),
    worksheets: Collection[str] = (),
    documents: Collection[str] = (),
) -> None:
    """Puts a file that is being written on the map, so that an erasure of anything in it lists it as a copy.

    With no items named, it counts as holding anybody's data. A snapshot cannot record anything.
    """
    if tenant.workspace.read_only:
        return
    listed = {
        "records": sorted(records),
        "decisions": sorted(decisions),
        "worksheets": sorted(worksheets),
        "documents": sorted(documents),
    }
    with tenant.write(tr_later("export a file")) as (writer, _):
        receipts.write(writer, tenant.id, EXPORT, {"id": new_id("EXPORT"), **(listed if any(listed.values()) else {})})


def add_place(tenant: Tenant, typed: Place) -> Place:
    with tenant.write(tr_later("add place")) as (writer, view):
        return _record(writer, tenant, checked_place(typed, Place(new_id("PL")), places_in(view)))


def edit_place(tenant: Tenant, typed: Place) -> Place:
    """Saves a person's changes to a place. `typed` keeps the id and the revision that it was read with."""
    with tenant.write(tr_later("edit place")) as (writer, view):
        places = places_in(view)
        known = _unchanged_since(typed, places)
        # An import may have given the workspace another source since it was read.
        is_derived = known.id == WORKSPACE and set(typed.fed_by) <= set(known.fed_by)
        place = checked_place(replace(typed, fed_by=known.fed_by) if is_derived else typed, known, places)
        return known if place == known else _record(writer, tenant, place)


def retire_place(tenant: Tenant, read: Place, reason: str, *, retired: bool = True) -> Place:
    """States that it holds no copies any more, or takes that back."""
    if not reason.strip():
        raise BadInput(tr("Give a reason."), "reason")
    with tenant.write(tr_later("retire place") if retired else tr_later("restore place"), reason) as (writer, view):
        known = _unchanged_since(read, places_in(view))
        if known.id == WORKSPACE:
            raise BadInput(tr("The workspace itself cannot be retired."))
        if known.retired == retired:
            text = tr_later("{name} is already retired.") if retired else tr_later("{name} is not retired.")
            raise BadInput(tr(text, name=known.name))
        return _record(writer, tenant, replace(known, retired=retired))


def _unchanged_since(read: Place, places: list[Place]) -> Place:
    known = find_place(places, read.id)
    if known.revision != read.revision:
        raise BadInput(
            tr("{name} was changed after you opened it, so nothing was saved. Open it again.", name=known.label)
        )
    return known


def _record(writer: Writer, tenant: Tenant, place: Place) -> Place:
    place = replace(place, revision=place.revision + 1)
    receipts.write(writer, tenant.id, PLACE, body_of(place))
    return place
