"""Suggested links: `python -m tests.benchmarks.linking` for their quality, and with a count of records for speed."""

import json
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from models.operations.matching.suggestions import answer_suggestions, find_suggestions, link_coverage
from models.operations.memory.importing import import_memory
from models.operations.memory.memory import link_records
from models.operations.memory.origins import origin_in_words, suspect_chains
from models.operations.policies.register import apply_change
from models.rules.matching.copies import Copies, compare
from models.rules.matching.phrases import set_phrases
from models.rules.matching.suggestions import KINDS, Matcher, Note, split_for_bulk
from models.rules.matching.words import Worded
from models.rules.memory.importing.imported import MemoryFile
from models.workspace.workspace import Workspace
from tests import paths
from tests.builders import changed, exception, item, load_register, policy, situation_with

DATA = paths.DATA / "linking"
ENTRIES = json.loads((DATA / "register.json").read_text("utf-8"))
SENTENCES = [json.loads(line) for line in (DATA / "sentences.jsonl").read_text("utf-8").splitlines()]
PHRASES = [set_phrases(each["ref"], each["phrases"]) for each in ENTRIES if "ref" in each]
ROWS = [
    policy(each["ref"], title=each["title"], text=each["text"])
    if "ref" in each
    else exception(each["exception"], each["of"], reason=each["text"])
    for each in ENTRIES
]


def judged():
    """Each sentence, with the links that each kind suggests for it. `queue` is what a person sees."""
    situation = situation_with(*ROWS)
    for change in PHRASES:
        situation = changed(situation, change)
    matcher = Matcher(situation.register)
    for sentence in SENTENCES:
        note, found = Note(2, 1, "later", sentence["text"]), defaultdict(set)
        if "earlier" in sentence:
            earlier, copies = Note(1, 1, "earlier", sentence["earlier"]), Copies(2, 2)
            copies.add(earlier, Worded(earlier.text))
            if copies.add(note, Worded(note.text)) and compare(note, earlier):
                found["copy"] = found["queue"] = {"derived_from"}
        else:
            for each in matcher.matches(note):
                found[each.kind].add(f"{each.relation} {each.provision}")
            found["queue"] = {f"{each.relation} {each.provision}" for each in matcher.suggest(note)}
        yield sentence, found


def scores():
    """A link is right only if both its target and its relation are."""
    totals = defaultdict(Counter)
    for sentence, found in judged():
        wanted, pair = set(sentence["links"]), "earlier" in sentence
        lines = {kind: found[kind] for kind in KINDS if kind != "meaning" and (kind == "copy") == pair}
        if not pair:
            lines |= dict.fromkeys(("all three", sentence["group"], sentence["language"]), found["queue"])
        for name, links in lines.items():
            totals[name].update(right=len(links & wanted), suggested=len(links), wanted=len(wanted))
    return totals


def quality():
    for name, each in scores().items():
        print(f"{name:12} precision {each['right']}/{each['suggested']}  recall {each['right']}/{each['wanted']}")
    for sentence, found in judged():
        if found["queue"] != set(sentence["links"]):
            print(f"{sentence['group']}: {sentence['text']} wanted {sentence['links']}, got {sorted(found['queue'])}")


def records(count):
    """One in fifty is a labelled sentence, one in ten is conversation, and every other one derives from another."""
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghiklmnoprstu", k=chance.randint(2, 9))) for _ in range(20_000)]
    words += "the a of by needs payment customer one two".split() * 600  # noqa: SIM905
    for number in range(count):
        text = " ".join(chance.choices(words, k=16)) + "." if number % 50 else chance.choice(SENTENCES)["text"]
        parents = (f"r{number - 1}",) if number % 2 else ()
        yield item(f"r{number}", text, derived_from=parents, role="assistant" if number % 10 else "user")


def timed(name, work):
    import resource  # Windows lacks it, and the tests import this module.

    start = time.process_time()
    result = work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{name:40} {time.process_time() - start:8.3f} s, peak so far {peak} MB", flush=True)
    return result


def speed(count):
    with (
        tempfile.TemporaryDirectory() as folder,
        Workspace.create(Path(folder, "w.inforce"), "Auditor", "UTC") as space,
    ):
        tenant = load_register(space, *ROWS)
        for change in PHRASES:
            apply_change(tenant, change)
        timed("Import", lambda: import_memory(space, MemoryFile("memory.jsonl", "0" * 64, "inforce", records(count))))
        timed("Origin of one record", lambda: origin_in_words(tenant, 2))
        timed("Coverage, with loading the links", lambda: link_coverage(tenant))
        found = timed("Finding suggestions", lambda: find_suggestions(tenant)).suggestions
        timed("Suspect chains", lambda: suspect_chains(tenant))
        timed("One verdict", lambda: answer_suggestions(tenant, found[:1], "accept"))
        found = split_for_bulk(found, "accept")[0]
        timed(f"Accepting {len(found):,}", lambda: answer_suggestions(tenant, found, "accept"))
        seen = (Note(number + 1, 1, f"r{number}", "") for number in range(min(count, 100_000)))
        timed("Linking up to 100,000 records", lambda: link_records(tenant, seen, "mentions", "EX-7"))


if __name__ == "__main__":
    speed(int(sys.argv[1])) if sys.argv[1:] else quality()
