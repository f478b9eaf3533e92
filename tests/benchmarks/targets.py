"""What each benchmark aims at. They report here, and `python -m tests.benchmarks` collects the lines."""

import operator

MARK = "TARGET "
TARGETS = {
    "gate": ("Resolve and evaluate: times the speed of opa bench", operator.ge, 3),
    "gate_batch": ("The same for a batch", operator.ge, 2),
    "gate_wait": ("The gate's slowest answer in long work, file, in ms", operator.le, 250),
    "gate_wait_server": ("The gate's slowest answer in long work, server, in ms", operator.le, 250),
    "growth": ("Ten times the data: times the cost, at worst", operator.le, 12),
    "question": ("One question: times its cost among few records, at worst", operator.le, 1.5),
    "import": ("Import: times the speed of sqlite-utils, wall time", operator.ge, 1),
    "import_cpu": ("Import: the same in CPU time", operator.ge, 1),
    "import_again": ("The same file again: times the first import", operator.le, 0.34),
    "import_memory": ("Import: peak memory in MB", operator.le, 300),
    "spans": ("Spans: times the speed of json and sqlite3", operator.ge, 0.25),
    "spans_memory": ("Spans: peak memory in MB", operator.le, 500),
    "documents": ("A policy of 200 pages: times one of 20", operator.le, 10),
    "standing": ("Standing: times a plain read", operator.le, 10),
    "review_words": ("Matching by words: times the speed of bm25s", operator.ge, 0.5),
    "review_memory": ("Review by words: peak memory in MB", operator.le, 500),
    "review_meaning": ("Review by meaning: times the bare model", operator.le, 1.3),
    "review_again": ("Review with 1% changed: share of the first", operator.le, 0.2),
    "pack": ("Signed pack: times the speed of WeasyPrint", operator.ge, 6),
    "check": ("Check of the ledger: times reading and hashing", operator.le, 5),
    "paint": ("First paint: times a bare window", operator.le, 2),
    "open": ("Opening a large workspace: times an empty one", operator.le, 1.2),
    "overview": ("Its whole Overview: times an empty one's", operator.le, 2),
    "held": ("Longest hold of the window's thread in ms", operator.le, 100),
}


def report(name, figure):
    words, holds, limit = TARGETS[name]
    bound = "at least" if holds is operator.ge else "at most"
    print(f"{MARK}{words:54} {figure:7.2f}  {bound:>8} {limit:<4} {'met' if holds(figure, limit) else 'MISSED'}")
