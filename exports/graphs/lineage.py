"""Writes a record's provenance as a file."""

from pathlib import Path

from exports.files import recorded_by, write_whole
from exports.graphs.prov_json import prov_of
from exports.graphs.svg import svg_of
from models.operations.decisions.reperform import decisions_citing
from models.operations.privacy.data_flow import record_export
from models.operations.privacy.restrictions import restricted_for
from models.operations.provenance.graphs import graph_of_record
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.decisions.reperform import versions_used
from models.rules.memory.standing import Standings
from models.workspace.workspace import Tenant


def export_provenance(tenant: Tenant, standings: Standings, number: int, out: Path, known_at: str = "") -> None:
    """The drawing as SVG, with its large fans folded; or the whole lineage as PROV-JSON."""
    tenant.workspace.require_other_file(out)
    memory = standings.memory
    numbers = {*memory.with_ancestors([number]), *memory.with_descendants([number])}
    if not numbers.isdisjoint(restricted_for(tenant).records):
        raise BadInput(tr("This provenance holds records whose use is restricted, so it cannot be exported."))
    decisions = decisions_citing(tenant, [memory.records[each].id for each in numbers], known_at)
    if out.suffix.lower() == ".svg":
        title = tr("Provenance of {id}", id=memory.records[number].id)
        data = svg_of(graph_of_record(tenant, standings, number, known_at), title)
    elif out.suffix.lower() == ".json":
        used = [(each, versions_used(each, standings.citations.register)) for each in decisions]
        data = prov_of(tenant.workspace.id, standings, numbers, used)
    else:
        raise BadInput(tr("{out}: the name must end in .svg, or in .json for PROV-JSON.", out=out))
    with recorded_by(lambda: record_export(tenant, records=numbers, decisions=[each.number for each in decisions])):
        write_whole(out, data)
