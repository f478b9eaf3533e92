"""Whether a record or a decision names a person, and how surely. Each answer is an item's `why`, or empty."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from models.rules.decisions.decision import Decision
from models.rules.memory.memory import Memory
from models.rules.privacy.fields import Field, fields_of, is_person_field, people_in
from models.rules.privacy.scrubbing import Ids, strongest


def how_record_names(ids: Ids, row: Mapping[Any, Any]) -> str:
    """For a record whose subject is not exactly one of the ids."""
    if ids.is_one_but_for_case(subject := row["subject"] or ""):
        return "other_case"
    fields = fields_of(row["raw"])
    people = people_in(fields)
    if not subject and people and all(map(ids.is_one, people)):
        return "named"
    details = _telling(ids, [*fields, ("", row["id"])])
    why = _how_named(ids, [("", row["text"] or ""), *details], about_others=True) or _in_names(ids, row["raw"] or "")
    return "mentioned" if why == "named" else why


def how_decision_names(
    ids: Ids, row: Mapping[Any, Any], decision: Decision, fields: Sequence[Field], others: Collection[str]
) -> str:
    """`fields` are those of its input, and `others` the other people whom it is about."""
    own_ids = (("", each) for each in (decision.id, decision.request_id, *decision.memory_ids))
    stated = [("user", decision.requester), ("", decision.resource), ("", decision.action)]
    telling = [*fields, *stated, *_telling(ids, [*fields_of(row["raw"]), *own_ids])]
    return _how_named(ids, telling, about_others=bool(others)) or _in_names(ids, f"{row['input']} {row['raw']}")


def how_it_cites(memory: Memory, decision: Decision, theirs: Collection[int], others: Collection[str]) -> str:
    """Ids repeat between people, so a decision that cites one may have meant somebody else's record."""
    pinned, found = {each.id: [each.number] for each in decision.cited if each.number is not None}, set()
    for name in decision.memory_ids:
        meant = pinned.get(name) or memory.by_id.get(name, [])
        if any(each in theirs for each in meant):
            rest = {memory.records[each].subject for each in meant if each not in theirs}
            if rest.isdisjoint(others):
                found.add("cites_shared" if rest or others else "cites")
    return min(found, default="")


def _how_named(ids: Ids, fields: Sequence[Field], *, about_others: bool) -> str:
    """`named` if a field is the person's id, else what `Ids.within` says of the values, or empty."""
    found = set()
    for name, value in fields:
        if ids.is_one(value) and (is_person_field(name) or ids.is_distinctive(value)):
            return "named"
        found.add(ids.within(value))
    return "mentioned" if "named" in found and about_others else strongest(found)


def _telling(ids: Ids, details: Sequence[Field]) -> list[Field]:
    """A number among a row's own details, such as its id, is no trace of the person."""
    return [(name, value) for name, value in details if is_person_field(name) or ids.within(value) != "number"]


def _in_names(ids: Ids, document: str) -> str:
    """For an id that is the name of a field, not its value."""
    return "mentioned" if ids.within(document) == "named" else ""
