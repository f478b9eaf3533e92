"""The speed of a review: python -m tests.benchmarks.review [COUNT]

The peer for words is bm25s, which finds each record's best three clauses. That for meaning is the bare model.
"""

import random
import resource
import sys
import tempfile
import time
from pathlib import Path

import bm25s
from Stemmer import Stemmer

from imports.documents.reading import read_document
from imports.documents.settings import read_settings
from models.embeddings.encoder import load_encoder
from models.operations.documents.importing import import_policy
from models.operations.matching.review import review_memory
from models.operations.matching.verdicts import give_verdicts
from models.operations.memory.importing import import_memory
from models.rules.matching.review.review import ReviewScope
from models.rules.matching.scoring.matcher import ClauseMatcher
from models.rules.memory.importing.imported import MemoryFile
from models.workspace.workspace import Workspace
from tests import paths
from tests.benchmarks.targets import report
from tests.builders import DRAFT, item, load_register, policy

EMBEDDED = 1500


def texts(count, clauses, seed):
    """All differ. One in five garbles a clause, and the others have only its filler words and one more in common."""
    chance = random.Random(seed)
    own = "user prefers asked about the a of for and on last week order call team trip report client meeting".split()  # noqa: SIM905
    own += ["".join(chance.choices("abdegiklmnoprstu", k=chance.randint(4, 8))) for _ in range(5000)]
    for number in range(count):
        words = chance.choice(clauses).split()[:16]
        if number % 5:
            words = [*chance.choices(own[:20], k=9), *chance.choices(own, k=3), chance.choice(words).strip(".")]
        yield " ".join([*(each.strip(".") for each in words), chance.choice(own[20:])]) + "."


def timed(name, work):
    start = time.process_time()
    result = work()
    print(f"{name:50} {(took := time.process_time() - start):8.3f} s", flush=True)
    return result, took


def peer(clauses, records):
    options = {"stopwords": "en", "stemmer": Stemmer("english"), "show_progress": False}
    index = bm25s.BM25()
    index.index(bm25s.tokenize(clauses, **options), show_progress=False)
    return index.retrieve(bm25s.tokenize(records, **options), k=3, show_progress=False)


def load(space, source, records):
    items = (item(f"r{number}", text) for number, text in enumerate(records))
    import_memory(space, MemoryFile(f"{source}.jsonl", "0" * 64, "inforce", items), source=source)


def by_words(space, tenant, clauses, count):
    load(space, "large", records := list(texts(count, clauses, 1)))
    review, _ = timed(f"A review of {count:,} records by words", lambda: review_memory(tenant, by_meaning=False))
    order, _ = timed("Its reading order", review.in_reading_order)
    report("review_memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    timed(
        "One verdict, and the new order",
        lambda: give_verdicts(tenant, review, order[:1], "unrelated").groups[0].batches,
    )
    _, ours = timed("Matching alone", lambda: ClauseMatcher(review.rulebook).match(records))
    _, theirs = timed("bm25s", lambda: peer(clauses, records))
    report("review_words", theirs / ours)


def by_meaning(space, tenant, clauses, encoder):
    load(space, "small", records := list(texts(EMBEDDED, clauses, 3)))
    review_memory(tenant, ids=["r0"])
    scope = ReviewScope(("small",))
    _, ours = timed(f"A review of {EMBEDDED:,} records by meaning", lambda: review_memory(tenant, scope))
    _, bare = timed("The bare model", lambda: [encoder.encode(records[at : at + 64]) for at in range(0, EMBEDDED, 64)])
    timed("Again, with the vectors kept", lambda: review_memory(tenant, scope))
    report("review_meaning", ours / bare)


def prepared(space):
    tenant = load_register(space, policy("NONE@1", **DRAFT))
    for version in (1, 2):
        dates = dict.fromkeys(("approved_at", "effective_from"), f"202{version}-01-01")
        document = read_document(paths.DATA / "documents" / f"payment-policy-v{version}.docx")
        import_policy(tenant, document, read_settings(dates))
    return space, tenant, [each.text for each in review_memory(tenant, by_meaning=False).rulebook.rules]


def main(count):
    with tempfile.TemporaryDirectory() as folder:
        with Workspace.create(Path(folder, "words"), "Auditor", "UTC") as space:
            by_words(*prepared(space), count)
        if encoder := load_encoder():
            with Workspace.create(Path(folder, "meaning"), "Auditor", "UTC") as space:
                by_meaning(*prepared(space), encoder)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
