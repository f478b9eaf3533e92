"""Which records belong with others: those that derive from others, and copies under another name."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from operator import itemgetter

from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.common.scope import QUARANTINE
from models.rules.erasure.plan import RecordSummary
from models.rules.memory.arrays import places_in
from models.rules.memory.record import Link, link_from
from models.rules.memory.tables import LINK_FIELDS
from models.rules.privacy.scrubbing import SHORTEST_TEXT
from models.store import erasing
from models.store.reader import TreeReader
from models.store.row_search import rows_of, rows_with
from models.store.tables import LINKS, RECORDS
from models.workspace.view import View


def describe(view: View, numbers: Collection[int], progress: Progress) -> dict[int, RecordSummary]:
    """Reads these records, leaving out those that are erased already."""
    records: dict[int, RecordSummary] = {}
    for batch in erasing.batches(numbers):
        progress(tr("Reading the records"), len(records), len(numbers))
        for row in view.own.rows(RECORDS, ("number", "id", "subject", "source", "namespace", "text"), number=batch):
            if row["id"] is not None:
                before, subject = records.get(row["number"]), row["subject"] or ""
                subjects = tuple(filter(None, {subject, *(before.subjects if before else ())}))
                text = row["text"] or ""
                texts = (*(each for each in (before.texts if before else ()) if each != text), text)
                records[row["number"]] = RecordSummary(
                    row["id"], subject, row["source"], row["namespace"], subjects, texts
                )
    return records


class Descent:
    """What derives from some records, in any revision, since an earlier text is still in a record's history."""

    def __init__(self, view: View, seeds: Collection[int], progress: Progress) -> None:
        self._view, self._seeds, self._progress = view, seeds, progress
        self._memory = view.memory_below(seeds, progress)
        self._earlier, self._earlier_parents = self._memory.caches["former links"].get((), self._former_links)

    def _former_links(self) -> tuple[Mapping[int | str, set[int]], Mapping[int, set[int]]]:
        """The former children of each record or unresolved name, and each record's former parents."""
        memory, former, disowned = self._memory, dict[int, Link](), set[int]()
        children, parents = defaultdict[int | str, set[int]](set), defaultdict[int, set[int]](set)
        numbers = {memory.link_at(each).number for each in places_in(memory.lineage.former_sources)}
        for link in map(link_from, rows_of(self._view.own, LINKS, LINK_FIELDS, numbers, self._progress)):
            if link.state in ("retracted", "mention"):
                disowned.add(link.number)
            elif link.state != "dropped":
                disowned.discard(link.number)
            if link.basis != "suggested" and link.target:
                former[link.number] = link
        for link in (each for number, each in former.items() if number not in disowned):
            parents[link.record].update(memory.targets(link))
            meant: list[int | str] = [*memory.targets(link)]
            for parent in meant or [link.target]:
                children[parent].add(link.record)
        return dict(children), dict(parents)

    def derived(self) -> set[int]:
        """The records themselves, and all that derives from them."""
        return self._with_derived(self._seeds)

    def _with_derived(self, seeds: Collection[int]) -> set[int]:
        memory, numbers, new = self._memory, set[int](), set(seeds)
        while new:
            new = set(memory.with_descendants(new)) - numbers
            numbers |= new
            keys: list[int | str] = [*new, *(memory.records[each].id.partition("/")[2] for each in new)]
            new = {each for key in keys for each in self._earlier.get(key, ())} - numbers
        return numbers

    def with_copies(self) -> dict[int, RecordSummary]:
        """The records, the same ones under another source name, and all that derives from any of them."""
        memory, records, new = self._memory, dict[int, RecordSummary](), set(self._seeds)
        while new:
            found = describe(self._view, self._with_derived(new) - records.keys(), self._progress)
            records |= found
            new = {
                other.number
                for each in found.values()
                for other in map(memory.records.__getitem__, memory.by_id.get(each.id, ()))
                if other.number not in records and each.is_copied_by(other.subject, other.text, other.namespace)
            }
        return records

    def shared_with_others(self, numbers: Collection[int], own: Collection[int], ids: Collection[str]) -> set[int]:
        """Those that are about somebody without one of these ids, or that derive from such a record.

        Whose an erased record or another tenant's was cannot be told, so it counts as somebody else's.
        """
        memory, children, shared = self._memory, defaultdict[int, set[int]](set), set[int]()
        waiting, seen = list(numbers), set(numbers)
        for number in (each for each in waiting if each not in own):
            record = memory.records[number]
            if (
                record.erased
                or (record.subject and record.subject not in ids)
                or any(map(memory.is_foreign, memory.links.get(number, ())))
            ):
                shared.add(number)
            parents = {*memory.parents.get(number, ()), *self._earlier_parents.get(number, ())}
            for parent in () if record.subject else parents:
                children[parent].add(number)
                if parent not in seen:
                    seen.add(parent)
                    waiting.append(parent)
        waiting = list(shared)
        for number in waiting:
            waiting += children[number] - shared
            shared |= children[number]
        return shared.intersection(numbers)


def quarantined_twins(view: View, erased: Mapping[int, RecordSummary], progress: Progress) -> dict[int, str]:
    """By number, with their ids: the copies that came without a tenant, whether or not they still wait."""
    tree = TreeReader(view.connection, QUARANTINE, None)
    if tree.highest(RECORDS, "number") < 1:
        return {}
    by_id: dict[str, list[RecordSummary]] = defaultdict(list)
    for each in erased.values():
        by_id[each.id].append(each)
    words = {
        (subject, text)
        for each in erased.values()
        for subject in each.subjects
        for text in each.texts
        if len(text) >= SHORTEST_TEXT
    }
    columns = ("number", "id", "subject", "text", "namespace", "source", "partial")
    rows = rows_with(tree, RECORDS, columns, [*by_id, *{subject for subject, _ in words}], progress)
    return {
        number: name
        for number, name, subject, text, namespace, source, partial in map(itemgetter(*columns), rows)
        if (subject, text) in words
        or any(
            each.is_copied_by(subject, text, namespace) or (partial and source == each.source)
            for each in by_id.get(name, ())
        )
    }
