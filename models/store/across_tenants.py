"""The few queries that look across tenants. They return ids and numbers, never content."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, RowMapping, exists, select

from models.rules.scope import ALL, QUARANTINE
from models.store.tables import ENTRIES, LINKS, RECORDS


def trees(connection: Connection) -> list[str]:
    """Every tenant with any history, `*` and the quarantine included."""
    query = select(ENTRIES.c.tenant).where(ENTRIES.c.entry == 0).order_by(ENTRIES.c.tenant)
    return list(connection.execute(query).scalars())


def holders_of(connection: Connection, ids: Sequence[str]) -> Iterator[RowMapping]:
    """Which tenants hold a record with one of these ids, from which source and under which number."""
    record = RECORDS.table.c
    query = select(record.id, record.tenant, record.source, record.number).where(record.id.in_(ids)).distinct()
    return iter(connection.execute(query).mappings())


def links_into_other_tenants(connection: Connection) -> Sequence[RowMapping]:
    """The links, not yet marked foreign, whose target exists only under another tenant."""
    link, later, record = LINKS.table, LINKS.table.alias("later"), RECORDS.table.c
    replaced = exists().where(
        later.c.tenant == link.c.tenant,
        later.c.number == link.c.number,
        later.c.digest != link.c.digest,
        later.c.entry + 0 >= link.c.entry,
        (later.c.entry + 0 > link.c.entry) | (later.c.ordinal > link.c.ordinal),
    )
    # Comparing an expression keeps the database on the index of ids.
    holder = record.tenant.concat("")
    query = select(link).where(
        link.c.relation == "derived_from",
        link.c.state == "stated",
        link.c.tenant != QUARANTINE,
        link.c.target_record.is_(None),
        ~exists().where(record.id == link.c.target, holder == link.c.tenant),
        exists().where(record.id == link.c.target, holder.not_in((QUARANTINE, ALL))),
        ~replaced,
    )
    return connection.execute(query).mappings().all()
