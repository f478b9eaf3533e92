"""How erasures, holds and retention rules are put, in the window, the commands and the certificate alike."""

from collections.abc import Mapping

from models.rules.data_flow import KINDS, SERVER
from models.rules.explain import counted
from models.rules.language import Labels, tr, tr_later
from models.rules.retention import Hold
from models.rules.times import show_day
from models.workspace.erasure_plan import ErasurePlan

TARGETS = Labels(
    {"subject": tr_later("One subject"), "records": tr_later("Chosen records"), "tenant": tr_later("The whole tenant")}
)
STATES = Labels(
    {"unfinished": tr_later("Unfinished"), "outstanding": tr_later("Copies outstanding"), "closed": tr_later("Closed")}
)
HOLD_STATES = Labels(
    {"in_force": tr_later("In force"), "overdue": tr_later("Review overdue"), "released": tr_later("Released")}
)
UNFINISHED = tr_later(
    "The erasure is unfinished: the records are out of use, but their bytes may still be in the workspace's journal or"
    " backups. Close other programs that have the workspace or a backup open"
)
NO_MATCH = tr_later("No record matches. Check the tenant, and that the id is spelt exactly as the records have it.")
OUTSIDE = tr_later("Inforce erases only its own copy. A copy elsewhere is outstanding until it is shown to be gone.")
ON_SERVER = tr_later(
    "The workspace is on a PostgreSQL server. Erasure blanks its live rows, but cannot reach the dead rows in its data"
    " files, its write-ahead log or its backups. They are outstanding until its administrator confirms them."
)
MENTIONS = tr_later("Where the subject's id or an erased text is left standing")
REMAINS = (
    tr_later("Hashes in the history, so that it can still be verified."),
    tr_later(
        "Links as tombstones, so that no record's standing improves, and each record's source, namespace and dates."
    ),
    tr_later("Keyed tombstones, which stop the erased records from returning by import."),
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
        return tr("Subject {subject}", subject=hold.subject) if hold.subject else tr("A subject without records")
    return counted(len(hold.records), tr("record"), tr("records"))


def preview_sections(plan: ErasurePlan) -> list[tuple[str, list[str]]]:
    """What follows the counts by tier. Sections with nothing to say are left out."""
    whole = plan.target.whole_tenant
    goes = [
        plan.derived
        and tr(
            "Included because they derive from the others: {record}.",
            record=counted(plan.derived, tr("record"), tr("records")),
        ),
        plan.decisions
        and (
            tr("Erased too: {decision}.", decision=counted(len(plan.decisions), tr("decision"), tr("decisions")))
            if whole
            else tr(
                "Losing their input, so that they cannot be re-performed: {decision}.",
                decision=counted(len(plan.decisions), tr("decision"), tr("decisions")),
            )
        ),
        whole
        and tr(
            "Unless the whole tenant is under a hold, its policies, documents and worksheets are erased as well, and"
            " it is retired."
        ),
    ]
    sections = {
        tr("What goes with it"): [each for each in goes if isinstance(each, str)],
        tr("Kept under legal hold, and restricted"): [
            tr("{id}: {basis} (review on {day})", id=each.id, basis=each.basis, day=show_day(each.review_on))
            for each in plan.holds
        ],
        tr("What the server keeps"): [tr(ON_SERVER)] * any(each.kind == SERVER for each in plan.copies),
        tr("Backups that will be deleted"): [path.name for path in plan.backups],
        tr("Copies elsewhere, which their owners must erase"): [
            place_in_words(each.name, each.kind, each.owner) for each in plan.copies
        ],
        tr(MENTIONS): mention_lines(plan.mentions),
    }
    return [(title, _shortened(lines)) for title, lines in sections.items() if lines]


def _shortened(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], tr("And {more:,} more.", more=more)] if more > 0 else lines
