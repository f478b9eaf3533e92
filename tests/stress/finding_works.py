"""The list of findings goes out to engineers, and comes back with their answers."""

import csv

from exports.example.workspace import TENANT
from exports.sheets.fix_list import write_fix_list
from imports.answers import read_answers
from models.operations.findings.answers import merge_answers
from models.operations.findings.fix_list import fixes_for
from tests.months import listed
from tests.stress.works import Copy, Work, rows

_OWNER = "Desk team"


def list_for_engineers(tenant, out):
    write_fix_list(tenant, fixes_for(tenant, listed(tenant, states=["open"])), out)


def answered(path):
    """Gives every finding in such a CSV file an owner."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        found = [each | {"Owner": _OWNER} for each in csv.DictReader(file)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([found[0], *(each.values() for each in found)])
    return path


class FixList(Copy):
    """It holds records' text, so an erasure must know of it."""

    out_name, may_be_unrecorded = "list.xlsx", False

    def do(self, workspace):
        list_for_engineers(workspace.tenant(TENANT), self.out)

    def recorded(self, workspace):
        return bool(rows(workspace, "SELECT 1 FROM receipt WHERE kind = 'export'"))

    def require_whole(self, workspace):
        assert len(read_answers(self.out).rows) == len(listed(workspace.tenant(TENANT), states=["open"])) > 0


class Answers(Work):
    out_name = "list.csv"

    def prepare(self):
        super().prepare()
        with self.opened() as workspace:
            list_for_engineers(workspace.tenant(TENANT), self.out)
        answered(self.out)

    def do(self, workspace):
        return merge_answers(workspace.tenant(TENANT), read_answers(self.out)).answered

    def outcome(self, workspace, acknowledged):
        owned, count = len(listed(workspace.tenant(TENANT), owner=_OWNER)), len(read_answers(self.out).rows)
        assert owned == count > 1 or not (owned or acknowledged)
        return "whole" if owned else "not begun"
