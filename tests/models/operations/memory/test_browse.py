"""Listing records, and keeping the loaded memory true as the store grows."""

import random
from dataclasses import replace

import pytest

from models.operations.memory.browse import Filters, Order, browse
from models.operations.memory.listing import list_memory
from models.operations.memory.memory import link_records, restate_link
from models.operations.worksheets.worksheets import examine_sheet
from models.rules.common.errors import BadInput, Cancelled
from models.rules.memory.memory import Memory
from models.rules.memory.record import link_from, record_from
from models.rules.memory.standing import Standings
from models.rules.worksheets.worksheet import Sheet
from models.store.record_reader import RecordReader
from models.store.tables import LINKS, RECORDS
from models.workspace.workspace import Workspace
from tests.builders import (
    OTHER,
    PAYMENT,
    TENANT,
    asked,
    change_of_reviewers,
    item,
    load_memory,
    load_register,
    register_with,
    utc,
    when,
)

OLD, NEW = (version.name for version in register_with(*change_of_reviewers()).versions())


@pytest.fixture
def tenant(workspace):
    return load_register(workspace, *change_of_reviewers())


@pytest.fixture
def filled(workspace, tenant):
    load_memory(
        workspace,
        item("c", "Zebra", cites=(NEW,), subject="u1", created_at=utc("2026-09-05T21:59"), source_version="2"),
        item("a", "apple Prüfer", cites=(OLD,), namespace="team-knowledge", created_at=utc("2026-03-01")),
        item("B", "Mango", derived_from=("a",), created_at=utc("2026-09-05T22:00"), source_version="1"),
        item("c", "Of another tenant", tenant=OTHER),
        source="one",
    )
    load_memory(workspace, item("d", "Banana"), source="another")
    return tenant


def ids(listing):
    return "".join(row.id for row in listing.rows(0, 100))


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (Filters(), "caBd"),
        (Filters(search="pruefer"), "a"),
        (Filters(standing="stale"), "aB"),
        (Filters(source="another"), "d"),
        (Filters(subject="u1"), "c"),
        (Filters(subject="u"), ""),
        (Filters(namespace="team-knowledge"), "a"),
        (Filters(created_until="2026-09-05"), "ca"),
        (Filters(created_from="2026-09-06"), "B"),
        (Filters(only={3, 4, 99}, standing="stale"), "B"),
        (Filters(only=()), ""),
    ],
)
def test_filters(filled, filters, expected):
    assert ids(browse(filled, asked(), filters)) == expected


def test_orders(filled):
    expected = {"standing": "aBdc", "text": "adBc", "id": "aBcd", "source": "dcaB", "source_version": "adBc"}
    for column, order in (expected | {"subject": "aBdc", "created": "dacB", "imported": "caBd"}).items():
        assert ids(browse(filled, asked(), order=Order(column))) == order
        assert ids(browse(filled, asked(), order=Order(column, descending=True))) == order[::-1]


def test_counts_ignore_the_standing_filter_and_a_new_filter_judges_nothing_again(filled):
    first, listing = browse(filled, asked()), browse(filled, asked(), Filters(standing="stale", source="one"))
    assert (listing.counts, listing.total) == ({"stale": 2, "current": 1}, 4)
    assert (listing.sources, listing.namespaces) == (["another", "one"], ["team-knowledge"])
    assert [listing.place_of(number) for number in (1, 3)] == [None, 1]
    assert listing.standings.marks is first.standings.marks


@pytest.mark.parametrize(
    "wrong",
    [{"filters": Filters(created_from="soon")}, {"filters": Filters(standing="fine")}, {"order": Order("size")}],
)
def test_what_cannot_be_read_is_refused(filled, wrong):
    with pytest.raises(BadInput):
        browse(filled, asked(), **wrong)


def test_a_listing_stays_at_its_ledger_position(workspace, filled):
    before = browse(filled, asked(), order=Order("text"))
    load_memory(workspace, item("d", "Zucchini"), source="another")
    after = browse(filled, asked(), order=Order("text"))
    assert [(row.text, row.revision) for row in (*before.rows(1, 2), *after.rows(3, 9))] == [
        ("Banana", 1),
        ("Zucchini", 2),
    ]
    assert [each.standings.memory.records[4].text for each in (before, after)] == ["Banana", "Zucchini"]


def test_a_cancelled_load_can_be_run_again(filled):
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        browse(filled, asked(), progress=cancel)
    assert browse(filled, asked()).total == 4


@pytest.mark.file_only
def test_text_can_be_read_after_closing_and_leaves_nothing_open(workspace, filled):
    workspace.close()
    with Workspace.open(workspace.path, "Reader") as again:
        records = list_memory(again.tenant(TENANT), asked()).records
    assert records[0].text == "Zebra"
    assert not workspace.path.with_name(f"{workspace.path.name}-wal").exists()


def test_linking_reads_only_the_new_rows(filled, monkeypatch):
    before, read, links = browse(filled, asked()), [], RecordReader.links
    monkeypatch.setattr(RecordReader, "links", lambda *args: (read.extend(rows) or rows for rows in links(*args)))
    link_records(filled, [before.standings.memory.records[4]], "cites", NEW)
    assert (browse(filled, asked()).standings[4], len(read)) == ("current", 1)
    assert (before.standings[4], before.standings.memory.links[4]) == ("unverified", [])


def described(memory, register, numbers):
    standings = Standings(memory, register, PAYMENT, when())
    return [
        (memory.records[n], memory.links[n], memory.parents[n], standings[n], len(standings.path(n))) for n in numbers
    ]


@pytest.mark.parametrize("seed", range(6))
def test_memory_that_is_patched_or_read_in_part_is_what_all_the_rows_give(workspace, tenant, seed):
    chance, names, earlier = random.Random(seed), ["a", "b", "k", "x/a", "x/k", "y/k", "y/j", "z/j", "z/x/k"], []
    for step in range(16):
        fields = {
            "cites": tuple(chance.sample([OLD, NEW, NEW, "NONE@1"], chance.randrange(2))),
            "derived_from": tuple(chance.sample([*names, "j", "j", "k"], chance.randrange(3))),
            "revoked": chance.random() < 0.1,
        }
        new = item(chance.choice(names), chance.choice(["One", "Two"]), chance.choice([TENANT] * 5 + [OTHER]), **fields)
        load_memory(workspace, new, source=chance.choice(["one", "one", "two"]))
        if step % 4 == 3 and (links := [each for found in earlier[-1][0].links.values() for each in found]):
            with tenant.view() as view:
                link = chance.choice(links)
                still = link in view.memory.links[link.record] and link.state == "stated"
            if still:
                restate_link(tenant, link, chance.choice(["retracted", "mention"]), "Wrong")
        with tenant.view() as view:
            fresh = Memory(map(record_from, view.own.rows(RECORDS)), map(link_from, view.own.rows(LINKS)))
            memory, register, numbers = view.memory, view.register, list(fresh.records)
            earlier.append((memory, numbers, described(fresh, register, numbers)))
            assert (list(memory.records), dict(memory.children)) == (numbers, dict(fresh.children))
            assert {k: sorted(v) for k, v in memory.referrers.items()} == {
                k: sorted(v) for k, v in fresh.referrers.items()
            }
            for name, found in fresh.by_id.items():
                assert described(view.memory_of([name]), register, found) == described(fresh, register, found)
    assert all(described(memory, register, numbers) == expected for memory, numbers, expected in earlier)


def test_a_worksheet_counts_its_sources_and_keeps_them_while_one_types(filled):
    sheet = Sheet(purpose="execution", resource=PAYMENT.resource, action=PAYMENT.action, at="2026-10-01")
    first, second = examine_sheet(filled, sheet), examine_sheet(filled, replace(sheet, title="x"))
    assert [(each.record.id, each.standing) for each in second.sources] == [
        ("a", "stale"),
        ("B", "stale"),
        ("c", "current"),
    ]
    assert second.sources.counts == {"stale": 2, "current": 1}
    assert second.standings.marks is first.standings.marks


def test_an_empty_tenant(tenant):
    assert browse(tenant, asked(), Filters(search="x"), Order("text")).rows(0, 9) == []
