"""One question in a large workspace, beside a small one: python -m tests.benchmarks.questions WORKSPACE

WORKSPACE is the one that `python -m tests.benchmarks.importing --into FOLDER 1000000` leaves. A copy of it, and one
with a thousand such records, each get the same person and the same second tenant. It needs Linux or macOS.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from random import Random

from models.workspace.workspace import Workspace
from tests.benchmarks.erasure import build
from tests.benchmarks.growth import seconds_for
from tests.benchmarks.targets import report
from tests.builders import TENANT, item, load_decisions, load_memory, load_register, logged, policy

PERSON, OTHER, RECORDS, RUNS = "cust-4711", "second", 40, 3
OWN, ASK = f"memory.inforce --tenant {TENANT}", "--resource ledger --action payment.0"
COMMANDS = {
    "recall --id": f"recall {OWN} {ASK} --id own-7",
    "recall --subject": f"recall {OWN} {ASK} --subject {PERSON}",
    "memory list --search": f"memory list {OWN} --search {PERSON}",
    "memory graph": f"memory graph {OWN} --id own-7 --out graph.svg --replace",
    "link add": f"link add {OWN} P-0@2 --id own-{{run}}",
    "link reject": f"link reject {OWN} --id names-{{run}}",
    "subject report": f"subject report {OWN} --subject {PERSON} --out report.xlsx --replace",
    "erase, its preview": f"erase {OWN} --subject {PERSON} --reason Request",
    "pack for another tenant": f"pack memory.inforce --tenant {OTHER} --identity key.p12 --out pack.pdf --replace",
}


def add_person_and_tenant(sample):
    """Their words are those of the other records, in another order. Every other record derives from the one before."""
    random, words = Random(1), " ".join(json.loads(line)["text"] for line in sample[::5]).split()
    links = ({"derived_from": (f"own-{n - 1}",)} if n % 2 else {"cites": ("P-0@1",)} for n in range(RECORDS))
    own = [item(f"own-{n}", " ".join(random.choices(words, k=22)), subject=PERSON, **e) for n, e in enumerate(links)]
    naming = (item(f"names-{n}", f"Case {n} follows P-0@1.", subject="u-1") for n in range(20))
    with Workspace.open(Path("memory.inforce"), "Benchmark") as workspace:
        load_memory(workspace, *own, *naming, *(item(f"x{n}", tenant=OTHER) for n in range(100)), source="second")
        inputs = (json.dumps({"customer": PERSON, "why": each.text}) for each in own[:10])
        load_decisions(workspace, *(logged(f"d{n}", input=e, memory_ids=(f"own-{n}",)) for n, e in enumerate(inputs)))
        load_register(workspace, policy("OTHER@1", tenant=OTHER))
    seconds_for(f"worksheet new memory.inforce --tenant {OTHER} {ASK}")
    seconds_for("identity new --name Benchmark --out key.p12 --cert certificate.pem")


def as_process(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run([sys.executable, "-m", "cli.start", *command.split(), "--json"], capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert ran.returncode == 0 or json.loads(ran.stdout)["preview"], ran
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(large):
    os.environ["INFORCE_KEY_PASSPHRASE"] = "only for this benchmark"
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as copy:
        build(1000, Path(small))
        shutil.copy(large, Path(copy, "memory.inforce"))
        for folder in (small, copy):
            with chdir(folder):
                add_person_and_tenant(Path(small, "memory.jsonl").read_text(encoding="utf-8").splitlines())
        worst = 0
        for name, command in COMMANDS.items():
            times = {small: [], copy: []}
            for run in range(RUNS):
                for folder, its in times.items():
                    with chdir(folder):
                        its.append(as_process(command.format(run=run)))
            few, many = map(min, times.values())
            print(f"{name:26} {few:5.2f} s and {many:5.2f} s, {many / few:.2f} times", flush=True)
            worst = max(worst, many / few)
    report("question", worst)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
