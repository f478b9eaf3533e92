"""On a server too, a plain repeat of a file is not read."""

import json

from imports.records.reader import Reading
from imports.run import import_memory
from models.operations.memory.known_records import KnownRecords
from tests.builders import OTHER, TENANT


def test_the_administrator_imports_a_file_twice(team, tmp_path, monkeypatch):
    path = tmp_path / "memory.jsonl"
    path.write_text("\n".join(json.dumps({"id": each, "tenant": each, "text": "A note"}) for each in (OTHER, TENANT)))
    assert import_memory(team.admin, path, Reading(), source="store").report.new == 2
    monkeypatch.delattr(KnownRecords, "_unchanged")
    report = import_memory(team.admin, path, Reading(), source="store").report
    assert (report.read, report.unchanged, list(report.tenants)) == (2, 2, [OTHER, TENANT])
