"""Cuts a situation down to the policies that a change can touch, so that many changes do not each refold it all."""

from collections import defaultdict
from dataclasses import replace

from models.rules.common.scope import ALL
from models.rules.policies.changes.change import Situation, register_in
from models.rules.policies.facts import Fact
from models.rules.policies.provisions import Version, key_of
from models.rules.policies.register_state import fold_facts

_GENERAL = ("setting", "tenant", "authority")


class Families:
    """Policies are one family where a version of one supersedes a version of another."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        self._links: dict[str, set[str]] = defaultdict(set)
        for state in situation.register_states.values():
            documents = {fact.body["id"]: fact for fact in state.facts if fact.kind == "document"}
            for fact in state.facts:
                if "@" in fact.about:
                    attached = [documents[fact.body["document"]]] if fact.kind == "attachment" else []
                    self._facts[_policy(fact.about)] += [fact, *attached]
            versions = (each for editions in state.editions.values() for each in editions if isinstance(each, Version))
            pairs = [(each.key, ref) for each in versions for ref in each.supersedes]
            for later, earlier in (
                *pairs,
                *((key, ref) for (key, _), refs in state.successions.items() for ref in refs),
            ):
                self.join(later, earlier)
        trees = {ALL, situation.tenant} & situation.register_states.keys()
        self._general = [f for tree in trees for f in situation.register_states[tree].facts if f.kind in _GENERAL]

    def join(self, later: str, earlier: str) -> None:
        """Makes one family of two versions' policies, as for a link that is about to be recorded."""
        self._links[_policy(later)].add(_policy(earlier))
        self._links[_policy(earlier)].add(_policy(later))

    def family_of(self, name: str) -> frozenset[str]:
        """The folded ids of the policies in a version's family."""
        found = set(queue := [_policy(name)])
        for policy in queue:
            queue += self._links[policy] - found
            found |= self._links[policy]
        return frozenset(found)

    def situation_of(self, family: frozenset[str]) -> Situation:
        """It has the family's versions and documents, and no exceptions, conflicts or other policies."""
        trees: dict[str, dict[int, Fact]] = defaultdict(dict, {ALL: {}})
        for fact in (*self._general, *(fact for policy in family for fact in self._facts[policy])):
            trees[fact.tenant][id(fact)] = fact
        states = {tree: fold_facts(facts.values()) for tree, facts in trees.items()}
        return replace(self._situation, register_states=states, register=register_in(states, self._situation.tenant))


def _policy(name: str) -> str:
    return key_of(name).partition("@")[0]
