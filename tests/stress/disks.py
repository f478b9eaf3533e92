"""The same work on a disk that fills up, and in a folder that may only be read."""

import os
import resource
from random import Random

from sqlalchemy import event
from sqlalchemy.pool import Pool

from exports.example.workspace import TENANT
from tests.builders import applying
from tests.stress.children import started
from tests.stress.works import checked

_NOBODY = 65534


def _with_small_files(tell, work, room):
    """No file may be written beyond this offset. SQLite takes that for an I/O error."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    work.run(lambda what: tell("acknowledged", what))


def _with_few_pages(tell, work, room):
    """No workspace may grow beyond this size. SQLite reports that exactly as it does a full disk."""
    event.listen(Pool, "connect", lambda connection, _: connection.execute(f"PRAGMA max_page_count={room // 8192 + 1}"))
    work.run(lambda what: tell("acknowledged", what))


def _ended(target, *arguments):
    with started(target, *arguments) as child:
        child.listen()
    child.require_no_crash()
    assert child.said("done") or child.said("refused"), "It died, or hangs."
    return child


def _judged(work, child, *causes):
    assert not work.partials()
    outcome = work.judge(child.said("acknowledged"))
    for words in child.said("refused"):
        assert str(work.folder) in words and any(each in words for each in causes), words
        assert outcome not in ("whole", "whole but not recorded"), f"It was done, yet said: {words}"
        return "refused"
    return outcome


def fill(tally, stock, works, seed, rounds):
    random, size = Random(seed), stock["plain"].stat().st_size
    for _ in range(rounds):
        for name, kind in works.items():
            limit = random.choice((_with_small_files, _with_small_files, _with_few_pages))
            # Near the workspace's own size, a copy of it fails only in its last pages.
            room = int(size * random.choice((2 ** random.uniform(-5, 2), random.uniform(0.9, 1.05))))
            with tally.trial(f"full disk, {name}", f"{limit.__name__} of {room} bytes") as folder:
                (work := kind(stock, folder)).prepare()
                tally.count("full disk", _judged(work, _ended(limit, work, room), "is full", "too large"))


def _as_reader(tell, work, rehearsal):
    if os.getuid() == 0:
        # Python and Inforce may lie where only root can read, so whatever the work needs is loaded first.
        rehearsal.run(lambda _: None)
        os.setgroups([])
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)
    with checked(work.path, work.passphrase) as workspace:
        assert applying(workspace.tenant(TENANT))
    work.run(lambda what: tell("acknowledged", what))


def protect(tally, stock, works):
    for name, kind in works.items():
        with tally.trial(f"read-only folder, {name}", "as a user who may not write") as folder:
            work, rehearsal = kind(stock, folder / "protected"), kind(stock, folder / "rehearsal")
            for each in (work, rehearsal):
                each.folder.mkdir()
                each.prepare()
            before = {each: each.read_bytes() for each in work.folder.iterdir() if each.is_file()}
            for each in (tally.scratch, folder, *before):
                each.chmod(0o755)
            work.folder.chmod(0o555)
            try:
                child = _ended(_as_reader, work, rehearsal)
            finally:
                work.folder.chmod(0o755)
            assert before == {each: each.read_bytes() for each in work.folder.iterdir() if each.is_file()}
            if work.only_reads:
                assert child.said("acknowledged")
                tally.count("read-only folder", "read without writing there")
                continue
            assert child.said("refused") and not child.said("acknowledged")
            tally.count("read-only folder", _judged(work, child, "read-only", "Permission denied"))
