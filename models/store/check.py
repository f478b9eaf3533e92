"""Verifies each tree of the ledger, and every covered table against it."""

import heapq
import json
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby, islice, repeat
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, func, select, true, union

from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.scope import ALL, QUARANTINE
from models.rules.ledger.merkle import Accumulator, leaf_hash
from models.rules.ledger.seals import entry_body, reason_seal
from models.store import saved_memory, search_index
from models.store.database import access_of, database_of
from models.store.erasing import ErasureMarks
from models.store.file.snapshot import Snapshot, snapshot_in
from models.store.ledger import digest_of, last_entry, named_seals, seals_and_digests, seals_of
from models.store.reader import TreeReader
from models.store.tables import COVERED, ENTRIES, Covered
from models.store.word_index import INDEXED, WordIndex

MAX_PROBLEMS = 100
_BATCH = 500
_ENTRY = ("entry", "time", "actor", "action", "shared_size", "body", "leaf", "salt", "reason")
# SQLite lets an edit put a value of any type into any column.
_MALFORMED = (TypeError, ValueError, KeyError, AttributeError)


def find_problems(connection: Connection, workspace: str, progress: Progress, tenant: str = "") -> list[str]:
    """In the trees that the acting person can read, or only in one tenant's and the shared one.

    Each tree stands by itself, so the others do not matter.
    """
    access_of(connection).require("read", ALL)
    progress(tr("Checking the file"), 0, 0)
    only = sorted({ALL, tenant}) if tenant else []
    with (database := database_of(connection)).bulk_work(connection):
        if problems := database.problems(connection, only):
            return problems
    tables = [ENTRIES, *(covered.table for covered in COVERED.values())]
    chosen = {table: table.c.tenant.in_(only) if only else true() for table in tables}
    tenants = connection.execute(union(*(select(each.c.tenant).where(chosen[each]) for each in tables))).scalars().all()
    counts = (select(func.count()).select_from(each).where(chosen[each]) for each in tables[1:])
    total = sum(connection.execute(each).scalar_one() for each in counts)
    checker = _Checker(connection, workspace, progress, total)
    found = (problem for tenant in sorted(tenants, key=str) for problem in checker.tree(tenant))
    problems = list(islice(found, MAX_PROBLEMS))
    if checker.snapshot and set(tenants) != {ALL, checker.snapshot.tenant}:
        problems.append(tr("The file calls itself a snapshot, but does not hold exactly one tenant."))
    if not problems:
        problems = [
            tr(
                "{place}: the search index is wrong at record {number}. No record is lost; rebuild the index with"
                " “inforce reindex”, or from the Workspace menu.",
                place=_place(tenant),
                number=number,
            )
            for tenant, number in islice(search_index.first_faults(connection, only, progress), MAX_PROBLEMS)
        ]
        problems += [
            tr(
                "{place}: the saved graph of its memory differs from its records. Rebuild the index.",
                place=_place(each),
            )
            for each in tenants
            if not saved_memory.is_right(connection, each, progress)
        ]
        problems += [
            tr("{place}: the word index differs from its records or decisions. Rebuild the index.", place=_place(each))
            for each in tenants
            if not all(WordIndex(connection, each, covered).is_right(progress) for covered in INDEXED)
        ]
    return problems if ALL in tenants else [tr("The ledger's shared tree is missing."), *problems]


def _place(tenant: str) -> str:
    return {ALL: tr("Shared history"), QUARANTINE: tr("Quarantine")}.get(tenant, tr("Tenant {tenant}", tenant=tenant))


class _Checker:
    def __init__(self, connection: Connection, workspace: str, progress: Progress, total: int) -> None:
        self.connection, self.workspace, self.progress = connection, workspace, progress
        self.done, self.total = 0, total
        self.snapshot = snapshot_in(connection)

    def tree(self, tenant: str) -> Iterator[str]:
        place = _place(tenant)
        try:
            yield from (
                tr("{place}, entry {index}: {problem}", place=place, index=index, problem=problem)
                for index, problem in self._tree(tenant)
            )
        except _MALFORMED:
            yield tr("{place}: a row's place in the ledger was altered.", place=place)

    def _tree(self, tenant: str) -> Iterator[tuple[int, str]]:
        reader = TreeReader(self.connection, tenant, None)
        shared_size = last_entry(self.connection, ALL)[0]
        marks = ErasureMarks(self.connection, tenant)
        streams = [_examined(covered, reader, marks, self.snapshot) for covered in COVERED.values()]
        rows = groupby(heapq.merge(*streams), key=itemgetter(0))
        group = next(rows, None)
        query = select(*ENTRIES.c[_ENTRY]).where(ENTRIES.c.tenant == tenant).order_by(ENTRIES.c.entry)
        previous, expected = None, 0
        for entry in database_of(self.connection).stream(self.connection, query):
            index = entry[0]
            if index != expected:
                yield expected, tr("the entry is missing.")
            while group is not None and group[0] < index:
                yield group[0], tr("there are rows that the ledger does not cover.")
                group = next(rows, None)
            found = Accumulator()
            if group is not None and group[0] == index:
                for _, ordinal, digest, problem in group[1]:
                    if problem:
                        yield index, problem
                    # A row out of its place spoils the root.
                    found.add(digest if ordinal == found.size else b"")
                    self.done += 1
                    if not self.done % 2000:
                        self.progress(tr("Checking the ledger"), self.done, self.total)
                group = next(rows, None)
            if marks.covers_reason(index) or not self._is_sound(tenant, entry, previous, found, shared_size):
                named = dict(zip(_ENTRY, entry, strict=True), tenant=tenant)
                if problem := self._entry_problem(named, previous, found, shared_size, marks):
                    yield index, problem
            previous, expected = entry[6], index + 1
        if group is not None:
            yield group[0], tr("there are rows that the ledger does not cover.")

    def _is_sound(
        self, tenant: str, entry: Sequence[Any], previous: bytes | None, rows: Accumulator, shared_size: int
    ) -> bool:
        """The quick way: make the entry again from its columns and rows, and compare."""
        index, time, actor, action, its_shared_size, body, leaf, salt, reason = entry
        try:
            made = entry_body(
                workspace=self.workspace,
                tree=tenant,
                index=index,
                time=time,
                actor=actor,
                action=action,
                reason_seal=reason_seal(salt, reason),
                previous=previous,
                shared_size=its_shared_size,
                row_count=rows.size,
                row_root=rows.root(),
            )
        except _MALFORMED:
            return False
        return bool(made == body and leaf_hash(made) == leaf and its_shared_size <= shared_size)

    def _entry_problem(
        self, entry: Mapping[str, Any], previous: bytes | None, rows: Accumulator, shared_size: int, marks: ErasureMarks
    ) -> str:
        try:
            body = json.loads(entry["body"])
            repeated = {name: entry[name] for name in ("time", "actor", "action", "shared_size")}
            repeated |= {"tree": entry["tenant"], "index": entry["entry"], "workspace": self.workspace}
            if leaf_hash(entry["body"]) != entry["leaf"] or any(body[name] != repeated[name] for name in repeated):
                return tr("the entry was altered.")
            if marks.covers_reason(entry["entry"]):
                if (entry["salt"], entry["reason"]) != (None, None):
                    return tr("its reason was erased, and is there again.")
            elif self.snapshot and (entry["tenant"], entry["entry"], entry["reason"]) == (ALL, 0, ""):
                pass  # A snapshot leaves out this salt, which is the key of the tombstones.
            elif self.snapshot and self.snapshot.withholds_reason(entry["tenant"], entry["entry"]):
                pass  # It quoted restricted data.
            elif body["reason"] != reason_seal(entry["salt"], entry["reason"]).hex():
                return tr("its reason was altered or removed.")
            if body["previous"] != (previous.hex() if previous else None):
                return tr("it does not follow from the entry before it.")
            if body["shared_size"] > shared_size:
                return tr("shared history that it builds on is missing.")
            if body["rows"] != {"count": rows.size, "root": rows.root().hex()}:
                return tr(
                    "its rows were altered, added or removed ({size} found, {count} recorded).",
                    size=rows.size,
                    count=body["rows"]["count"],
                )
        except _MALFORMED:
            return tr("the entry was altered.")
        return ""


def _examined(
    covered: Covered, reader: TreeReader, marks: ErasureMarks, snapshot: Snapshot | None
) -> Iterator[tuple[int, int, bytes, str]]:
    """Each row's entry, ordinal and digest, and what is wrong with it."""
    names = covered.table.c.keys()
    rows = reader.tuples(covered, names)
    while batch := list(islice(rows, 1 if covered.attached else _BATCH)):
        columns = dict(zip(names, zip(*batch, strict=True), strict=True))
        places = zip(columns["entry"], columns["ordinal"], strict=True)
        erased = marks.any_in(covered) and any(marks.covers(covered.name, *place) for place in places)
        if not covered.attached and not erased and _are_sound(covered, columns):
            yield from zip(columns["entry"], columns["ordinal"], columns["digest"], repeat(""))
            continue
        for row in (dict(zip(names, values, strict=True)) for values in batch):
            withheld = snapshot.seals_withheld(covered, reader.tenant, row) if snapshot else ()
            if problem := _row_problem(covered, row, marks, withheld):
                problem = tr(problem, row=row["ordinal"], table=covered.name)
            yield row["entry"], row["ordinal"], row["digest"], problem


def _are_sound(covered: Covered, columns: Mapping[str, Sequence[Any]]) -> bool:
    try:
        hashed = covered.as_hashed(columns["seals"][0])
        return seals_and_digests(hashed, columns, columns["salt"]) == (list(columns["seals"]), list(columns["digest"]))
    except _MALFORMED:
        return False


def _row_problem(covered: Covered, row: Mapping[str, Any], marks: ErasureMarks, withheld: Sequence[str]) -> str:
    try:
        covered = covered.as_hashed(row["seals"])
        if digest_of(covered, row, row["seals"]) != row["digest"]:
            return tr_later("row {row} of table {table} was altered.")
        if marks.covers(covered.name, row["entry"], row["ordinal"]):
            is_blank = all(row[name] == blank for name, blank in covered.blanks.items())
            return "" if is_blank else tr_later("row {row} of table {table} was erased, and holds content again.")
        if row["salt"] is None:
            return tr_later("row {row} of table {table} has lost its content, and no erasure is recorded.")
        found, stated = (named_seals(covered, each) for each in (seals_of(covered, row, row["salt"]), row["seals"]))
        whole = len(row["seals"]) == 32 * len(found)
        if not whole or any(found[name] != stated[name] for name in found if name not in withheld):
            return tr_later("row {row} of table {table} has altered content.")
        if any(
            sha256(row[column]).hexdigest() != row["sha256"] for column in covered.attached if column not in withheld
        ):
            return tr_later("row {row} of table {table} has an altered attachment.")
    except _MALFORMED:
        return tr_later("row {row} of table {table} was altered.")
    return ""
