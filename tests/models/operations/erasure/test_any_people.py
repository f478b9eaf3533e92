"""Random people, shared ids, derivations, holds and restores: an erasure takes all of one person, and nobody else."""

import json
from dataclasses import dataclass, field
from random import Random

import pytest

from models.operations.erasure.cases import list_cases
from models.operations.erasure.erasure import cases_to_finish, erase
from models.operations.erasure.plan import preview_erasure
from models.operations.files import backups, restoring
from models.operations.memory.listing import list_memory
from models.operations.privacy import holds
from models.operations.privacy.subject_report import gather_report
from models.rules.erasure.plan import Target
from models.store.tables import DECISIONS
from models.workspace.across_tenants import check_workspace
from tests.builders import TENANT, asked, change_of_reviewers, item, load_decisions, load_memory, load_register, logged
from tests.models.erased import left_in

IDS = ("cust-anna", "cust-anna-b", "bert@example.org", "730417", "Kunde-7Q41")


@dataclass
class World:
    """Every text has a mark of its own. One that derives from others or quotes them has their marks too."""

    random: Random
    records: list = field(default_factory=list)
    decisions: list = field(default_factory=list)
    marks: dict = field(default_factory=lambda: {each: [] for each in IDS})

    def text(self, person):
        self.marks[person].append(mark := f"qz{self.random.getrandbits(48):x}")
        return f"Keeps {mark} beside w{self.random.getrandbits(40):x} today"

    def add_person(self, person):
        random = self.random
        for name in random.sample(("note", "profile", "chat", f"own-{IDS.index(person)}"), random.randint(0, 3)):
            own = [each.id for each in self.records if each.subject == person]
            parents = random.sample(own, min(len(own), random.randint(0, 1)))
            cites = (random.choice(("PAY@1", "PAY@2")),)
            self.records.append(item(name, self.text(person), subject=person, cites=cites, derived_from=tuple(parents)))
        self.add_decision({"customer": person, "why": self.text(person)})

    def add_decision(self, fields):
        self.decisions.append(logged(f"d{len(self.decisions)}", input=json.dumps(fields)))

    def entangle(self, number):
        random, unique = self.random, [each for each in self.records if each.id.startswith(("own", "mix"))]
        parents = random.sample(unique, min(len(unique), random.randint(1, 2)))
        text, links = " and ".join(each.text for each in parents) or "Nothing", tuple(each.id for each in parents)
        self.records.append(item(f"mix{number}", text, subject=random.choice(("", "", *IDS)), derived_from=links))
        self.add_decision({"customer": random.choice(IDS), "amount": 730417})
        self.add_decision({"payer": random.choice(IDS), "note": random.choice(self.records).text[:-6]})


def state_of(tenant):
    """By item: whose it is, what it holds, and its standing."""
    listing = list_memory(tenant, asked())
    found = {("record", e.number): (e.subject, e.text, listing.standings[e.number]) for e in listing.records}
    with tenant.view() as view:
        for row in (row for row in view.own.rows(DECISIONS) if row["input"]):
            fields = json.loads(row["input"])
            found["decision", row["number"]] = fields.get("customer") or fields["payer"], row["input"], ""
    return found


def erase_and_compare(tenant, world, person):
    before, plan = state_of(tenant), preview_erasure(tenant, Target(subject=person))
    previewed = {each.key for each in (*plan.erased, *plan.retained, *plan.to_review, *plan.after_hold)}
    reported = {each.key for each in gather_report(tenant, [person]).items}
    assert reported == previewed
    case = erase(tenant, plan.target, "Request", seen=plan)
    after, listed = state_of(tenant), {each.key for each in (*case.held, *case.to_review)}
    for key, state in before.items():
        if state[0] == person:
            assert key not in after or key in listed
        elif state[0]:
            assert after[key][:2] == state[:2]
        assert after.get(key, state) == state or key in listed or plan.is_held
    if not plan.is_held:
        still_listed = " ".join(after[key][1] for key in listed if key in after)
        assert (
            left_in(tenant.workspace, "no such mark", *(e for e in world.marks[person] if e not in still_listed)) == []
        )


@pytest.mark.file_only
@pytest.mark.parametrize(
    ("workspace", "seed"), [*(("file", each) for each in (0, 7, 31, 33)), ("server", 2)], indirect=["workspace"]
)
def test_an_erasure_takes_all_of_one_person_and_nobody_else(workspace, seed, tmp_path):
    world, tenant = World(random := Random(seed)), load_register(workspace, *change_of_reviewers())
    for person in IDS:
        world.add_person(person)
    for number in range(random.randint(1, 4)):
        world.entangle(number)
    load_memory(workspace, *world.records)
    load_decisions(workspace, *world.decisions)
    if not workspace.shared:
        backups.back_up(workspace, tmp_path / "backup")
    on = random.choice(({"subject": random.choice(IDS)}, {"records": [random.randint(1, len(world.records))]}))
    hold = holds.place_hold(tenant, basis="Claim", review_on="2090-01-01", **on)
    people = random.sample(IDS, 2)
    for person in people:
        erase_and_compare(tenant, world, person)
    if not workspace.shared and seed % 2:
        before, cases = state_of(tenant), [(each.id, each.held, each.to_review) for each in list_cases(tenant)]
        workspace.close()
        restoring.restore(restoring.plan_restore(workspace.path, tmp_path / "backup"), "Owner")
        tenant = workspace.reopened().tenant(TENANT)
        assert (state_of(tenant), [(e.id, e.held, e.to_review) for e in list_cases(tenant)]) == (before, cases)
    with tenant.workspace:
        holds.release_hold(tenant, hold, "Settled")
        for case in cases_to_finish(tenant):
            erase(tenant, Target(case=case.id), "Released")
        while case := next((each for each in list_cases(tenant) if each.to_review), None):
            erase(tenant, Target(case=case.id, items=[each.label for each in case.to_review]), "Decided")
        assert left_in(tenant.workspace, *(mark for person in people for mark in world.marks[person])) == []
        assert check_workspace(tenant.workspace) == []
