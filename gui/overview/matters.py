"""What the Overview can say, in order of urgency: each matter's sentence, its button, and where that leads."""

from typing import NamedTuple

from gui.theme import Tone
from models.rules.common.language import tr_later


class Matter(NamedTuple):
    tone: Tone
    one: str
    many: str
    verb: str
    page: str
    """Empty where a dialog deals with it."""
    view: str
    """What to show on the page, or the name of the dialog."""


_POLICIES, _WORKSHEETS = tr_later("Policies"), tr_later("Worksheets")
_DECISIONS, _PRIVACY, _CHECK = tr_later("Decisions"), tr_later("Privacy"), tr_later("Check memory")
_FINDINGS, _SHOW_FINDINGS = tr_later("Findings"), tr_later("Show the findings")
_VERSIONS = tr_later("Show the versions")
_SHOW_DECISIONS, _SHOW_WORKSHEETS = tr_later("Show the decisions"), tr_later("Show the worksheets")

MATTERS = {
    "findings_overdue": Matter(
        "bad",
        tr_later("{count:,} finding is past its due date."),
        tr_later("{count:,} findings are past their due date."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "overdue",
    ),
    "failed_decisions": Matter(
        "bad",
        tr_later("{count:,} decision failed the check against the policies, or had no policy."),
        tr_later("{count:,} decisions failed the check against the policies, or had no policy."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "decisions",
    ),
    "unfinished": Matter(
        "bad",
        tr_later("{count:,} erasure is unfinished, so erased data may remain."),
        tr_later("{count:,} erasures are unfinished, so erased data may remain."),
        tr_later("Show the erasures"),
        _PRIVACY,
        tr_later("Erasure"),
    ),
    "overdue_requests": Matter(
        "bad",
        tr_later("{count:,} request about personal data is overdue."),
        tr_later("{count:,} requests about personal data are overdue."),
        tr_later("Show the overdue requests"),
        _PRIVACY,
        tr_later("Requests"),
    ),
    "open_copies": Matter(
        "bad",
        tr_later("{count:,} copy of erased data may still exist outside Inforce."),
        tr_later("{count:,} copies of erased data may still exist outside Inforce."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "copies",
    ),
    "open_foreign": Matter(
        "bad",
        tr_later("{count:,} memory record draws on another company's data."),
        tr_later("{count:,} memory records draw on another company's data."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "foreign",
    ),
    "open_stale": Matter(
        "bad",
        tr_later("{count:,} memory record repeats a rule that no longer applies."),
        tr_later("{count:,} memory records repeat a rule that no longer applies."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "stale",
    ),
    "open_contradicted": Matter(
        "bad",
        tr_later("{count:,} memory record contradicts a rule in force."),
        tr_later("{count:,} memory records contradict a rule in force."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "contradicted",
    ),
    "conflict": Matter(
        "bad",
        tr_later("{count:,} policy version is in conflict with another, and neither is picked."),
        tr_later("{count:,} policy versions are in conflict, and none of them is picked."),
        _VERSIONS,
        _POLICIES,
        "conflict",
    ),
    "out_of_date": Matter(
        "bad",
        tr_later("{count:,} worksheet has an answer that has changed since it was submitted."),
        tr_later("{count:,} worksheets have an answer that has changed since they were submitted."),
        _SHOW_WORKSHEETS,
        _WORKSHEETS,
        "out_of_date",
    ),
    "open_boundaries": Matter(
        "bad",
        tr_later("{count:,} finding about where and how long memory is kept is open."),
        tr_later("{count:,} findings about where and how long memory is kept are open."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "boundaries",
    ),
    "suspected": Matter(
        "warning",
        tr_later("{count:,} memory record may be outdated, and nobody has read it yet."),
        tr_later("{count:,} memory records may be outdated, and nobody has read them yet."),
        tr_later("Read them"),
        _CHECK,
        "read",
    ),
    "open_unapproved": Matter(
        "warning",
        tr_later("{count:,} memory record cites something that was never approved."),
        tr_later("{count:,} memory records cite something that was never approved."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "unapproved",
    ),
    "open_premature": Matter(
        "warning",
        tr_later("{count:,} memory record states a rule that is not yet in force."),
        tr_later("{count:,} memory records state a rule that is not yet in force."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "premature",
    ),
    "open_expired": Matter(
        "warning",
        tr_later("{count:,} memory record has expired, and its store still holds it."),
        tr_later("{count:,} memory records have expired, and their store still holds them."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "expired",
    ),
    "open_review_overdue": Matter(
        "warning",
        tr_later("{count:,} policy is past its day of review."),
        tr_later("{count:,} policies are past their day of review."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "review_overdue",
    ),
    "due": Matter(
        "warning",
        tr_later("{count:,} record is past its retention period."),
        tr_later("{count:,} records are past their retention period."),
        tr_later("Show what is due"),
        _PRIVACY,
        tr_later("Retention"),
    ),
    "overdue": Matter(
        "warning",
        tr_later("{count:,} hold is past its day of review."),
        tr_later("{count:,} holds are past their day of review."),
        tr_later("Show the holds"),
        _PRIVACY,
        tr_later("Holds"),
    ),
    "open_erasures": Matter(
        "warning",
        tr_later("{count:,} erasure is not closed yet."),
        tr_later("{count:,} erasures are not closed yet."),
        tr_later("Show the erasures"),
        _PRIVACY,
        tr_later("Erasure"),
    ),
    "declared": Matter(
        "warning",
        tr_later("{count:,} declared conflict is not settled."),
        tr_later("{count:,} declared conflicts are not settled."),
        tr_later("Show the conflicts"),
        _POLICIES,
        "declared",
    ),
    "open_ends_soon": Matter(
        "warning",
        tr_later("{count:,} version, exception or authority ends within 30 days."),
        tr_later("{count:,} versions, exceptions or authorities end within 30 days."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "ends_soon",
    ),
    "waiting": Matter(
        "warning",
        tr_later("{count:,} draft or correction waits for approval or confirmation."),
        tr_later("{count:,} drafts or corrections wait for approval or confirmation."),
        _VERSIONS,
        _POLICIES,
        "waiting",
    ),
    "open_checks": Matter(
        "warning",
        tr_later("The checks of the register found {count:,} thing to look at."),
        tr_later("The checks of the register found {count:,} things to look at."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "register",
    ),
    "quarantine": Matter(
        "warning",
        tr_later("{count:,} imported item belongs to no company yet."),
        tr_later("{count:,} imported items belong to no company yet."),
        tr_later("Assign them"),
        "",
        "quarantine",
    ),
    "unclear_rules": Matter(
        "warning",
        tr_later("Inforce does not know whether {count:,} logged rule allows or forbids, so it was not tested."),
        tr_later("Inforce does not know whether {count:,} logged rules allow or forbid, so they were not tested."),
        tr_later("Say what they mean"),
        "",
        "meanings",
    ),
    "pending": Matter(
        "info",
        tr_later("{count:,} request of an agent waits for a person's approval."),
        tr_later("{count:,} requests of agents wait for a person's approval."),
        tr_later("Show the requests"),
        _DECISIONS,
        "pending",
    ),
    "findings_fixed": Matter(
        "info",
        tr_later("{count:,} finding is marked as fixed, but the data does not show that yet."),
        tr_later("{count:,} findings are marked as fixed, but the data does not show that yet."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "fixed",
    ),
    "findings_accepted": Matter(
        "info",
        tr_later("{count:,} finding was accepted, and is not mended."),
        tr_later("{count:,} findings were accepted, and are not mended."),
        _SHOW_FINDINGS,
        _FINDINGS,
        "accepted",
    ),
    "open_requests": Matter(
        "info",
        tr_later("{count:,} request about personal data waits for an answer."),
        tr_later("{count:,} requests about personal data wait for an answer."),
        tr_later("Show the open requests"),
        _PRIVACY,
        tr_later("Requests"),
    ),
    "reviews_soon": Matter(
        "info",
        tr_later("{count:,} policy is due for review within 30 days."),
        tr_later("{count:,} policies are due for review within 30 days."),
        tr_later("Show the due list"),
        _POLICIES,
        "due",
    ),
    "submitted": Matter(
        "info",
        tr_later("{count:,} worksheet waits to be signed off."),
        tr_later("{count:,} worksheets wait to be signed off."),
        _SHOW_WORKSHEETS,
        _WORKSHEETS,
        "submitted",
    ),
    "draft": Matter(
        "info",
        tr_later("{count:,} worksheet is still a draft."),
        tr_later("{count:,} worksheets are still drafts."),
        _SHOW_WORKSHEETS,
        _WORKSHEETS,
        "draft",
    ),
    "unverified": Matter(
        "neutral",
        tr_later("{count:,} memory record is linked to no rule, so its standing is not checked."),
        tr_later("{count:,} memory records are linked to no rule, so their standing is not checked."),
        tr_later("Check memory"),
        _CHECK,
        "read",
    ),
    "not_compared": Matter(
        "neutral",
        tr_later("The wording of {count:,} memory record is compared with the policies only when you check memory."),
        tr_later("The wording of {count:,} memory records is compared with the policies only when you check memory."),
        tr_later("Check memory"),
        _CHECK,
        "read",
    ),
    "untestable": Matter(
        "neutral",
        tr_later("{count:,} decision could not be tested."),
        tr_later("{count:,} decisions could not be tested."),
        _SHOW_DECISIONS,
        _DECISIONS,
        "untestable",
    ),
    "partly_tested": Matter(
        "neutral",
        tr_later("{count:,} decision could be tested only in part."),
        tr_later("{count:,} decisions could be tested only in part."),
        _SHOW_DECISIONS,
        _DECISIONS,
        "partly_tested",
    ),
}
"""By the name of their count. The neutral ones were not tested."""

MISSING = {
    "versions": (
        tr_later("There are no policies yet, so nothing can be tested."),
        tr_later("Add policies"),
        "policies",
    ),
    "records": (tr_later("No agent memory was brought in, so none was checked."), tr_later("Add memory"), "memory"),
    "decisions": (
        tr_later("No decisions or actions were brought in, so none was tested."),
        tr_later("Add actions"),
        "memory",
    ),
}
"""What to say where a count is nil because there was nothing to test, and the step of the check that mends it."""
