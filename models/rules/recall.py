"""The agent's view of memory: what it may keep, use as context, or not have."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from models.rules.errors import BadInput
from models.rules.memory import CLASSIFICATIONS, Memory, Record
from models.rules.question import When
from models.rules.register import Register
from models.rules.resolve import Conflict, resolve
from models.rules.scope import Scope, clean, fold
from models.rules.standing import Standings


@dataclass(frozen=True, slots=True)
class Recalled:
    id: str
    standing: str
    because: str
    source: str = ""
    text: str | None = None
    """None for a withheld record."""


@dataclass(slots=True)
class Recall:
    kept: list[Recalled] = field(default_factory=list)
    context: list[Recalled] = field(default_factory=list)
    withheld: list[Recalled] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)


def hidden_from(memory: Memory, subjects: Collection[str], clearance: str) -> set[int]:
    """A record inherits its ancestors' subjects and their highest classification."""
    clearance = fold(clearance)
    if clearance not in CLASSIFICATIONS:
        raise BadInput(f"The clearance is public, internal or confidential, not “{clearance}”.", "clearance")
    cleared = CLASSIFICATIONS[: CLASSIFICATIONS.index(clearance) + 1]
    allowed = {"", *map(clean, subjects)}
    return memory.with_descendants(
        record.number
        for record in memory.records.values()
        if record.subject not in allowed or record.classification not in cleared
    )


def recall(
    memory: Memory,
    register: Register,
    scope: Scope,
    when: When,
    *,
    subjects: Collection[str] = (),
    clearance: str = "internal",
    ids: Sequence[str] = (),
) -> Recall:
    hidden = hidden_from(memory, subjects, clearance)
    result = Recall(conflicts=list(resolve(register, scope, when).conflicts))
    records: list[Record] = []
    for wanted in dict.fromkeys(map(clean, ids)):
        found = [memory.records[number] for number in memory.by_id.get(wanted, ()) if number not in hidden]
        records.extend(record for record in found if not record.erased)
        if all(record.erased for record in found):
            # The same words for hidden and absent, so that the caller cannot tell which.
            result.withheld.append(Recalled(wanted, "unknown", "No such record is available to this caller."))
    if not ids:
        records = [each for each in memory.records.values() if each.number not in hidden and not each.erased]
    standings = Standings(memory, register, scope, when, [record.number for record in records])
    kept: list[int] = []
    for record in records:
        standing, because = standings[record.number], standings.because(record.number)
        if standing in ("current", "conflicted"):
            result.kept.append(Recalled(record.id, standing, because, record.source, record.text))
            kept.append(record.number)
        elif standing == "unverified" and (when.purpose != "execution" or record.confirmed):
            result.context.append(Recalled(record.id, standing, because, record.source, record.text))
        else:
            if standing == "unverified":
                because += " No person has confirmed it, so it is no context for execution."
            result.withheld.append(Recalled(record.id, standing, because, record.source))
    links = (link for number in sorted(memory.with_ancestors(kept)) for link in memory.links.get(number, ()))
    for name in dict.fromkeys(link.target for link in links if link.binds and link.relation == "cites"):
        result.conflicts.extend(each for each in standings.citations[name].conflicts if each not in result.conflicts)
    return result
