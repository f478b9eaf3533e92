"""Provenance graphs that reach down to decisions."""

from dataclasses import replace

from models.operations.decisions.instructions import instructions_in
from models.operations.decisions.reperform import decisions_citing
from models.operations.matching.suggestions import records_named
from models.rules.decisions.reperform import Audited, DecisionTester
from models.rules.memory.standing import Standings
from models.rules.policies.question import Asked, read_when
from models.rules.provenance.graph import FAN, Graph, add_decisions, graph_around, graph_of, more_decisions
from models.workspace.workspace import Tenant


def graph_of_decision(tenant: Tenant, audited: Audited, known_at: str = "") -> Graph:
    """Everything is coloured as it stood at the time of the decision."""
    standings = audited.standings
    if standings is None:
        with tenant.view(known_at) as view:
            standings = Standings(view.memory_of(()), view.register, None, audited.resolution.when)
    return add_decisions(graph_of(standings, audited.records), standings, [audited])


def provenance_of(tenant: Tenant, asked: Asked, record_id: str, source: str = "") -> tuple[Standings, int]:
    """The number of the one record with this id, and the standings of at least all that is above and below it."""
    [record] = records_named(tenant, [record_id], source, asked.known_at)
    when = read_when(asked, tenant.workspace.zone, tenant.workspace.clock())
    with tenant.view(asked.known_at) as view:
        view.access.require("browse", tenant.id)
        return Standings(view.memory_below([record.number]), view.register, None, when), record.number


def graph_of_record(
    tenant: Tenant, standings: Standings, number: int, known_at: str = "", *, compact: bool = False
) -> Graph:
    graph = graph_around(standings, number, compact=compact)
    memory = standings.memory
    below = [node.record for node in graph.nodes.values() if node.kind == "record" and node.record is not None]
    decisions = decisions_citing(tenant, [memory.records[each].id for each in below], known_at)
    if not decisions:
        return graph
    with tenant.view(known_at) as view:
        newest = list(map(instructions_in(view).complete, decisions[-4 * FAN :]))
        cited = view.memory_of([name for each in newest for name in each.memory_ids])
    tester = DecisionTester(standings.citations.register, cited)
    add_decisions(graph, standings, [tester.audit(each) for each in reversed(newest)])
    if fold := graph.nodes.get("fold:decisions"):
        graph.nodes[fold.key] = replace(fold, title=more_decisions(len(decisions) - FAN))
    return graph
