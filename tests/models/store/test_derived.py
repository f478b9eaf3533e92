"""What is stored only to save time must never change an answer."""

import pytest
from sqlalchemy import text, update

from models.store import derived
from models.store.tables import DERIVED
from models.workspace.workspace import Workspace
from tests.builders import TENANT


@pytest.mark.parametrize("damage", ["x'00'", "'text'", "7", "CAST(substr(value, 1, 4) || 'in force' AS BLOB)"])
def test_a_damaged_value_counts_as_absent_and_is_replaced(tmp_path, damage):
    values = {derived.hash_of("one"): b"outdated", derived.hash_of("two"): b"unrelated"}
    first, second = values
    with Workspace.create(tmp_path / "w.inforce", "Auditor", "UTC") as workspace, workspace.store.change() as own:
        derived.put(own, TENANT, "maker", values)
        own.execute(update(DERIVED).where(DERIVED.c.text_hash == first).values(value=text(damage)))
        found = derived.find(own, TENANT, "maker", list(values))
        assert found == derived.every(own, TENANT, "maker") == {second: b"unrelated"}
        derived.put(own, TENANT, "maker", values)
        assert derived.every(own, TENANT, "maker") == values
