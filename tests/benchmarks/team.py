"""16 writers and 16 readers for a minute, on a server that is killed midway: python -m tests.benchmarks.team

With `sizes`, it times a large import and its reading instead, beside a file.
"""

import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from models.operations.decisions import gate
from models.operations.decisions.decisions import decisions_in
from models.operations.ledger.history import list_ledger
from models.operations.memory.listing import list_memory
from models.operations.policies import questions
from models.operations.team import grants, moving
from models.operations.team.change_token import read_change_token
from models.operations.worksheets.worksheets import new_worksheet, worksheets_in
from models.rules.common.errors import AlreadySaved, Disconnected, Unconfirmed
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.builders import OTHER, TENANT, applying, asked, change_of_reviewers, item, load_memory, load_register
from tests.server import Server, find_programs

WRITERS, READERS, SECONDS, RECORDS = 16, 16, 60, 100_000
TENANTS = (TENANT, OTHER)


def write_once(tenant, kind, name):
    """A second worksheet or decision would not be recognised as a repetition, so a careless retry would show."""
    if kind == 0:
        new_worksheet(tenant, asked(), name)
    elif kind == 1:
        load_memory(tenant.workspace, item(name, tenant=tenant.id, cites=("PAY@2",)))
    else:
        made = gate.decide(tenant, gate.Request(resource=name, action="payment.release")).decision
        if not made.id:
            why = made.reasons[-1].detail
            raise AlreadySaved(why) if "after all" in why else Disconnected(why)


def write(address, tenant_id, number, start):
    acknowledged, times, errors = [], [], Counter()
    with Workspace.open(address, "") as workspace:
        tenant = workspace.tenant(tenant_id)
        time.sleep(max(0, start - time.time()))
        for step in count():
            if time.time() > start + SECONDS:
                return acknowledged, times, errors
            name, began = f"w{number}-{step}", time.perf_counter()
            while True:
                try:
                    write_once(tenant, step % 3, name)
                    break
                except (AlreadySaved, Disconnected, Unconfirmed) as error:
                    errors[type(error).__name__] += 1
                    if isinstance(error, AlreadySaved):
                        break
                    time.sleep(0.2)
            acknowledged.append(name)
            times.append(time.perf_counter() - began)
    return None


def read(address, tenant_id, number, start):
    """Like a window that polls, and asks again. No ledger position that it saw may later be lost."""
    times, errors, size = [], Counter(), 0
    with Workspace.open(address, "") as workspace:
        tenant = workspace.tenant(tenant_id)
        time.sleep(max(0, start - time.time()))
        while time.time() < start + SECONDS:
            began = time.perf_counter()
            try:
                earlier, size = size, read_change_token(tenant.workspace, tenant.id).history[0][0]
                assert size >= earlier and applying(tenant, at="2026-10-01") == ["PAY@2"]
                questions.recall(tenant, asked(), ids=[f"w{number}-1"])
                times.append(time.perf_counter() - began)
            except Disconnected:
                errors["Disconnected"] += 1
            time.sleep(0.25)
    return [], times, errors


def load(server):
    database = server.new_database()
    with Workspace.create(server.address(database), "", "Europe/Berlin") as admin:
        load_register(admin, *((kind, fields | {"tenant": "*"}) for kind, fields in change_of_reviewers()))
        jobs = []
        for work, role, people in ((write, "owner", WRITERS), (read, "auditor", READERS)):
            for number in range(people):
                server.add_login(login := f"{role}{number}")
                grants.grant(admin, login, role, [TENANTS[number % 2]], purpose="Load")
                jobs.append((work, server.address(database, login), TENANTS[number % 2], number))
    start = time.time() + 10
    with ProcessPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(*job, start) for job in jobs]
        time.sleep(start + SECONDS / 2 - time.time())
        server.stop("immediate")
        server.start()
        print(f"The server was killed, and was back after {time.time() - start - SECONDS / 2:.1f} s")
        results = [each.result() for each in running]
    for name, part in (("Writes", results[:WRITERS]), ("Rounds of reading", results[WRITERS:])):
        times = [each * 1000 for _, some, _ in part for each in some]
        errors = dict(sum((each for _, _, each in part), Counter()))
        p95 = quantiles(times, n=20)[-1]
        print(f"{name}: {len(times):,}, median {median(times):.0f} ms, 95% within {p95:.0f} ms; errors {errors}")
    acknowledged, stored = Counter(name for names, _, _ in results for name in names), Counter()
    with Workspace.open(server.address(database), "") as admin:
        for tenant in map(admin.tenant, TENANTS):
            with tenant.view() as view:
                stored.update(each.sheet.title for each in worksheets_in(view))
                stored.update(each.id for each in view.memory.records.values())
                stored.update(each.resource for each in decisions_in(view.own))
            times = [each.time for each in list_ledger(tenant)]
            assert times == sorted(times)
        problems = check_workspace(admin)
    lost, doubled = (acknowledged - stored).total(), (stored - acknowledged).total()
    print(f"Lost: {lost}. Doubled or never acknowledged: {doubled}. The ledger: {problems or 'verifies'}")
    return int(bool(lost or doubled or problems))


@contextmanager
def timed(what):
    began = time.perf_counter()
    yield
    print(f"  {what}: {time.perf_counter() - began:.3f} s", flush=True)


def sizes(server):
    items = [
        item(
            f"r{n}",
            f"Note {n} " + "words " * 40,
            subject=f"s{n // 100}",
            cites=("PAY@2",) * (n % 4 == 0),
            derived_from=(f"r{n - 1}",) * (n % 4 > 0),
        )
        for n in range(RECORDS)
    ]
    database = server.new_database()
    Workspace.create(server.address(database), "", "UTC").close()
    with Workspace.open(server.address(database), "") as admin:
        for login, role, limits in (("owner", "owner", {}), ("agent", "agent", {"subjects": ["s7"]})):
            server.add_login(login)
            grants.grant(admin, login, role, [TENANT], purpose="Load", **limits)
    with tempfile.TemporaryDirectory() as folder:
        Workspace.create(file := Path(folder, "a.inforce"), "Owner", "UTC").close()
        for place in (file, server.address(database, "owner")):
            print(place.name)
            with Workspace.open(place, "Owner") as workspace:
                tenant = load_register(workspace, *change_of_reviewers())
                with timed(f"Import {RECORDS:,} records"):
                    load_memory(workspace, *items)
                with timed("First listing with standing"):
                    list_memory(tenant, asked())
                with timed("Search"):
                    list_memory(tenant, asked(), "note 77")
                with timed("100 decisions"):
                    for _ in range(100):
                        gate.decide(tenant, gate.Request(resource="ledger", action="payment.release"))
                with timed("100 looks for changes"):
                    for _ in range(100):
                        read_change_token(tenant.workspace, tenant.id)
                with timed("Check"):
                    assert check_workspace(workspace) == []
        print("An agent limited to one subject of 1,000")
        with Workspace.open(server.address(database, "agent"), "") as workspace:
            for what, ids in (("Recall one record", ["r703"]), ("Recall all", [])):
                with timed(what):
                    assert questions.recall(workspace.tenant(TENANT), asked(), subjects=["s7"], ids=ids).kept
        with Workspace.open(file, "Owner") as workspace, timed("Move the file to the server"):
            moving.move(workspace, server.address(server.new_database()))
    return 0


if __name__ == "__main__":
    started = Server(find_programs() or sys.exit("PostgreSQL is not installed."), durable=True)
    try:
        sys.exit((sizes if "sizes" in sys.argv else load)(started))
    finally:
        started.remove()
