"""How erasures, holds and retention rules are put, in the window, the commands and the certificate alike."""

from collections.abc import Mapping

from models.rules.data_flow import KINDS, SERVER
from models.rules.explain import counted
from models.rules.retention import Hold
from models.rules.times import show_day
from models.workspace.erasure_plan import ErasurePlan

TARGETS = {"subject": "One subject", "records": "Chosen records", "tenant": "The whole tenant"}
STATES = {"unfinished": "Unfinished", "outstanding": "Copies outstanding", "closed": "Closed"}
HOLD_STATES = {"in_force": "In force", "overdue": "Review overdue", "released": "Released"}
UNFINISHED = (
    "The erasure is unfinished: the records are out of use, but their bytes may still be in the workspace's journal"
    " or backups. Close other programs that have the workspace or a backup open"
)
NO_MATCH = "No record matches. Check the tenant, and that the id is spelt exactly as the records have it."
OUTSIDE = "Inforce erases only its own copy. A copy elsewhere is outstanding until it is shown to be gone."
ON_SERVER = (
    "The workspace is on a PostgreSQL server. Erasure blanks its live rows, but cannot reach the dead rows in its data"
    " files, its write-ahead log or its backups. They are outstanding until its administrator confirms them."
)
MENTIONS = "Where the subject's id or an erased text is left standing"
REMAINS = (
    "Hashes in the history, so that it can still be verified.",
    "Links as tombstones, so that no record's standing improves, and each record's source, namespace and dates.",
    "Keyed tombstones, which stop the erased records from returning by import.",
)
_MOST_LISTED = 30


def place_in_words(name: str, kind: str, owner: str) -> str:
    return f"{name} ({KINDS.get(kind, kind).lower()}; {f'owner: {owner}' if owner else 'no owner named'})"


def mention_lines(mentions: Mapping[str, int]) -> list[str]:
    return [f"{where.capitalize()}: {count:,}" for where, count in mentions.items()]


def hold_scope(hold: Hold) -> str:
    if hold.on_everything:
        return TARGETS["tenant"]
    if hold.subject_token:
        return f"Subject {hold.subject}" if hold.subject else "A subject without records"
    return counted(len(hold.records), "record")


def preview_sections(plan: ErasurePlan) -> list[tuple[str, list[str]]]:
    """What follows the counts by tier. Sections with nothing to say are left out."""
    whole = plan.target.whole_tenant
    goes = [
        plan.derived and f"Included because they derive from the others: {counted(plan.derived, 'record')}.",
        plan.decisions
        and (
            f"Erased too: {counted(len(plan.decisions), 'decision')}."
            if whole
            else f"Losing their input, so that they cannot be re-performed: {counted(len(plan.decisions), 'decision')}."
        ),
        whole
        and "Unless the whole tenant is under a hold, its policies, documents and worksheets are erased as well,"
        " and it is retired.",
    ]
    sections = {
        "What goes with it": [each for each in goes if isinstance(each, str)],
        "Kept under legal hold, and restricted": [
            f"{each.id}: {each.basis} (review on {show_day(each.review_on)})" for each in plan.holds
        ],
        "What the server keeps": [ON_SERVER] * any(each.kind == SERVER for each in plan.copies),
        "Backups that will be deleted": [path.name for path in plan.backups],
        "Copies elsewhere, which their owners must erase": [
            place_in_words(each.name, each.kind, each.owner) for each in plan.copies
        ],
        MENTIONS: mention_lines(plan.mentions),
    }
    return [(title, _shortened(lines)) for title, lines in sections.items() if lines]


def _shortened(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"And {more:,} more."] if more > 0 else lines
