"""The gate's slowest answer during an import and an erasure: python -m tests.benchmarks.gate_waits [RECORDS]

Another process does the work, in a file and then on a server. The times are wall times.
"""

import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from imports.memory.reader import read_memory
from models.operations.decisions.decisions import decisions_in
from models.operations.decisions.gate import Request, decide
from models.operations.erasure.erasure import erase
from models.operations.memory.importing import import_memory
from models.operations.team import grants
from models.rules.erasure.plan import Target
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.benchmarks.memory_data import register_rows, write_records
from tests.benchmarks.targets import report
from tests.builders import TENANT, load_register
from tests.server import Server, find_programs

_PAUSE = 0.1


def an_import(place, records):
    with Workspace.open(place, "Importer") as workspace:
        import_memory(workspace, read_memory(records, zone=workspace.zone))


def an_erasure(place, _):
    with Workspace.open(place, "Importer") as workspace:
        erase(workspace.tenant(TENANT), Target(subject="u-1234"), "Request")


def slowest(place, agents_place, records):
    """In milliseconds."""
    pool, waits = ProcessPoolExecutor(1, multiprocessing.get_context("spawn")), []
    with pool, Workspace.open(agents_place, "Agent") as workspace:
        tenant, request = workspace.tenant(TENANT), Request(resource="ledger", action="payment.1")
        told = [decide(tenant, request).decision.id]
        for work in (an_import, an_erasure):
            running, times = pool.submit(work, place, records), []
            while not running.done():
                began = time.perf_counter()
                told.append(decide(tenant, request).decision.id)
                times.append(1000 * (time.perf_counter() - began))
                time.sleep(_PAUSE)
            running.result()
            words = work.__name__.replace("_", " ")
            print(f"  {len(times)} answers during {words}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
            waits += times
    with Workspace.open(place, "Importer") as workspace, workspace.tenant(TENANT).view() as view:
        if [each.id for each in decisions_in(view.own)] != told or check_workspace(workspace):
            sys.exit("The ledger does not hold what the agent was told.")
    return max(waits)


def main(count="100000"):
    server = Server(find_programs() or sys.exit("PostgreSQL is not installed."), durable=True)
    try:
        with tempfile.TemporaryDirectory() as folder:
            write_records(records := Path(folder, "memory.jsonl"), int(count))
            file, database = Path(folder, "a.inforce"), server.new_database()
            for place in (file, server.address(database)):
                with Workspace.create(place, "Importer", "UTC") as workspace:
                    load_register(workspace, *register_rows())
                    if workspace.shared:
                        server.add_login("agent")
                        grants.grant(workspace, "agent", "agent", [TENANT], purpose="Benchmark")
            print("In a file")
            report("gate_wait", slowest(file, file, records))
            print("On a server")
            report("gate_wait_server", slowest(server.address(database), server.address(database, "agent"), records))
    finally:
        server.remove()


if __name__ == "__main__":
    main(*sys.argv[1:])
