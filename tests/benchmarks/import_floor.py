"""What the stored format alone costs an import: the least CPU time that any importer written in Python would take.

It repeats only the unavoidable steps for a file and the workspace that was made of it, with no rule and no check.
"""

import hashlib
import json
import time
from collections import Counter
from contextlib import closing, contextmanager
from itertools import chain

from sqlcipher3 import dbapi2 as driver

from models.rules.ledger.merkle import Accumulator
from models.rules.memory.search import record_text, search_text
from models.store.ledger import seals_and_digests
from models.store.tables import COVERED

_BATCH, _ROWS_PER_INSERT = 2000, 50


def floor(file, workspace, scratch):
    """CPU seconds by step. `scratch` is the path of a database to make."""
    seconds, tree = Counter(), Accumulator()

    @contextmanager
    def timed(step):
        start = time.process_time()
        yield
        seconds[step] += time.process_time() - start

    with timed("Hash and parse the file"), file.open("rb") as data, file.open(encoding="utf-8") as lines:
        hashlib.file_digest(data, "sha256")
        for line in lines:
            json.loads(line)
    with closing(driver.connect(workspace)) as source, closing(_empty_copy(source, scratch)) as target:
        for table in ("record", "link", "search"):
            cursor = source.execute(f"SELECT * FROM {table}")
            while rows := cursor.fetchmany(_BATCH):
                columns = zip((each[0] for each in cursor.description), zip(*rows, strict=True), strict=True)
                filled = {name: column for name, column in columns if column.count(None) < len(column)}
                if table in COVERED:
                    with timed("The ledger's hashes"):
                        tree.extend(seals_and_digests(COVERED[table].as_written, filled, filled["salt"])[1])
                if table == "record":
                    with timed("Fold the text for search"):
                        for each in zip(filled["text"], filled["id"], filled["subject"], strict=True):
                            search_text(record_text(*each)).encode()
                statements = list(_inserts(table, filled))
                with timed("Insert and commit"):
                    for statement in statements:
                        target.execute(*statement)
        with timed("Insert and commit"):
            target.execute("COMMIT")
    return seconds


def _empty_copy(source, path):
    target = driver.connect(path, isolation_level=None)
    for pragma in ("page_size=8192", "journal_mode=WAL", "cache_size=-110000"):
        target.execute(f"PRAGMA {pragma}")
    for (statement,) in source.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"):
        target.execute(statement)
    target.execute("BEGIN")
    return target


def _inserts(table, columns):
    bound = (map(bytearray, each) if type(each[0]) is bytes else each for each in columns.values())
    rows, marks = list(zip(*bound, strict=True)), f"({', '.join('?' * len(columns))})"
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        some = rows[start : start + _ROWS_PER_INSERT]
        values = ", ".join([marks] * len(some))
        yield f"INSERT OR FAIL INTO {table} ({', '.join(columns)}) VALUES {values}", tuple(chain(*some))
