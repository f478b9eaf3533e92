"""What a pack must disclose for an answer to be re-performed, and no more."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from models.rules.audit import Audited
from models.rules.closure import Closure
from models.rules.decisions import Decision
from models.rules.evidence_parts import StatedCitation, StatedMemory
from models.rules.examination import Examination
from models.rules.facts import Fact
from models.rules.memory import Link, Memory
from models.rules.provisions import key_of
from models.rules.register import Register
from models.rules.scope import Scope
from models.rules.standing import Standings


@dataclass(frozen=True, slots=True)
class Relevant:
    facts: list[Fact]
    records: set[int]
    links: list[Link]


def relevant_to(examination: Examination, decisions: Sequence[Audited] = ()) -> Relevant:
    register, sheet, standings = examination.register, examination.sheet, examination.standings
    scopes = {examination.resolution.scope} if examination.resolution else set()
    keys = set(map(key_of, (*sheet.policies, *sheet.exceptions)))
    documents = {document.id for document in examination.documents}
    records: set[int] = set()
    links: list[Link] = []
    if standings:
        records = standings.memory.with_ancestors(source.record.number for source in examination.sources)
        links = [
            link
            for number in sorted(records)
            for link in standings.memory.links.get(number, ())
            if link.binds or (link.is_live and link.relation != "derived_from" and link.basis != "suggested")
        ]
        for link in links:
            if link.relation == "document":
                documents.add(link.target)
            elif link.relation != "derived_from" and (scope := standings.citations[link.target].judged_for):
                keys.add(key_of(link.target))
                scopes.add(scope)
    return _with_decisions(register, standings, decisions, Relevant([], records, links), scopes, keys, documents)


def relevant_to_decisions(register: Register, decisions: Sequence[Audited]) -> Relevant:
    """Enough to test them again."""
    return _with_decisions(register, None, decisions, Relevant([], set(), []), set(), set(), set())


def _with_decisions(
    register: Register,
    standings: Standings | None,
    decisions: Sequence[Audited],
    found: Relevant,
    scopes: set[Scope],
    keys: set[str],
    documents: set[str],
) -> Relevant:
    records, links = found.records, found.links
    revisions = {revision for each in decisions for revision in each.decision.revisions}
    for each in decisions:
        scopes.add(each.resolution.scope)
        keys.update(map(key_of, each.used))
        # The drawing labels a version that was used with what the worksheet's question makes of it.
        citations = [standings.citations[name] for name in each.used] if standings else []
        if cited := each.standings:
            ancestry = cited.memory.with_ancestors(each.records)
            binding = [link for number in ancestry for link in cited.memory.links.get(number, ()) if link.binds]
            links += [link for link in binding if link.record not in records]
            records |= ancestry
            citations += [cited.citations[link.target] for link in binding if link.relation == "cites"]
        keys.update(citation.provision.key for citation in citations if citation.provision)
        scopes.update(citation.judged_for for citation in citations if citation.judged_for)
    return Relevant(Closure(register).facts(scopes, keys, documents, revisions), records, links)


def memory_to_state(decision: Decision, memory: Memory) -> StatedMemory | None:
    """None if it cites only the tenant's own records, so that its basis can be shown as it is."""

    def own(name: str) -> str | None:
        return name if memory.by_id.get(name) else None

    if all(map(own, decision.memory_ids)):
        return None
    cited = [StatedCitation(id=own(each.id), standing=each.standing) for each in decision.cited]
    return StatedMemory(ids=list(map(own, decision.memory_ids)), cited=cited)


def input_may_be_shown(decision: Decision, memory: Memory) -> bool:
    """Logs often carry the cited ids in the input too, which would then give away those that are kept back."""
    unknown = [name for name in decision.memory_ids if not memory.by_id.get(name)]
    if not unknown or decision.input is None:
        return True
    try:
        # Written out again, so that no choice of escapes hides an id.
        plain = json.dumps(json.loads(decision.input), ensure_ascii=False)
    except (ValueError, RecursionError):
        return False
    return not any(name in decision.input or json.dumps(name, ensure_ascii=False)[1:-1] in plain for name in unknown)
