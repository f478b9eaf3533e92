"""What a person may ask for besides erasure, and the erasure of what is past its retention."""

from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

from exports.example.workspace import OWNER, TENANT
from exports.sheets.subject_report import export_subject_report
from models.operations.erasure.erasure import erase
from models.operations.privacy.data_flow import list_places
from models.operations.privacy.restrictions import list_restricted, restrict, restricted_for
from models.operations.privacy.retention import set_rule
from models.operations.privacy.subject_report import gather_report
from models.rules.erasure.plan import Target
from models.rules.privacy.access_report import for_sending
from models.workspace.workspace import Workspace
from tests.stress.stock import MARK, SUBJECT, THEIR_RECORDS
from tests.stress.works import Copy, Erasure, Work


class SubjectReport(Copy):
    out_name = "report.xlsx"

    def do(self, workspace):
        tenant = workspace.tenant(TENANT)
        export_subject_report(tenant, for_sending(gather_report(tenant, [SUBJECT])), self.out)

    def recorded(self, workspace):
        return any(each.is_report for each in list_places(workspace.tenant(TENANT)))

    def require_whole(self, workspace):
        with ZipFile(self.out) as book:
            assert sum(book.read(each).count(MARK.encode()) for each in book.namelist()) >= THEIR_RECORDS


class Restriction(Work):
    def do(self, workspace):
        restrict(workspace.tenant(TENANT), "Request 7", subject=SUBJECT)

    def outcome(self, workspace, acknowledged):
        tenant = workspace.tenant(TENANT)
        count = len(restricted_for(tenant).records)
        assert count == (THEIR_RECORDS if list_restricted(tenant) else 0) and (count or not acknowledged)
        return "whole" if count else "not begun"


class Sweep(Erasure):
    """A week after a retention of one day was set."""

    def prepare(self):
        super().prepare()
        with self.opened() as workspace:
            set_rule(workspace.tenant(TENANT), days=1)

    def run(self, acknowledge):
        with Workspace.open(self.path, OWNER, lambda: datetime.now(UTC) + timedelta(days=7)) as workspace:
            acknowledge(erase(workspace.tenant(TENANT), Target(due=True), "Retention sweep").state)
