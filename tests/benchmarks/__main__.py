"""Every benchmark beside its peer, and then the ratios: python -m tests.benchmarks [--all] [--records COUNT]

The peers are `opa`, `sqlite-utils` and `weasyprint`, taken from the PATH. It needs Linux or macOS, 10 GB of disk and
about 40 minutes. `--all` adds the benchmarks that have no peer.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.targets import MARK, TARGETS

WITHOUT_PEER = (
    "worksheets",
    "clause_search",
    "register",
    "gate audit",
    "boundaries",
    "erasure",
    "linking",
    "audits",
    "team",
)


def run(name, *arguments):
    """Passes its output on, and returns the lines that report a target."""
    print(f"\n== {name}", flush=True)
    command = [sys.executable, "-u", "-m", f"tests.benchmarks.{name}", *map(str, arguments)]
    lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            if line.startswith(MARK):
                lines.append(line.removeprefix(MARK).rstrip())
            else:
                print(line, end="", flush=True)
    return lines + [f"The benchmark “{name}” failed: MISSED"] * bool(process.returncode)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--records", type=int, default=1_000_000)
    given, lines = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "memory.inforce")
        if shutil.which("opa"):
            lines += run("gate", "gate")
        lines += run("importing", "--into", folder, given.records)
        for name in ("standing", "questions", "start", "window"):
            lines += run(name, large)
    if weasyprint := shutil.which("weasyprint"):
        lines += run("packs", "--weasyprint", weasyprint)
    lines += run("gate_waits")
    lines += run("review")
    lines += run("review_again")
    lines += run("ledger", given.records)
    lines += run("documents")
    lines += run("growth")
    lines += run("traces", given.records)
    for each in WITHOUT_PEER if given.all else ():
        lines += run(*each.split())
    absent = [words for words, *_ in TARGETS.values() if not any(line.startswith(words) for line in lines)]
    print("\n== Targets", *lines, *(f"{words}: not measured; is its peer on the PATH?" for words in absent), sep="\n")
    return 1 if absent or any(line.endswith("MISSED") for line in lines) else 0


if __name__ == "__main__":
    sys.exit(main())
