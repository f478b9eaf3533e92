"""One subject's erasure, in CPU time: python -m tests.benchmarks.erasure [COUNT ...]"""

import sys
import tempfile
import time
from pathlib import Path

from imports.memory import read_memory
from models.workspace.erasure import erase
from models.workspace.erasure_plan import Target
from models.workspace.memory_import import import_memory
from models.workspace.workspace import Workspace
from tests.benchmarks.memory_data import register_rows, write_records
from tests.builders import TENANT, load_register


def measure(count, folder):
    write_records(folder / "memory.jsonl", count)
    with Workspace.create(folder / "memory.inforce", "Benchmark", "Europe/Berlin") as workspace:
        load_register(workspace, *register_rows())
        import_memory(workspace, read_memory(folder / "memory.jsonl", zone=workspace.zone))
    with Workspace.open(folder / "memory.inforce", "Benchmark") as workspace:
        calls, start = [], time.process_time()
        target = Target(subject="u-1234")
        case = erase(workspace.tenant(TENANT), target, "Request", progress=lambda *_: calls.append(time.process_time()))
        end = time.process_time()
    assert calls
    assert case.proved_at
    silence = max(later - earlier for earlier, later in zip([start, *calls], [*calls, end], strict=True))
    print(
        f"{count:,} records: {sum(case.erased.values()):,} erased in {end - start:.1f} s,"
        f" {len(calls)} calls of progress, at most {silence:.1f} s apart",
        flush=True,
    )
    return end - start


def main(counts):
    times = []
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            times.append(measure(count, Path(folder)))
    print(f"The last took {times[-1] / times[0]:.1f} times as long as the first.")


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [100_000, 1_000_000])
