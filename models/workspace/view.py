"""One tenant's register and memory at one ledger position, loaded into the values that the rules take."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from models.rules.common.cache import LruCache
from models.rules.common.errors import BadInput, NotPermitted, UnusableFile
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL
from models.rules.common.times import start_of
from models.rules.ledger.seals import canonical
from models.rules.memory.memory import Memory
from models.rules.memory.record import link_from, record_from
from models.rules.policies.register import Register
from models.rules.policies.register_state import RegisterState, fold_facts
from models.rules.team.roles import Access
from models.store import saved_memory
from models.store.database import hidden_rows_of
from models.store.facts import facts_of
from models.store.reader import Position, TreeReader, position_of
from models.store.record_reader import RecordReader
from models.store.relatives import Relatives, TooManyError
from models.store.tables import FACTS, LINKS, RECORDS

T = TypeVar("T")
_CHEAP, _SAVED_IS_CHEAPER = 4000, 40
"""So many rows are always worth reading; and a saved graph loads this many times faster than its rows."""


def canonical_json(value: Any) -> str:
    return canonical(value).decode()


class Cache:
    """Keys hold the tenant, the last entry that matters and the grants, so nothing cached goes stale or astray."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slots: dict[Hashable, LruCache[Any]] = {}
        self._turns: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def clear(self) -> None:
        self._slots = {}

    def slot(self, name: Hashable) -> LruCache[Any]:
        """It keeps two values: usually the present one, and one as known earlier."""
        return self._slots.get(name) or self._slots.setdefault(name, LruCache(2))

    @contextmanager
    def turn(self, tenant: str, progress: Progress) -> Iterator[None]:
        """So that two threads do not each read the same large memory. The one that waits can still be cancelled."""
        with self._lock:
            lock = self._turns[tenant]
        while not lock.acquire(timeout=0.1):
            progress(tr("Reading records"), 0, 0)
        try:
            yield
        finally:
            lock.release()

    def get(self, slot: Hashable, key: Hashable, load: Callable[[], T]) -> T:
        try:
            return cast(T, self.slot(slot).get(key, load))
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
            raise UnusableFile(
                tr(
                    "The workspace holds rows that make no sense, so it is damaged or was edited by another program."
                    " Check the workspace to see where."
                )
            ) from error

    def register_state(self, tree: TreeReader) -> RegisterState:
        return self.get(
            ("facts", tree.tenant),
            (tree.highest(FACTS, "entry"), tree.last_erasure(), tree.access),
            lambda: fold_facts(facts_of(tree)),
        )


class View:
    def __init__(self, connection: Connection, tenant: str, position: Position, cache: Cache, zone: ZoneInfo) -> None:
        self.tenant, self.position, self.zone = tenant, position, zone
        self.shared = TreeReader(connection, ALL, position.shared)
        self.own = TreeReader(connection, tenant, position.own)
        self.connection, self._cache, self.access = connection, cache, self.own.access
        self._memory: Memory | None = None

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
            register = Register(
                self.tenant, self._cache.register_state(self.shared), self._cache.register_state(self.own)
            )
            # A view from before the workspace was made has no settings, but its days are the same days.
            register.zone = self.zone
            return register

        key = (
            self.tenant,
            self.shared.highest(FACTS, "entry"),
            self.own.highest(FACTS, "entry"),
            self.own.last_erasure(),
            self.access,
        )
        return self._cache.get(("register", self.tenant), key, load)

    @property
    def memory(self) -> Memory:
        return self.load_memory()

    def load_memory(self, progress: Progress = no_progress) -> Memory:
        """Reads only the rows that are newer than what is cached."""
        if self._memory is None:
            key = self._memory_key()
            self._memory = self._cache.slot("memory").peek(key)
            if self._memory is None:
                with self._cache.turn(self.tenant, progress):
                    self._memory = self._cache.get("memory", key, lambda: self._read_memory(key[1], key[2], progress))
        return self._memory

    def _memory_key(self) -> tuple[str, int, int, Access]:
        """With the last erasure, which changes earlier rows."""
        return self.tenant, self.memory_size, self.own.last_erasure(), self.access

    @property
    def memory_size(self) -> int:
        """The number of entries up to the last that changed memory."""
        return self._limited_size() or max(self.own.highest(RECORDS, "entry"), self.own.highest(LINKS, "entry")) + 1

    def _limited_size(self) -> int:
        """0 unless the grant is limited. Then a hidden row can change what is shown, and only the present is shown."""
        size = hidden_rows_of(self.connection).memory_size(self.tenant) if self.access.is_limited(self.tenant) else 0
        if size > self.position.own:
            raise NotPermitted(
                tr(
                    "The grant of {login} is limited by subject or clearance, so it shows memory only as it is now,"
                    " and not as it was known earlier.",
                    login=self.access.login,
                )
            )
        return size

    def _read_memory(self, size: int, erasure: int, progress: Progress) -> Memory:
        reader = RecordReader(self.connection, self.tenant, size)
        kept, limited = self._cache.slot("memory"), self.access.is_limited(self.tenant)
        earlier = {
            key[1]: each
            for key in kept.keys()  # noqa: SIM118
            if key == (self.tenant, key[1], erasure, self.access) and key[1] < size and (each := kept.peek(key))
        }
        # Under a limited grant, a new row can hide or show earlier ones.
        start = 0 if limited else max(earlier, default=0)
        base = earlier[start].lineage if start else None
        saved = saved_memory.saved_size(self.connection, self.tenant)
        if start < saved <= size and (loaded := saved_memory.load(self.connection, self.tenant)):
            start, base = saved, loaded
        return Memory.of_tenant(saved_memory.with_later_rows(base, reader, start, progress), reader.texts())

    def memory_of(self, ids: Sequence[str]) -> Memory:
        """At least the records with these ids and their ancestors, which is all that their standing depends on."""
        return self.memory_with(lambda relatives: relatives.with_ids(ids)) if ids else Memory((), ())

    def memory_below(self, numbers: Collection[int], progress: Progress = no_progress) -> Memory:
        """At least these records, their namesakes, all that ever derived from those, and the ancestors of them all."""
        return self.memory_with(lambda relatives: relatives.below(numbers), progress) if numbers else Memory((), ())

    def memory_with(self, choose: Callable[[Relatives], Collection[int]], progress: Progress = no_progress) -> Memory:
        """At least the chosen records and their ancestors. It is all of memory where that is as quick."""
        if whole := self._cache.slot("memory").peek(key := self._memory_key()):
            return cast(Memory, whole)
        is_saved = 0 < saved_memory.saved_size(self.connection, self.tenant) <= key[1]
        cost_of_all = self.own.highest(RECORDS, "number") // (_SAVED_IS_CHEAPER if is_saved else 1)
        relatives = Relatives(self.connection, self.tenant, self.position.own, max(_CHEAP, cost_of_all))
        try:
            records, links = relatives.family(choose(relatives))
        except TooManyError:
            return self.load_memory(progress)
        return Memory(map(record_from, records), map(link_from, links))
