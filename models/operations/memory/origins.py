"""Where records came from, and the chains that look like injected memory."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from models.operations.memory.memory import NOTE_COLUMNS, every_number, note_from, present_rows
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.matching.origin_claims import Suspect, Traits, suspects_in
from models.rules.memory.memory import Memory
from models.rules.memory.origin import ORIGIN_WORDS, is_conversation, origin_of, starts_among
from models.workspace.view import View
from models.workspace.workspace import Tenant


class OriginInWords(NamedTuple):
    words: str
    injected: bool = False


def suspect_chains(tenant: Tenant, progress: Progress = no_progress) -> list[Suspect]:
    """Records that claim to state policy, whose chain starts in conversation, and that nobody vouches for."""
    with tenant.view() as view:
        spoken = _spoken(view, every_number(view), progress)
        if not spoken:
            return []
        return suspects_in(view.memory, view.register, spoken, lambda numbers: _traits(view, numbers, progress))


def from_conversation(view: View, numbers: Collection[int], progress: Progress = no_progress) -> set[int]:
    """Those that were said in conversation, or derive from a record that was."""
    if not numbers:
        return set()
    memory = view.memory_with(lambda _: numbers, progress)
    chains = sorted(memory.with_ancestors(numbers))
    return memory.with_descendants(_spoken(view, chains, progress)).intersection(numbers)


def suspects_among(view: View, numbers: Collection[int], progress: Progress = no_progress) -> set[int]:
    """Those that `suspect_chains` lists. Only they and their ancestors are read."""
    memory = view.memory_with(lambda _: numbers, progress)
    chains = memory.with_ancestors(numbers)
    if not (spoken := _spoken(view, sorted(chains), progress)):
        return set()
    found = suspects_in(memory, view.register, spoken, lambda some: _traits(view, chains.intersection(some), progress))
    return {each.record.number for each in found}.intersection(numbers)


def _spoken(view: View, numbers: Iterable[int], progress: Progress) -> list[int]:
    rows = present_rows(view, numbers, ("namespace", "details"), progress, tr("Finding conversations"))
    return [row["number"] for row in rows if is_conversation(_details(row).get("role", ""), row["namespace"])]


def origin_in_words(tenant: Tenant, number: int, known_at: str = "") -> OriginInWords:
    """One or two sentences. Only the text of the record and its ancestors is read."""
    with tenant.view(known_at) as view:
        row = next(present_rows(view, [number], ("id",)), None)
        if row is None:
            raise BadInput(tr("This tenant has no such record."))
        if row["id"] is None:
            return OriginInWords(tr("It was erased, so its origin is no longer known."))
        memory = view.memory_of([row["id"]])
        chain = {each.note.number: each for each in _traits(view, memory.with_ancestors([number]))}
        spoken = [n for n, each in chain.items() if is_conversation(each.role, each.namespace)]
        found = (
            suspects_in(memory, view.register, spoken, lambda ns: (chain[n] for n in ns if n in chain))
            if spoken
            else []
        )
        suspect = next((each for each in found if each.record.number == number), None)
        starts = [suspect.start.number] if suspect else starts_among(memory, chain)
        starts = [each for each in starts if each != number and each in chain]
        own = _origin(memory, chain[number])
        words = (
            tr("Its source does not say where it came from")
            if own == ORIGIN_WORDS["unknown"]
            else tr("It came {from_where}", from_where=own)
        )
        if starts:
            first = chain[starts[0]]
            start = tr("its chain starts at {id}, {from_where}", id=first.note.id, from_where=_origin(memory, first))
            if len(starts) > 1:
                start = tr("{start}, and at {count:,} more", start=start, count=len(starts) - 1)
            words = f"{words}; {start}"
    if suspect is None:
        return OriginInWords(f"{words}.")
    warning = tr(
        "This is how injected memory looks: it claims to state policy ({because}), but starts in conversation and"
        " no person has confirmed it.",
        because=suspect.as_aside,
    )
    return OriginInWords(f"{words}. {warning}", injected=True)


def _origin(memory: Memory, traits: Traits) -> str:
    links = memory.links.get(traits.note.number, ())
    documented = any(link.relation == "document" and link.state == "stated" for link in links)
    origin = origin_of(traits.role, traits.namespace, documented)
    if traits.namespace != "conversation" or documented:
        return ORIGIN_WORDS[origin]
    return (
        tr("{from_whom} in conversation", from_whom=ORIGIN_WORDS[origin]) if traits.role else tr("from a conversation")
    )


def _details(row: Mapping[Any, Any]) -> dict[str, Any]:
    return json.loads(row["details"]) if row["details"] else {}


def _traits(view: View, numbers: Collection[int], progress: Progress = no_progress) -> Iterator[Traits]:
    columns = (*NOTE_COLUMNS, "namespace", "details")
    for row in present_rows(view, sorted(numbers), columns, progress, tr("Reading their chains")):
        if row["id"] is not None:
            details = _details(row)
            yield Traits(note_from(row), details.get("role", ""), row["namespace"] or "", details.get("kind", ""))
