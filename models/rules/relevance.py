"""What a pack must disclose for an answer to be re-performed, and no more."""

from dataclasses import dataclass

from models.rules.examination import Examination
from models.rules.facts import Fact
from models.rules.memory import Link
from models.rules.provisions import PolicyException, key_of
from models.rules.register import Register
from models.rules.scope import Scope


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
    for scope in scopes:
        keys |= _keys_overlapping(register, scope)
    editions = [edition for key in keys for edition in register.editions.get(key, ())]
    keys |= {key_of(edition.policy) for edition in editions if isinstance(edition, PolicyException)}
    return Relevant(_facts(register, keys, scopes, documents), records, links)


def _keys_overlapping(register: Register, scope: Scope) -> set[str]:
    versions = register.keys_near(scope)
    exceptions = (key for version in versions for key in register.exception_keys(version))
    return versions | {key for key in exceptions if any(each.scope.overlaps(scope) for each in register.editions[key])}


def _facts(register: Register, keys: set[str], scopes: set[Scope], documents: set[str]) -> list[Fact]:
    ids = {each.id for each in register.authorities if any(each.scope.covers(scope) for scope in scopes)}
    ids |= {each.id for each in register.disputes if each.versions and set(map(key_of, each.versions)) <= keys}
    return [
        fact
        for fact in register.facts
        if fact.kind in ("setting", "tenant")
        or (fact.kind == "document" and fact.body["id"] in documents)
        or (fact.kind in ("authority", "dispute", "settlement") and fact.body["id"] in ids)
        or (fact.about in keys and (fact.kind != "attachment" or fact.body["document"] in documents))
    ]
