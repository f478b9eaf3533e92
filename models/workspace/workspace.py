"""An open workspace, and the tenant handles through which its data is reached."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from models.rules.errors import BadInput
from models.rules.explain import counted
from models.rules.facts import Statement
from models.rules.provisions import Settings
from models.rules.scope import ALL, QUARANTINE, checked_name, checked_tenant, fold, storable
from models.rules.times import find_zone, show_instant, start_of
from models.store import across_tenants
from models.store.cipher import new_key
from models.store.ledger import Writer
from models.store.reader import Position, TreeReader, position_of
from models.store.store import Store
from models.workspace.location import location_warning
from models.workspace.view import Cache, View, record_statements

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


class Workspace:
    """Threads may share one: every operation takes its own connection."""

    def __init__(self, store: Store, actor: str, clock: Clock) -> None:
        self.store, self.clock = store, clock
        self.actor = checked_name(actor, "actor")
        self.cache = Cache()
        self._location_warning = location_warning(store.path)
        self.zone = ZoneInfo(self.settings().timezone)

    @classmethod
    def open(cls, path: Path, actor: str, clock: Clock = system_clock, *, passphrase: str = "") -> Self:
        """A passphrase that the file does not need is ignored."""
        return cls.over(Store.open(path, passphrase), actor, clock)

    @classmethod
    def over(cls, store: Store, actor: str, clock: Clock) -> Self:
        try:
            return cls(store, actor, clock)
        except BaseException:
            store.close()
            raise

    @classmethod
    def create(
        cls,
        path: Path,
        actor: str,
        timezone: str,
        clock: Clock = system_clock,
        *,
        replace: bool = False,
        passphrase: str = "",
    ) -> Self:
        setting = Statement(ALL, "setting", {"setting": "timezone", "value": find_zone(timezone).key})
        actor = checked_name(actor, "actor")

        def begin_history(store: Store) -> None:
            with store.write(actor, "create workspace", "", clock) as writer:
                record_statements(writer, [setting])

        key = new_key(passphrase)
        Store.create(path, begin_history, replace=replace, key=key)
        return cls.over(Store.open(path, key), actor, clock)

    def reopened(self) -> Self:
        """After it was closed, without asking for its passphrase again."""
        return self.over(Store.open(self.path, self.store.key), self.actor, self.clock)

    @property
    def id(self) -> str:
        return self.store.id

    @property
    def path(self) -> Path:
        return self.store.path

    @property
    def encrypted(self) -> bool:
        return self.store.key is not None

    @property
    def read_only(self) -> bool:
        return self.store.snapshot is not None

    def require_writable(self) -> None:
        self.store.require_writable()

    def location_warning(self) -> str:
        """Empty unless it is on a network or in a synced folder. A snapshot is only read, which is safe there."""
        return "" if self.read_only else self._location_warning

    def snapshot_in_words(self) -> str:
        """Empty unless it is one."""
        if (snapshot := self.store.snapshot) is None:
            return ""
        made = f"made by {snapshot.made_by} on {show_instant(snapshot.made_at, self.zone)}"
        words = f"A read-only snapshot of tenant {snapshot.tenant}, {made}."
        if count := snapshot.rows_withheld:
            words += f" Another tenant's record ids are withheld from {counted(count, 'row')}, checked only in part."
        return words

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def act_as(self, actor: str) -> None:
        self.actor = checked_name(actor, "actor")

    def settings(self) -> Settings:
        with self.store.read() as connection:
            return self.cache.book(TreeReader(connection, ALL, None)).settings

    def write(self, action: str, reason: str = "") -> AbstractContextManager[Writer]:
        return self.store.write(self.actor, action, storable(reason, "reason").strip(), self.clock)

    def tenant(self, name: str) -> "Tenant":
        """Any tenant can be looked at, known or not, but not under a near miss of a known one's id."""
        with self.store.read() as connection:
            trees = across_tenants.trees(connection)
            alike = [each for each in trees if each not in (ALL, QUARANTINE) and fold(each) == fold(name)]
            known = [each for each in alike if self.cache.book(TreeReader(connection, each, None)).names_tenant]
            pattern = self.cache.book(TreeReader(connection, ALL, None)).settings.tenant_pattern
        # What a tenant already holds stays reachable, whatever was decided about ids later.
        return Tenant(self, name if name in alike else checked_tenant(name, known, pattern))

    def require_other_file(self, path: Path) -> None:
        """Reading the open file as an ordinary one would drop its locks, and writing it would destroy it."""
        for own in (Path(f"{self.path}{suffix}") for suffix in ("", "-wal", "-shm")):
            if path.exists() and own.exists() and path.samefile(own):
                raise BadInput(f"{path} is the open workspace itself. Choose another file.")


@dataclass(frozen=True, slots=True)
class Tenant:
    """The handle to one tenant's data, and to what is shared by all."""

    workspace: Workspace
    id: str

    @contextmanager
    def view(self, known_at: str = "") -> Iterator[View]:
        instant = start_of(known_at, self.workspace.zone, "known_at").instant if known_at.strip() else None
        with self.workspace.store.read() as connection:
            position = position_of(connection, self.id, instant)
            yield View(connection, self.id, position, self.workspace.cache, self.workspace.zone)

    @contextmanager
    def write(self, action: str, reason: str = "") -> Iterator[tuple[Writer, View]]:
        """The view shows things as they were before this write."""
        with self.workspace.write(action, reason) as writer:
            position: Position = position_of(writer.connection, self.id, None)
            yield (
                writer,
                View(writer.connection, self.id, position, self.workspace.cache, self.workspace.zone),
            )
