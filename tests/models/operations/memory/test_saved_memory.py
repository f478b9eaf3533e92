"""The saved graph gives the answers that the rows give, and keeps nothing that was erased."""

import random
import zlib

import pytest
from sqlalchemy import select, update

from models.operations.memory.searching import matching_numbers, rebuild_search_index
from models.store import saved_memory
from models.store.tables import RECORDS, SAVED_MEMORY
from models.workspace.across_tenants import check_workspace
from tests.builders import TENANT, change_of_reviewers, item, load_memory, load_register, standings_of

pytestmark = pytest.mark.file_only
EXPECTED = {"a": "stale", "x/b": "stale", "x/c": "stale", "d": "unverified"}


@pytest.fixture
def tenant(workspace, monkeypatch):
    monkeypatch.setattr(saved_memory, "WORTH_SAVING", 5)
    tenant = load_register(workspace, *change_of_reviewers())
    chain = item("x/b", derived_from=("a",)), item("x/c", derived_from=("b",)), item("d", derived_from=("later",))
    load_memory(workspace, item("a", cites=("PAY@1",), subject="anna"), *chain)
    workspace.cache.clear()
    return tenant


def pieces(workspace):
    with workspace.store.read() as connection:
        query = select(SAVED_MEMORY.c.name, SAVED_MEMORY.c.data).where(SAVED_MEMORY.c.piece < saved_memory.PIECES)
        return dict(connection.execute(query).all())


def overwrite(workspace, name, data, checksum):
    with workspace.store.change() as connection:
        connection.execute(update(SAVED_MEMORY).where(SAVED_MEMORY.c.name == name).values(data=data, checksum=checksum))


def test_later_rows_are_applied_on_top_of_it(workspace, tenant):
    saved = pieces(workspace)
    assert saved and standings_of(tenant) == EXPECTED
    load_memory(workspace, item("later", cites=("PAY@2",)))
    workspace.cache.clear()
    assert pieces(workspace) == saved
    assert standings_of(tenant) == EXPECTED | {"d": "current", "later": "current"}
    load_memory(workspace, *(item(f"y/{n}", derived_from=("d",)) for n in range(3)))
    assert pieces(workspace) != saved and check_workspace(workspace) == []


def test_damage_is_passed_over_and_an_edit_is_found_by_the_check(workspace, tenant):
    empty = bytes(len(pieces(workspace)["targets.slot"]))
    overwrite(workspace, "targets.slot", empty, 0)
    assert standings_of(tenant) == EXPECTED
    overwrite(workspace, "targets.slot", empty, zlib.crc32(empty))
    assert "saved graph" in check_workspace(workspace)[0]
    rebuild_search_index(workspace)
    assert check_workspace(workspace) == [] and standings_of(tenant) == EXPECTED


def test_a_search_through_the_filter_finds_what_a_scan_finds(workspace, tenant, monkeypatch):
    words = random.Random(1).choices(["Überweisung", "Bauelement", "付款需要两人", "invoice", "fee"], k=700)
    load_memory(workspace, *(item(f"n{n}", f"{word} case-{n * 7919:07}") for n, word in enumerate(words)))
    monkeypatch.setattr(saved_memory, "WORTH_SAVING", 5000)
    load_memory(workspace, item("n3", "Replaced by Zwergenhaus"))
    searches = ["ueberweisung 0039595", "element", "需要", "fee", "gENHaus", "case-0023757", "anna", "5535381", "none"]
    with tenant.view() as view:
        assert len(saved_memory.candidates(view.connection, TENANT, [[b"5535381"]])) < 100
        filtered = [matching_numbers(view, each) for each in searches]
        monkeypatch.setattr(saved_memory, "_WORTH_FILTERING", -1)
        assert filtered == [matching_numbers(view, each) for each in searches]
    assert [len(each) for each in filtered[4:]] == [1, 0, 1, 1, 0] and check_workspace(workspace) == []
    empty = bytes(len(pieces(workspace)["search"]))
    overwrite(workspace, "search", empty, zlib.crc32(empty))
    assert "saved graph" in check_workspace(workspace)[0]


def test_blanking_a_row_deletes_it(workspace, tenant):
    assert b"anna" in pieces(workspace)["record.strings"]
    with workspace.store.change() as connection:
        connection.execute(update(RECORDS.table).where(RECORDS.table.c.tenant == TENANT).values(subject=None))
    assert pieces(workspace) == {}
