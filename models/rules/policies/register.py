"""The register as one tenant sees it: its own entries and those for `*`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from models.rules.common.cache import LruCache
from models.rules.common.scope import ALL, Scope, ScopeIndex, fold_name
from models.rules.common.times import Moment
from models.rules.policies.clauses.clause import Clause, Pairing
from models.rules.policies.clauses.comparison import Comparison
from models.rules.policies.clauses.stored import ClauseList, Mark, pairing_key, pairings_from, split_clause_id
from models.rules.policies.facts import Fact
from models.rules.policies.provisions import Approval, Authority, Document, PolicyException, Provision, Version, key_of
from models.rules.policies.register_state import RegisterState, fold_facts

_REMEMBERED = 100_000


class Register:
    """Read-only once built, so threads may share it."""

    def __init__(self, tenant: str, shared: RegisterState, own: RegisterState) -> None:
        self.tenant = tenant
        self.known = own.names_tenant
        self.settings = shared.settings
        self.zone = ZoneInfo(self.settings.timezone)
        self.shared, self.own = shared, own
        self.editions: dict[str, Sequence[Provision]] = {**shared.editions, **own.editions}
        for (key, content_hash), refs in own.successions.items():
            if key in self.editions:
                self.editions[key] = [_superseding(each, content_hash, refs) for each in self.editions[key]]
        self.authorities = (*shared.authorities.values(), *own.authorities.values())
        self.disputes = (*shared.disputes.values(), *own.disputes.values())
        self.revisions = own.revisions
        self.phrases = own.phrases
        self.documents = {**shared.documents, **own.documents}
        self._by_scope: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self._exceptions: dict[str, dict[str, None]] = defaultdict(dict)
        for key, editions in self.editions.items():
            for edition in editions:
                if isinstance(edition, PolicyException):
                    self._exceptions[key_of(edition.policy)][key] = None
                else:
                    self._by_scope[edition.scope.resource_key, edition.scope.action_key][key] = None
        self._scopes = ScopeIndex(self._by_scope)
        self._authority_places: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, authority in enumerate(self.authorities):
            self._authority_places[authority.scope.resource_key, authority.scope.action_key].append(place)
        self._authority_scopes = ScopeIndex(self._authority_places)
        self.resolutions = LruCache[Any](_REMEMBERED, lambda judged: 5 + sum(map(len, judged)))
        self._turning_points: dict[tuple[str, str, str], list[datetime]] = {}
        self.memo = LruCache[Any](_REMEMBERED // 5)
        """Other results that follow from this register alone."""
        for key in {key for keys in self._exceptions.values() for key in keys}:
            self.editions[key] = [
                self.with_lapse(each) if isinstance(each, PolicyException) else each for each in self.editions[key]
            ]

    @classmethod
    def from_facts(cls, tenant: str, facts: Iterable[Fact]) -> "Register":
        """Facts of any other tenant are ignored."""
        facts = list(facts)
        shared = fold_facts(fact for fact in facts if fact.tenant == ALL)
        return cls(tenant, shared, fold_facts(fact for fact in facts if fact.tenant == tenant))

    @property
    def facts(self) -> list[Fact]:
        return [*self.shared.facts, *self.own.facts]

    def find(self, name: str, at: datetime | None = None) -> Provision | None:
        """The edition that counts for a decision at `at`; with no time, the last approved one."""
        editions = self.editions.get(name) or self.editions.get(key_of(name))
        return edition_at(editions, at) if editions else None

    def latest(self, name: str) -> Provision | None:
        """The newest content, approved or not."""
        editions = self.editions.get(key_of(name))
        return editions[-1] if editions else None

    def waiting_correction(self, name: str) -> Provision | None:
        editions = self.editions.get(key_of(name), ())
        return editions[-1] if len(editions) > 1 and not editions[-1].approved else None

    def approval_to_confirm(self, name: str) -> tuple[Provision, Approval] | None:
        key = key_of(name)
        replaced = self.own.replaced_approvals.get(key) or self.shared.replaced_approvals.get(key)
        standing, latest = self.find(key), self.latest(key)
        if replaced and standing:
            return standing, replaced
        for edition in (latest, standing):
            if edition and edition.approval and edition.approval.self_attested:
                return edition, edition.approval
        return None

    def provisions(self) -> list[Provision]:
        return sorted((edition_at(editions, None) for editions in self.editions.values()), key=reading_order)

    def versions(self) -> list[Version]:
        return [each for each in self.provisions() if isinstance(each, Version)]

    @cached_property
    def version_keys(self) -> Mapping[str, Sequence[str]]:
        """The keys of each policy's versions, by the policy's folded id."""
        found = defaultdict(list)
        for key, editions in self.editions.items():
            if isinstance(editions[0], Version):
                found[editions[0].policy_key].append(key)
        return dict(found)

    def policy_id(self, policy_key: str) -> str:
        """A policy's id as it was first written."""
        return self.editions[self.version_keys[policy_key][0]][0].name.partition("@")[0]

    def candidates(self, scope: Scope, at: datetime | None) -> list[Version]:
        """The versions that overlap a scope. For a concrete question, those are the ones that cover it."""
        versions = []
        for key in self.keys_near(scope):
            editions = self.editions[key]
            each = edition_at(editions, at)
            # The index has matched the resource and action of some edition; with only one, that is this one.
            matched = len(editions) == 1 and each.scope.tenant in (ALL, scope.tenant)
            if isinstance(each, Version) and (matched or each.scope.overlaps(scope)):
                versions.append(each)
        return sorted(versions, key=reading_order)

    def keys_near(self, scope: Scope) -> set[str]:
        """The versions of which some edition overlaps a scope."""
        return {key for pair in self._scopes.overlapping(scope) for key in self._by_scope[pair]}

    def turning_points(self, scope: Scope) -> list[datetime]:
        """In order, each instant at which a version near a scope, or an exception to one, may change its verdict."""
        if (points := self._turning_points.get(scope.key)) is None:
            # Agents can name scopes without end.
            if len(self._turning_points) >= _REMEMBERED // 5:
                self._turning_points.clear()
            keys = self.keys_near(scope)
            keys.update([each for key in keys for each in self.exception_keys(key)])
            moments = (
                moment
                for key in keys
                for each in self.editions[key]
                for moment in (each.start, each.end, each.withdrawn, each.approval and each.approval.approved_at)
            )
            points = self._turning_points[scope.key] = sorted({moment.instant for moment in moments if moment})
        return points

    def exception_keys(self, version_key: str) -> Iterable[str]:
        return self._exceptions.get(version_key, ())

    def exceptions_of(self, version: Version, at: datetime | None) -> list[PolicyException]:
        if version.key not in self._exceptions:
            return []
        found = (edition_at(self.editions[key], at) for key in self.exception_keys(version.key))
        return sorted(
            (each for each in found if isinstance(each, PolicyException) and key_of(each.policy) == version.key),
            key=reading_order,
        )

    def last_moment(self, provision: Provision, scope: Scope | None = None) -> Moment | None:
        """When it stops, in a scope. Only a successor that surely counts is taken to stop it."""
        scope = (scope or provision.scope).within(Scope(self.tenant))
        ends = [provision.end, provision.withdrawn]
        ends += [
            each.start
            for each in (self.successors(provision) if isinstance(provision, Version) else ())
            if each.ever_counts and each.scope.covers(scope) and self._may_lift(each, provision)
        ]
        return min(filter(None, ends), key=lambda end: end.instant, default=None)

    def _may_lift(self, later: Version, earlier: Provision) -> bool:
        return (
            fold_name(later.issuer) == fold_name(earlier.issuer)
            or not self.authorities_near(earlier.scope)
            or any(each.empowers(later) for each in self.authorities_covering(earlier.scope))
        )

    def with_lapse(self, exception: PolicyException, scope: Scope | None = None) -> PolicyException:
        """The exception with the time at which it lapses, in a part of its scope or in all of it."""
        version = self.find(exception.policy)
        stop = version and self.last_moment(version, (scope or exception.scope).within(version.scope))
        own = self.last_moment(exception)
        return replace(exception, lapses=stop) if stop and (own is None or stop.instant < own.instant) else exception

    def authorities_covering(self, scope: Scope) -> list[Authority]:
        return [authority for authority in self.authorities_near(scope) if authority.scope.covers(scope)]

    def authorities_near(self, scope: Scope) -> list[Authority]:
        """Those whose resource and action overlap a scope's."""
        if not self.authorities:
            return []
        pairs = self._authority_scopes.overlapping(scope)
        return [self.authorities[n] for n in sorted(n for pair in pairs for n in self._authority_places[pair])]

    def documents_of(self, name: str) -> list[Document]:
        key = key_of(name)
        ids = (*self.shared.attachments.get(key, ()), *self.own.attachments.get(key, ()))
        return [self.documents[each] for each in ids if each in self.documents]

    def wording_document(self, version: Version) -> Document | None:
        """The attachment that its wording comes from. Any other is supporting material."""
        return next((each for each in self.documents_of(version.key) if each.sha256 == version.document), None)

    def clauses(self, version: Version) -> list[Clause]:
        """In the order of its wording."""
        return list(self.clauses_by_place(version).values())

    def clauses_by_place(self, version: Version) -> Mapping[int, Clause]:
        stored = self._clause_list(version)
        return stored.by_place if stored else {}

    def clause_texts(self, version: Version) -> list[str]:
        """For searching, in the order of `clauses`, which costs far more."""
        stored = self._clause_list(version)
        return stored.texts() if stored else []

    def _clause_list(self, version: Version) -> ClauseList | None:
        state = self.shared if version.scope.tenant == ALL else self.own
        return state.clauses.lists.get((version.key, version.wording_hash))

    def clause(self, name: str, at: datetime | None = None) -> tuple[Version, Clause] | None:
        """By its id, with the edition that counts at `at` or, if that one lacks it, the newest that has it."""
        if (parts := split_clause_id(name)) is None or self.find(name):
            return None
        for edition in (self.find(parts[0], at), *reversed(self.editions.get(key_of(parts[0]), ()))):
            if isinstance(edition, Version) and (clause := self.clauses_by_place(edition).get(parts[1])):
                return edition, clause
        return None

    def predecessors(self, version: Version, at: datetime | None = None) -> list[Version]:
        """Those that it supersedes."""
        return [each for ref in version.supersedes if isinstance(each := self.find(ref, at), Version)]

    def successors(self, version: Version, at: datetime | None = None) -> list[Version]:
        """Those that name it in `supersedes`, drafts included."""
        found = (self.find(key, at) for key in self._successor_keys.get(version.key, ()))
        named = (each for each in found if isinstance(each, Version) and version.key in map(key_of, each.supersedes))
        return sorted(named, key=reading_order)

    @cached_property
    def _successor_keys(self) -> Mapping[str, Iterable[str]]:
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for key, editions in self.editions.items():
            for ref in (ref for each in editions if isinstance(each, Version) for ref in each.supersedes):
                found[key_of(ref)][key] = None
        return found

    def pairings(self, old: Version, new: Version) -> Sequence[Pairing]:
        """With this tenant's marks. Empty unless `new` supersedes `old` and both have wording."""
        return self.comparison(old, new).pairings

    def comparison(self, old: Version, new: Version) -> Comparison:
        key = pairing_key(old, new)

        def compare() -> Comparison:
            body, now = (
                self.own.clauses.pairings.get(key) or self.shared.clauses.pairings.get(key),
                self.clauses_by_place(new),
            )
            stored = pairings_from(body, self.clauses_by_place(old), now) if body else []
            return Comparison(stored, now, lambda clause: marks.get((key_of(clause.id), new.key)))

        marks = self.own.clauses.marks
        comparison: Comparison = self.memo.get(key, compare)
        return comparison

    @property
    def waiting_marks(self) -> list[Mark]:
        """Those that do not count until a second person confirms them."""
        return list(self.own.clauses.waiting_marks.values())


def edition_at(editions: Sequence[Provision], at: datetime | None) -> Provision:
    """Until a correction is approved, the old content stands."""
    if len(editions) == 1:
        return editions[0]
    for edition in reversed(editions):
        if edition.approved if at is None else edition.approved_by(at):
            return edition
    return editions[0]


def reading_order(provision: Provision) -> tuple[list[str], datetime, list[str], str]:
    """By id, then by start, with numbers in their own order. It decides nothing."""
    identifier, version = _natural_halves(provision.key)
    return identifier, provision.start.instant, version, provision.key


@lru_cache(maxsize=32768)
def _natural_halves(key: str) -> tuple[list[str], list[str]]:
    identifier, _, version = key.partition("@")
    return natural(identifier), natural(version)


def natural(text: str) -> list[str]:
    return [part.zfill(24) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", text))]


def _superseding(edition: Provision, content_hash: str, refs: tuple[str, ...]) -> Provision:
    if isinstance(edition, Version) and edition.content_hash == content_hash:
        return replace(edition, supersedes=(*edition.supersedes, *refs))
    return edition
