"""A tenant's records with their standings: all of them, or those that match a search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.operations.memory.searching import matching_numbers
from models.rules.memory.arrays import LazySequence, places_in
from models.rules.memory.record import Record
from models.rules.memory.standing import Standings
from models.rules.policies.question import Asked, read_optional_scope, read_when
from models.store.record_reader import RecordReader
from models.workspace.workspace import Tenant

_PAGE = 2000


@dataclass(frozen=True, slots=True)
class RecordRow:
    number: int
    id: str
    revision: int
    standing: str
    text: str
    source: str
    source_version: str
    subject: str
    namespace: str
    classification: str
    created_at: datetime | None
    imported_at: datetime


@dataclass(frozen=True, slots=True, eq=False)
class RecordList:
    numbers: Sequence[int]
    total: int
    """How many records the tenant has that are not erased."""
    standings: Standings
    _tenant: Tenant
    _size: int

    @property
    def records(self) -> Sequence[Record]:
        return LazySequence(self.numbers, self.standings.memory.records.__getitem__)

    def place_of(self, number: int) -> int | None:
        try:
            return self.numbers.index(number)
        except ValueError:
            return None

    def every_row(self) -> Iterator[RecordRow]:
        for start in range(0, len(self.numbers), _PAGE):
            yield from self.rows(start, start + _PAGE)

    def rows(self, start: int, stop: int) -> list[RecordRow]:
        """As they stood when the listing was made. Any thread may ask."""
        memory, numbers = self.standings.memory, self.numbers[max(0, start) : max(0, stop)]
        with self._tenant.workspace.store.read() as connection:
            stored = list(RecordReader(connection, self._tenant.id, self._size).page(numbers))
        # The listing may be older than an erasure, which shows in that the text is gone.
        records = map(memory.records.__getitem__, numbers)
        return [
            RecordRow(
                number=record.number,
                id="" if text is None else record.id,
                revision=record.revision,
                standing=self.standings[record.number],
                text=text or "",
                source=record.source,
                source_version=str(source_version or ""),
                subject="" if text is None else record.subject,
                namespace=record.namespace,
                classification=record.classification,
                created_at=record.created_at,
                imported_at=datetime.fromisoformat(imported),
            )
            for record, (text, source_version, imported) in zip(records, stored, strict=True)
        ]


def list_memory(tenant: Tenant, asked: Asked, search: str = "") -> RecordList:
    """A search reads only what it finds, and the ancestors of that."""
    when = read_when(asked, tenant.workspace.zone, tenant.workspace.clock())
    scope = read_optional_scope(tenant.id, asked)
    with tenant.view(asked.known_at) as view:
        view.access.require("browse", tenant.id)
        size, found = view.position.own, matching_numbers(view, search) if search.strip() else None
        if found is None or view.access.is_limited(tenant.id):
            memory = view.memory
            unerased = places_in(memory.lineage.records.unerased)
            numbers, total = unerased if found is None else found, len(unerased)
        else:
            memory, numbers = view.memory_with(lambda _: found), found
            total = RecordReader(view.connection, tenant.id, size).count()
        return RecordList(numbers, total, Standings(memory, view.register, scope, when), tenant, size)
