"""The boundary audit of memory: python -m tests.benchmarks.boundaries [COUNT or WORKSPACE ...]

Each audit runs in a process of its own, and puts every finding into words. It needs Linux or macOS.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from imports.memory.reader import read_memory
from models.operations.findings.boundaries import audit_across_tenants
from models.operations.memory.importing import import_memory
from models.workspace.workspace import Workspace
from tests.benchmarks.memory_data import register_rows, write_records
from tests.builders import load_register


def build(folder, count):
    write_records(folder / "memory.jsonl", count)
    with Workspace.create(folder / "memory.inforce", "Benchmark", "UTC") as workspace:
        load_register(workspace, *register_rows())
        import_memory(workspace, read_memory(folder / "memory.jsonl", zone=workspace.zone))
    return folder / "memory.inforce"


def audit(path):
    with Workspace.open(path, "Benchmark") as workspace:
        start, records, findings = time.process_time(), 0, 0
        for each in audit_across_tenants(workspace, "2026-10-26"):
            records += each.findings.survey.population.sum()
            findings += sum(1 for _ in each.findings)
        seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{seconds:.2f} s, {peak:.0f} MB at most: {records:,} records, {findings:,} findings")


def main(sizes):
    times = []
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            path = build(Path(folder), int(size)) if size.isdigit() else size
            line = subprocess.check_output([sys.executable, "-m", __spec__.name, "--audit", path], text=True)
        print(line, end="", flush=True)
        times.append(float(line.split()[0]))
    if len(times) > 1:
        print(f"The last took {times[-1] / times[0]:.1f} times as long as the first.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--audit"]:
        audit(Path(sys.argv[2]))
    else:
        main(sys.argv[1:] or ["100000", "1000000"])
