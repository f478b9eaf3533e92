"""Importing memory, beside sqlite-utils if that is on PATH: python -m tests.benchmarks.importing [COUNT ...]

Each step runs in a process of its own, so that its CPU time and peak memory are its own. It needs Linux or macOS.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from imports.records.reader import Reading
from imports.run import import_memory
from models.operations.memory.searching import matching_numbers
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.benchmarks.import_floor import floor
from tests.benchmarks.memory_data import register_rows, write_records
from tests.benchmarks.targets import report
from tests.builders import TENANT, load_register

SEARCHES = ("审核", "richtlinie", "pruefer größe", "e", "nowhere")


def note_saving(words, done, total):
    """What follows is the commit, and then the saved graph and word index."""
    if words == "Saving":
        peak = megabytes_of(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
        print(f"    {time.process_time():.1f} s CPU and {peak:.0f} MB until the commit")


def megabytes_of(peak):
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def write_later_export(file, later):
    """One record in a hundred has another text."""
    with file.open("rb") as lines, later.open("wb") as target:
        for number, line in enumerate(lines, 1):
            target.write(line if number % 100 else line.replace(b'"text":"', b'"text":"Edited. '))


def step(name, folder):
    with Workspace.open(folder / "memory.inforce", "Benchmark") as workspace:
        if name in ("memory.jsonl", "later.jsonl"):
            result = import_memory(workspace, folder / name, Reading(progress=note_saving)).report
            assert result.rejected == result.absent == 0
            assert result.changed == (result.read // 100 if name == "later.jsonl" else 0)
        elif name == "check":
            assert check_workspace(workspace) == []
        else:
            with workspace.tenant(TENANT).view() as view:
                for search in SEARCHES:
                    start = time.process_time()
                    count = len(matching_numbers(view, search))
                    print(f"  search {time.process_time() - start:.2f} s, {count:,} found: {search}")


def show_floor(folder):
    seconds = floor(folder / "memory.jsonl", folder / "memory.inforce", folder / "floor.db")
    (folder / "floor.db").unlink()
    print(f"  {'the floor':26} {seconds.total():6.1f} s CPU")
    for name, spent in seconds.items():
        print(f"    {spent:.1f} s: {name}")


def measure(label, *commands):
    start, cpu, peak = time.perf_counter(), 0, 0
    for command in commands:
        with subprocess.Popen(command) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        cpu, peak = cpu + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss)
    megabytes = megabytes_of(peak)
    wall = time.perf_counter() - start
    print(f"  {label:26} {cpu:6.1f} s CPU {wall:6.1f} s wall {megabytes:5.0f} MB peak")
    return cpu, wall, megabytes


def compare(count, folder):
    file, path = folder / "memory.jsonl", folder / "memory.inforce"
    write_records(file, count)
    with Workspace.create(path, "Benchmark", "UTC") as workspace:
        load_register(workspace, *register_rows())
    print(f"{count:,} records, {file.stat().st_size / 1e6:.0f} MB")
    own = [sys.executable, "-m", __spec__.name, "--step"]
    cpu, wall, megabytes = measure("import", [*own, file.name, folder])
    print(f"  workspace {path.stat().st_size / 1e6:.0f} MB")
    report("import_memory", megabytes)
    if peer := shutil.which("sqlite-utils"):
        target = folder / "peer.db"
        insert = [peer, "insert", target, "memory", file, "--nl", "--alter", "--silent"]
        their_cpu, their_wall, _ = measure("sqlite-utils", insert, [peer, "enable-fts", target, "memory", "text"])
        report("import", their_wall / wall)
        report("import_cpu", their_cpu / cpu)
        target.unlink()
    else:
        print("  sqlite-utils is not on PATH, so there is no comparison")
    report("import_again", measure("the same file again", [*own, file.name, folder])[0] / cpu)
    subprocess.run([*own, "floor", folder], check=True)
    # In a copy, since other benchmarks go on with the workspace.
    with tempfile.TemporaryDirectory(dir=folder) as copy:
        shutil.copy(path, copy)
        write_later_export(file, Path(copy, "later.jsonl"))
        measure("a later file, 1% changed", [*own, "later.jsonl", copy])
    measure("check", [*own, "check", folder])
    subprocess.run([*own, "search", folder], check=True)


def main(arguments):
    sys.stdout.reconfigure(line_buffering=True)
    if arguments[:2] == ["--step", "floor"]:
        show_floor(Path(arguments[2]))
        return
    if arguments[:1] == ["--step"]:
        step(arguments[1], Path(arguments[2]))
        return
    if arguments[:1] == ["--into"]:
        compare(int(arguments[2]), Path(arguments[1]))
        return
    for count in map(int, arguments or (100_000, 1_000_000)):
        with tempfile.TemporaryDirectory() as folder:
            compare(count, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
