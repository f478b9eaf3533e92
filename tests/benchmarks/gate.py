"""The gate beside OPA, its durable commit, and how the audit scales: python -m tests.benchmarks.gate"""

import json
import multiprocessing
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles

from models.operations.decisions.gate import Request, decide
from models.operations.decisions.reperform import audit_decisions
from models.operations.policies.register import read_register
from models.rules.common.scope import Scope
from models.rules.policies.conditions.gate import rule_on
from models.rules.policies.conditions.inputs import read_input
from models.rules.policies.question import execution_at
from models.rules.policies.register import Register
from models.rules.policies.resolve import resolve
from models.workspace.workspace import Workspace
from tests.benchmarks.targets import report
from tests.benchmarks.worksheets import versions
from tests.builders import TENANT, item, load_decisions, load_memory, load_register, logged, rules, utc

SCOPES = 2000
REGO = """package gate

strength := ["allow", "warn", "require_approval", "block"]

decide(request) := outcome if {
    started := [v | some v in data.versions[request.resource][request.action]
        v.approved <= request.at; v.start <= request.at]
    superseded := {ref | some v in started; some ref in v.supersedes}
    added := {n | some v in started; not superseded[v.ref]; n := verdict(v.limit, request.input)}
    count(added) > 0
    outcome := strength[max(added)]
} else := "require_approval"

verdict(limit, given) := 3 if {
    given.amount > limit * 10
} else := 0 if {
    given.amount <= limit
} else := 0 if {
    count({lower(name) | some name in given.reviewers}) >= 2
} else := 2

outcome := decide(input)

outcomes := [decide(request) | some request in input]
"""


def limit_of(ref):
    number, version = ref.removeprefix("P-").split("@")
    return 1000 * int(version) + int(number)


def entries(count):
    for kind, row in versions(count, lambda n: {"resource": f"ledger-{n}", "action": "pay"}):
        limit = limit_of(f"{row['policy_id']}@{row['version']}")
        stated = rules(allow=f"amount <= {limit}", allow_two="size(reviewers) >= 2", block=f"amount > {10 * limit}")
        yield kind, {**row, "inputs": {"amount": "number", "reviewers": "people"}, "rules": stated}


def requests(count):
    chance = random.Random(1)
    for _ in range(count):
        given = {"amount": int(10 ** chance.uniform(2, 5)), "reviewers": chance.sample(["cfo", "CFO", "ceo"], 2)}
        at = utc("2026-01-01") + timedelta(minutes=chance.randrange(365 * 24 * 60))
        yield chance.randrange(SCOPES), at, given


def beside_opa(opa, folder, register):
    data = {}
    for each in register.versions():
        times = {"approved": each.approval.approved_at.instant, "start": each.start.instant}
        row = {"ref": each.name, "supersedes": each.supersedes, "limit": limit_of(each.name)}
        row |= {name: int(instant.timestamp()) for name, instant in times.items()}
        data.setdefault(each.scope.resource, {}).setdefault(each.scope.action, []).append(row)
    (folder / "data.json").write_text(json.dumps({"versions": data}))
    (folder / "gate.rego").write_text(REGO)
    asked = [(f"ledger-{n}", at, given) for n, at, given in requests(1000)]
    ours = [(name, at, json.dumps(given)) for name, at, given in asked]
    theirs = [{"resource": n, "action": "pay", "at": int(at.timestamp()), "input": given} for n, at, given in asked]

    def run(command, query, given):
        arguments = [opa, command, "-d", "data.json", "-d", "gate.rego", "-I", "-f", "json", f"data.gate.{query}"]
        arguments += ["--metrics=false"] if command == "bench" else []
        done = subprocess.run(arguments, cwd=folder, input=json.dumps(given), text=True, stdout=subprocess.PIPE)
        done.check_returncode()
        return json.loads(done.stdout)

    def bench(query, given):
        """It reports wall time, from which the share is taken off in which a busy machine made it wait."""
        before = os.times()
        result, after = run("bench", query, given), os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        return result["T"] / result["N"] / 1000 * min(1, cpu / (after.elapsed - before.elapsed))

    def answer(name, at, text):
        resolution = resolve(register, Scope(TENANT, name, "pay"), execution_at(at, register.zone))
        return rule_on(resolution, read_input(text), "require_approval", live=True).outcome

    def timed(some):
        start = time.process_time()
        for each in some:
            answer(*each)
        return (time.process_time() - start) * 1e6 / len(some)

    answers = [answer(*each) for each in ours]
    if answers != run("eval", "outcomes", theirs)["result"][0]["expressions"][0]["value"]:
        sys.exit("The answers differ.")
    print(f"Equal answers: {dict(Counter(answers))}")
    fresh = []
    for _ in range(5):
        register = Register(register.tenant, register.shared, register.own)
        fresh.append(timed(ours))
    print(f"  first question about a scope: {median(fresh):.0f} µs")
    for (target, label), pairs in {
        ("gate", "a query for each request"): [
            (timed(ours[n : n + 1] * 5000), bench("outcome", theirs[n])) for n in range(7)
        ],
        ("gate_batch", "all in one query"): [
            (timed(ours * 5), bench("outcomes", theirs) / len(theirs)) for _ in range(3)
        ],
    }.items():
        own, other = map(median, zip(*pairs, strict=True))
        print(f"  {label}: Inforce {own:.0f} µs, OPA {other:.0f} µs, {other / own:.1f} times as fast")
        report(target, other / own)


def commits(tenant):
    walls, start = [], time.process_time()
    for n, _, given in requests(1000):
        before = time.perf_counter()
        decide(tenant, Request(resource=f"ledger-{n}", action="pay", input=json.dumps(given)))
        walls.append(1000 * (time.perf_counter() - before))
    cpu = time.process_time() - start
    print(
        f"decide: {median(walls):.1f} ms median, {quantiles(walls, n=100)[98]:.1f} ms at 99% (wall); {cpu:.1f} ms CPU"
    )


def fill(path, count):
    """200 scopes, so that loading the register does not flatter the ratio. A fifth of the decisions cite memory."""
    with Workspace.create(path, "Auditor", "Europe/Berlin") as workspace:
        load_register(workspace, *entries(1000))
        load_memory(workspace, *(item(f"m{n}", cites=(f"P-{n}@3",)) for n in range(200)))
        decisions = (
            logged(
                f"d{place}",
                at.isoformat(),
                resource=f"ledger-{n % 200}",
                action="pay",
                outcome="permit",
                policies=(f"P-{n % 200}@3",),
                input=json.dumps(given),
                memory_ids=() if place % 5 else (f"m{n % 200}",),
            )
            for place, (n, at, given) in enumerate(requests(count))
        )
        load_decisions(workspace, *decisions)


def audit(path):
    with Workspace.open(path, "Auditor") as workspace:
        start = time.process_time()
        count = sum(1 for _ in audit_decisions(workspace.tenant(TENANT)))
        return count, time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def apart(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    parts = sys.argv[1:] or ["audit", "gate"]
    opa = shutil.which("opa")
    if "gate" in parts and not opa:
        sys.exit("opa is not on PATH.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # First, since a process inherits its parent's peak memory.
        for count in (10_000, 100_000) if "audit" in parts else ():
            apart(fill, folder / f"{count}.inforce", count)
            print(
                "Auditing {:,} decisions: {:.1f} s CPU, peak {:.0f} MB".format(
                    *apart(audit, folder / f"{count}.inforce")
                )
            )
        if "gate" in parts:
            with Workspace.create(folder / "gate.inforce", "Agent", "Europe/Berlin") as workspace:
                tenant = load_register(workspace, *entries(5 * SCOPES))
                beside_opa(opa, folder, read_register(tenant))
                commits(tenant)


if __name__ == "__main__":
    main()
