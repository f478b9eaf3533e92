"""An open workspace, and the tenant handles through which its data is reached."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from models.rules.common.errors import BadInput, Cancelled, InforceError, UnusableFile
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL, QUARANTINE, checked_name, checked_tenant, fold_name, require_storable
from models.rules.common.times import find_zone, show_instant, start_of
from models.rules.policies.facts import Statement
from models.rules.policies.provisions import Settings
from models.rules.team.address import LOGIN_ACTS, NOT_A_FILE, Address
from models.rules.team.roles import Access
from models.store import across_tenants
from models.store.database import access_of
from models.store.facts import record_statements
from models.store.file import atomic_write
from models.store.file.database import SqliteDatabase
from models.store.ledger import LedgerDatabase, RowWriter, Writer
from models.store.reader import TreeReader, position_of
from models.workspace import indexing, stores
from models.workspace.interruption import interruption
from models.workspace.location import location_warning
from models.workspace.view import Cache, View

Clock = Callable[[], datetime]
THE_REQUESTER = "[requester]"  # English: the ledger stores it.


def system_clock() -> datetime:
    return datetime.now(UTC)


class Workspace:
    """Threads may share one: every operation takes its own connection."""

    def __init__(self, store: LedgerDatabase, actor: str, clock: Clock) -> None:
        """On a server the login acts, whatever `actor` says, and the server's clock stands in for the system's."""
        self.store, self._given_clock = store, clock
        self.clock = store.now if clock is system_clock else clock
        self.actor = store.login or checked_name(actor, "actor")
        self.cache = Cache()
        store.on_new_access = self.cache.clear
        self._location_warning = "" if self.shared else location_warning(self.path)
        self.settings_at_opening = self.settings()
        self.zone = ZoneInfo(self.settings_at_opening.timezone)

    @classmethod
    def open(cls, place: Path | Address, actor: str, clock: Clock = system_clock, *, passphrase: str = "") -> Self:
        """A passphrase that the file does not need is ignored."""
        if isinstance(place, Path):
            atomic_write.refuse_partial(place)
        return cls._unless_moved(stores.open_store(place, passphrase), actor, clock)

    @classmethod
    def _unless_moved(cls, store: LedgerDatabase, actor: str, clock: Clock) -> Self:
        if store.moved_to:
            store.close()
            raise UnusableFile(
                tr(
                    "{place} was moved to {moved_to}. Open it there. If that is lost, “inforce reinstate” brings this"
                    " one back into use.",
                    place=store.place,
                    moved_to=store.moved_to,
                )
            )
        return cls.over(store, actor, clock)

    @classmethod
    def over(cls, store: LedgerDatabase, actor: str, clock: Clock) -> Self:
        try:
            return cls(store, actor, clock)
        except BaseException:
            store.close()
            raise

    @classmethod
    def create(
        cls,
        place: Path | Address,
        actor: str,
        timezone: str,
        clock: Clock = system_clock,
        *,
        replace: bool = False,
        passphrase: str = "",
    ) -> Self:
        """On a server, the database must exist, and the login becomes the workspace's administrator."""
        setting = Statement(ALL, "setting", {"setting": "timezone", "value": find_zone(timezone).key})

        def begin_history(store: LedgerDatabase) -> None:
            name, now = store.login or checked_name(actor, "actor"), store.now if clock is system_clock else clock
            with store.write(name, tr_later("create workspace"), "", now) as writer:
                record_statements(writer, [setting])

        key = stores.create(place, begin_history, replace=replace, passphrase=passphrase)
        return cls.over(stores.open_store(place, key), actor, clock)

    def reopened(self) -> Self:
        """After it was closed, without asking for its passphrase or password again."""
        store = stores.open_store(self.place, self.file.key if self.encrypted else None)
        return self._unless_moved(store, self.actor, self._given_clock)

    @property
    def id(self) -> str:
        return self.store.id

    @property
    def place(self) -> Path | Address:
        """As text it holds no password, and `read_place` reads it again. Its `name` is short."""
        return self.store.place

    @property
    def shared(self) -> bool:
        return isinstance(self.place, Address)

    @property
    def file(self) -> SqliteDatabase:
        """For what only a file has: passphrases, backups and a folder."""
        if not isinstance(self.store, SqliteDatabase):
            raise BadInput(tr(NOT_A_FILE))
        return self.store

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def encrypted(self) -> bool:
        return not self.shared and self.file.key is not None

    def access(self) -> Access:
        """What the acting person may do now. In a file, that is everything."""
        with self.store.read() as connection:
            return access_of(connection)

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
        made = tr(
            "A read-only snapshot of tenant {tenant}, made by {name} on {time}.",
            tenant=snapshot.tenant,
            name=snapshot.made_by,
            time=show_instant(snapshot.made_at, self.zone),
        )
        withheld = plural(
            snapshot.rows_withheld,
            tr_later("Another tenant's record ids are withheld from {count:,} row, checked only in part."),
            tr_later("Another tenant's record ids are withheld from {count:,} rows, checked only in part."),
        )
        restricted = plural(
            snapshot.rows_restricted,
            tr_later("Data whose use is restricted is withheld from {count:,} row, checked only in part."),
            tr_later("Data whose use is restricted is withheld from {count:,} rows, checked only in part."),
        )
        return " ".join(
            [made, *[withheld] * bool(snapshot.rows_withheld), *[restricted] * bool(snapshot.rows_restricted)]
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def act_as(self, actor: str) -> None:
        if self.shared and actor != self.actor:
            raise BadInput(tr(LOGIN_ACTS), "actor")
        self.actor = checked_name(actor, "actor")

    def settings(self) -> Settings:
        with self.store.read() as connection:
            return self.cache.register_state(TreeReader(connection, ALL, None)).settings

    @contextmanager
    def write(
        self, action: str, reason: str = "", *, long: bool = False, progress: Progress = no_progress
    ) -> Iterator[Writer]:
        """One transaction. The gate does not wait for a `long` one, which must therefore not change any rule."""
        self.store.enter_queued()
        try:
            reason = require_storable(reason, "reason").strip()
            transaction = self.store.write(self.actor, action, reason, self.clock, long=long)
            with interruption.committing(transaction, action) as writer:
                yield writer
            self.save_memories(writer.with_memory, progress)
        finally:
            with suppress(InforceError):
                self.store.enter_queued(wait=1)

    def save_memories(self, tenants: Iterable[str], progress: Progress = no_progress) -> None:
        """Spares later questions from reading a large tenant's rows.

        Cancelled, or without room or a turn, it is left to the next write.
        """
        if not (self.store.SAVES_MEMORY and (names := sorted({*tenants}))):
            return
        with suppress(UnusableFile, Cancelled):
            for name in names:
                indexing.bring_up_to_date(self.store, Tenant(self, name).view, progress)
        with suppress(UnusableFile):
            self.store.enter_queued(wait=1)

    def tenant(self, name: str) -> "Tenant":
        """Any tenant can be looked at, known or not, but not under a near miss of a known one's id."""
        with self.store.read() as connection:
            trees, access = across_tenants.trees(connection), access_of(connection)
            alike = [each for each in trees if each not in (ALL, QUARANTINE) and fold_name(each) == fold_name(name)]
            known = [
                each for each in alike if self.cache.register_state(TreeReader(connection, each, None)).names_tenant
            ]
            pattern = self.cache.register_state(TreeReader(connection, ALL, None)).settings.tenant_pattern
        # What a tenant already holds stays reachable, whatever was decided about ids later.
        name = name if name in alike else checked_tenant(name, known, pattern)
        access.require("see", name)
        return Tenant(self, name)

    def require_other_file(self, path: Path) -> None:
        """Reading the open file as an ordinary one would drop its locks, and writing it would destroy it."""
        for own in (Path(f"{self.path}{suffix}") for suffix in ("", "-wal", "-shm") if not self.shared):
            if path.exists() and own.exists() and path.samefile(own):
                raise BadInput(tr("{path} is the open workspace itself. Choose another file.", path=path))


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
    def write(self, action: str, reason: str = "", *, long: bool = False) -> Iterator[tuple[Writer, View]]:
        """The view shows things as they were before this write."""
        with self.workspace.write(action, reason, long=long) as writer:
            yield writer, self.view_for(writer)

    @contextmanager
    def write_for_gate(self, action: str) -> Iterator[tuple[RowWriter, View]]:
        """A requester may be a customer, so their name stays under the decision's seal. A server enters its login."""
        transaction = self.workspace.store.write_for_gate(THE_REQUESTER, action, self.workspace.clock)
        with interruption.committing(transaction, action) as writer:
            yield writer, self.view_for(writer)

    def view_for(self, writer: RowWriter) -> View:
        """Things as they were before this write."""
        position = position_of(writer.connection, self.id, None)
        return View(writer.connection, self.id, position, self.workspace.cache, self.workspace.zone)
