"""How commands grow with awkward shapes of data: python -m tests.benchmarks.growth [--records COUNT] [SHAPE ...]

Each shape is run with COUNT records and ten times as many. Commands run in this process, so start-up is not counted.
"""

import argparse
import gc
import json
import os
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cli.main import main as inforce
from models.workspace.workspace import Workspace
from tests.benchmarks.shapes import SHAPES, flat
from tests.benchmarks.targets import report
from tests.builders import TENANT

OWN, ASK = f"w.inforce --tenant {TENANT}", "--resource ledger --action payment.release"
COMMANDS = {
    "register": "import register w.inforce register.json",
    "import": "import memory w.inforce memory.jsonl",
    "again": "import memory w.inforce memory.jsonl",
    "decisions": "import decisions w.inforce decisions.jsonl",
    "list": f"memory list {OWN}",
    "impact": f"impact {OWN} PAY@1",
    "suggest": f"link suggest {OWN}",
    "audit": f"audit decisions {OWN}",
    "boundaries": "audit memory w.inforce",
    "lint": "lint w.inforce",
    "review": f"review {OWN} --words",
    "findings": f"finding list {OWN}",
    "worksheet": f"worksheet new {OWN} {ASK}",
    "pack": f"pack {OWN} --identity key.p12 --out pack.pdf",
    "verify": "verify pack.pdf --trust certificate.pem",
    "check": "check w.inforce",
    "erase": f"erase {OWN} --subject u0 --reason request --yes",
    "sweep": f"retention sweep {OWN} --yes",
}


def seconds_for(command):
    # Otherwise a command would now and then pay for going through what the earlier ones left.
    gc.collect()
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        start = time.process_time()
        code = inforce([*command.split(), "--json"])
    assert code in (0, 1), command
    return time.process_time() - start


def write_files(shape):
    records = [{"tenant": TENANT, "text": f"Note {n} says one reviewer.", **e} for n, e in enumerate(shape.records)]
    cited = shape.cited or [[each["id"]] for each in records if each["tenant"] == TENANT and each["id"] != "profile"]
    decisions = [
        {
            "decision_id": f"d{n}",
            "decided_at": (datetime(2026, 10, 1, tzinfo=UTC) + timedelta(seconds=n)).isoformat(),
            "tenant": TENANT,
            "resource": "ledger",
            "action": "payment.release",
            "outcome": "allow",
            "memory_ids": ids,
            **({"input": shape.decision_input} if shape.decision_input else {}),
        }
        for n, ids in enumerate(cited)
    ]
    Path("register.json").write_text(json.dumps({"policies": [fields for _, fields in shape.register]}))
    for name, rows in (("memory.jsonl", records), ("decisions.jsonl", decisions)):
        Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def measure(shape, count):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Workspace.create(Path("w.inforce"), "Benchmark", "UTC").close()
        write_files(shape(count))
        seconds_for("identity new --name Benchmark --out key.p12 --cert certificate.pem")
        seconds_for(f"tenant add w.inforce {TENANT}")
        seconds_for(f"retention set {OWN} --days 3650")
        return {name: seconds_for(command) for name, command in COMMANDS.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--records", type=int, default=500)
    given, worst = parser.parse_args(), 0
    os.environ["INFORCE_KEY_PASSPHRASE"] = "only for this benchmark"
    measure(flat, 20)  # Loads the modules.
    gc.freeze()
    for name in given.shapes:
        small, large = (measure(SHAPES[name], count) for count in (given.records, 10 * given.records))
        print(f"{name}:", ", ".join(f"{each} {small[each]:.2f} and {large[each]:.2f} s" for each in small), flush=True)
        steepest = max(small, key=lambda each: large[each] / small[each])
        print(f"  Steepest: {steepest}, {large[steepest] / small[steepest]:.1f} times", flush=True)
        worst = max(worst, large[steepest] / small[steepest])
    report("growth", worst)


if __name__ == "__main__":
    main()
