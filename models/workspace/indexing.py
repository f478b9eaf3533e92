"""Saves a large tenant's word index, search filter and graph. They are made one at a time, without the write lock."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection

from models.rules.common.progress import Progress
from models.rules.common.scope import QUARANTINE
from models.store import saved_memory
from models.store.ledger import LedgerDatabase
from models.store.reader import TreeReader
from models.store.tables import Covered
from models.store.word_index import INDEXED, WordIndex
from models.workspace.freed_memory import give_back_memory
from models.workspace.view import View


def bring_up_to_date(
    store: LedgerDatabase, present: Callable[[], AbstractContextManager[View]], progress: Progress
) -> None:
    """Saves whatever has fallen behind by enough rows. `present` opens a new view of the tenant."""
    for covered in INDEXED:
        while True:
            with present() as view:
                if not _add_words(store, view, covered, progress):
                    break
    with present() as view:
        if view.tenant != QUARANTINE and saved_memory.is_behind(view.connection, view.tenant):
            give_back_memory()
            _save_filter(store, view)
            lineage = view.load_memory(progress).lineage
            with _unless_erased(store, view) as connection:
                if connection:
                    saved_memory.save_graph(connection, view.tenant, view.memory_size, lineage)


def _add_words(store: LedgerDatabase, view: View, covered: Covered, progress: Progress) -> bool:
    index = WordIndex(view.connection, view.tenant, covered)
    if not index.is_behind():
        return False
    part = index.part_from(index.end, progress)
    with _unless_erased(store, view) as connection:
        # Another program may have added this part meanwhile.
        if not connection or (now := WordIndex(connection, view.tenant, covered)).end != index.end:
            return False
        now.append(part)
    return True


def _save_filter(store: LedgerDatabase, view: View) -> None:
    made = saved_memory.search_filter_of(view.connection, view.tenant, view.memory_size)
    with _unless_erased(store, view) as connection:
        if connection:
            saved_memory.save_filter(connection, view.tenant, view.memory_size, made)


@contextmanager
def _unless_erased(store: LedgerDatabase, view: View) -> Iterator[Connection | None]:
    """A transaction, or None if what was made from the view may hold data that has been erased since."""
    with store.change(long=True) as connection:
        is_same = TreeReader(connection, view.tenant, None).last_erasure() == view.own.last_erasure()
        yield connection if is_same else None
