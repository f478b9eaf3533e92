"""What a pack must disclose for an answer to be re-performed, and no more."""

from dataclasses import dataclass

from models.rules.closure import Closure
from models.rules.examination import Examination
from models.rules.facts import Fact
from models.rules.memory import Link
from models.rules.provisions import key_of


@dataclass(frozen=True, slots=True)
class Relevant:
    facts: list[Fact]
    records: set[int]
    links: list[Link]


def relevant_to(examination: Examination) -> Relevant:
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
    return Relevant(Closure(register).facts(scopes, keys, documents), records, links)
