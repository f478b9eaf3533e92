"""One tenant's register and memory at one ledger position, loaded into the values that the rules take."""

import json
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, RowMapping

from models.rules.book import Book, fold_facts
from models.rules.errors import BadInput, UnusableFile
from models.rules.facts import Fact, Statement
from models.rules.memory import Memory, link_from, record_from
from models.rules.register import Register
from models.rules.scope import ALL
from models.rules.seals import canonical
from models.rules.times import start_of
from models.store.ledger import Writer
from models.store.reader import Position, TreeReader, position_of
from models.store.tables import CONTENTS, FACTS, LINKS, RECORDS

T = TypeVar("T")
_BATCH = 1000
_RECORD_COLUMNS = (*RECORDS.clear, "id", "subject", "text")


def as_json(value: Any) -> str:
    return canonical(value).decode()


def record_statements(writer: Writer, statements: Iterable[Statement]) -> None:
    for statement in statements:
        writer.add(statement.tenant, FACTS, kind=statement.kind, body=as_json(statement.body))
        if statement.data is not None:
            document, sha256 = statement.body["id"], statement.body["sha256"]
            writer.add(statement.tenant, CONTENTS, document=document, sha256=sha256, data=statement.data)


def facts_of(tree: TreeReader) -> Iterator[Fact]:
    rows = list(tree.rows(FACTS, ("kind", "body")))
    entries = tree.entries(sorted({row["entry"] for row in rows}))
    times = {index: datetime.fromisoformat(entry["time"]) for index, entry in entries.items()}
    for row in rows:
        index = row["entry"]
        actor = entries[index]["actor"]
        yield Fact(tree.tenant, row["kind"], json.loads(row["body"]), index, row["ordinal"], actor, times[index])


class Cache:
    """Keys hold the tenant and the last entry that matters, so nothing cached goes stale or astray."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slots: dict[Hashable, OrderedDict[Hashable, object]] = defaultdict(OrderedDict)

    def get(self, slot: Hashable, key: Hashable, load: Callable[[], T]) -> T:
        """A slot keeps two values: usually the present one, and one as known earlier."""
        with self._lock:
            kept = self._slots[slot]
            if key in kept:
                kept.move_to_end(key)
                return cast(T, kept[key])
        try:
            value = load()
        except (KeyError, TypeError, ValueError) as error:
            raise UnusableFile(
                "The workspace holds rows that make no sense, so it is damaged or was edited by another program."
                " Check the workspace to see where."
            ) from error
        with self._lock:
            kept[key] = value
            if len(kept) > 2:
                kept.popitem(last=False)
        return value

    def book(self, tree: TreeReader) -> Book:
        return self.get(
            ("book", tree.tenant),
            (tree.highest(FACTS, "entry"), tree.last_erasure()),
            lambda: fold_facts(facts_of(tree)),
        )


class View:
    def __init__(self, connection: Connection, tenant: str, position: Position, cache: Cache, zone: ZoneInfo) -> None:
        self.tenant, self.position, self.zone = tenant, position, zone
        self.shared = TreeReader(connection, ALL, position.shared)
        self.own = TreeReader(connection, tenant, position.own)
        self.connection, self._cache = connection, cache

    def as_known_at(self, known_at: str) -> "View":
        """An earlier view within the same snapshot. A time that cannot be read is left for the rules to report."""
        try:
            instant = start_of(known_at, self.zone).instant
        except BadInput:
            return self
        then = position_of(self.connection, self.tenant, instant)
        return self.at(Position(min(then.shared, self.position.shared), min(then.own, self.position.own)))

    def at(self, position: Position) -> "View":
        return View(self.connection, self.tenant, position, self._cache, self.zone)

    def tree(self, tenant: str) -> TreeReader:
        return {ALL: self.shared, self.tenant: self.own}[tenant]

    @cached_property
    def register(self) -> Register:
        def load() -> Register:
            register = Register(self.tenant, self._cache.book(self.shared), self._cache.book(self.own))
            # A view from before the workspace was made has no settings, but its days are the same days.
            register.zone = self.zone
            return register

        key = (
            self.tenant,
            self.shared.highest(FACTS, "entry"),
            self.own.highest(FACTS, "entry"),
            self.own.last_erasure(),
        )
        return self._cache.get(("register", self.tenant), key, load)

    @cached_property
    def memory(self) -> Memory:
        def load() -> Memory:
            records = map(record_from, self.own.rows(RECORDS, _RECORD_COLUMNS))
            return Memory(records, map(link_from, self.own.rows(LINKS, (*LINKS.clear, "target"))))

        key = self.tenant, self.own.highest(RECORDS, "entry"), self.own.highest(LINKS, "entry"), self.own.last_erasure()
        return self._cache.get("memory", key, load)

    def memory_of(self, ids: Sequence[str]) -> Memory:
        """Only the records with these ids and their ancestors, which is all that their standing depends on."""
        records: list[RowMapping] = []
        links: list[RowMapping] = []
        seen_ids, seen_numbers = set(ids), set[int]()
        wanted_ids, wanted_numbers = list(seen_ids), list[int]()
        while wanted_ids or wanted_numbers:
            named = self.own.rows(RECORDS, ("number",), id=wanted_ids[-_BATCH:])
            wanted_numbers += {row["number"] for row in named}
            numbers = list({*wanted_numbers[-_BATCH:]} - seen_numbers)
            del wanted_ids[-_BATCH:], wanted_numbers[-_BATCH:]
            seen_numbers.update(numbers)
            records += self.own.rows(RECORDS, _RECORD_COLUMNS, number=numbers)
            for link in self.own.rows(LINKS, (*LINKS.clear, "target"), record=numbers):
                links.append(link)
                if link["target_record"] is not None:
                    wanted_numbers.append(link["target_record"])
                elif link["relation"] == "derived_from" and link["target"] and link["target"] not in seen_ids:
                    seen_ids.add(link["target"])
                    wanted_ids.append(link["target"])
        return Memory(map(record_from, records), map(link_from, links))
