"""The report on a review of an agent's memory and actions."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from exports.pack.kinds.kind import Chapter, Choice, Kind, Method, Summary
from exports.pack.pages.findings import follow_up_chapter
from exports.pack.review import chapters, wording
from exports.pack.review.actions import action_pages
from exports.pack.review.cover import review_cover
from exports.pack.review.tables import review_tables
from exports.sheets.spreadsheet import Table
from models.operations.evidence.collect_rows import Disclosure
from models.operations.evidence.review_disclosure import disclose_review, review_disagreements, sources_to_review
from models.rules.common.language import number, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.times import show_day, show_instant
from models.rules.evidence.evidence import Evidence
from models.rules.evidence.request import PackRequest
from models.rules.evidence.review.reperform import ShownReview, reperform_review, review_problems
from models.workspace.view import View
from models.workspace.workspace import Tenant

_HOW = (
    tr_later(
        "Each policy version is split into clauses, and these are paired with those of the version that replaced it."
        " Each memory record is compared with the clauses. What it cites decides where it cites anything, and"
        " otherwise matching suggests a verdict. Only a verdict that a person gave after reading is confirmed."
    ),
    tr_later(
        "The limit on what was missed is the one-sided binomial (Clopper-Pearson) limit from the last sample, applied"
        " to all the records that nobody read. Records that were added or changed since the draw all count towards it."
    ),
    tr_later(
        "For each action, the register says which versions were in force at its time. The version that the agent had"
        " is the one that the log names, or else the one that its system prompt holds or that a person stated."
    ),
    tr_later(
        "Verifying needs no language model. It reaches the confirmed verdicts, the limit and the figures on actions"
        " again from the attached data."
    ),
)
_DOES_NOT_PROVE = (
    tr_later(
        "That a suggested verdict is right. It is the program's guess, and verifying does not repeat the matching."
    ),
    tr_later("That a person's verdict is right, or that they read what they confirmed."),
)


class ReviewKind(Kind[ShownReview]):
    name, label, title = "review", tr_later("Review of an agent"), tr_later("Agent review report")
    introduction = tr_later("Whether an AI agent's memory and actions follow the policies that are in force.")
    if_none = tr_later("There is no memory to review yet. Import an agent's memory or its actions first.")
    several = True
    words = (
        (
            tr_later("Memory record"),
            tr_later("Something an AI agent remembers. It may repeat a policy, but is no authority."),
        ),
        (tr_later("Outdated"), tr_later("It states a rule that is no longer in force.")),
        (tr_later("Contradicts a rule"), tr_later("It is about a rule in force, and says something else.")),
        (tr_later("Unsure"), tr_later("Inforce cannot tell which wording of a rule it follows.")),
        (tr_later("Confirmed by a person"), tr_later("A person read the record and gave the verdict.")),
        (
            tr_later("Accepted unread"),
            tr_later("A person accepted many suggestions at once, without reading the records."),
        ),
        (
            tr_later("Suspected"),
            tr_later("Inforce suggests that it is outdated or contradicts a rule. Nobody has read it."),
        ),
        (
            tr_later("Stated"),
            tr_later("The log does not show it. A person entered it, and the tests rest on their word."),
        ),
    )

    def choices(self, tenant: Tenant) -> list[Choice]:
        return [Choice(each, each) for each in sources_to_review(tenant)]

    def gather(self, tenant: Tenant, request: PackRequest, progress: Progress) -> Disclosure:
        return disclose_review(tenant, request, progress)

    def reperform(self, evidence: Evidence) -> ShownReview:
        return reperform_review(evidence)

    def problems(self, evidence: Evidence, found: ShownReview) -> Iterator[str]:
        return review_problems(found, evidence)

    def disagreements(self, then: View, evidence: Evidence) -> Iterator[str]:
        return review_disagreements(then, evidence)

    def relied_on(self, evidence: Evidence, found: ShownReview) -> list[str]:
        return [each.ref for each in found.stated.policies if each.state != "not_compared"]

    def summary(self, evidence: Evidence, found: ShownReview) -> Summary:
        stated = found.stated
        in_force = [each.title or each.ref for each in stated.policies if each.state == "in_force"]
        who = evidence.signers[0].name if evidence.signers else evidence.created_by
        made = f"{who}, {show_day(evidence.created_at.astimezone(found.zone))}"
        missed = found.measure.in_words if stated.records else ""
        return Summary(
            period=wording.period(found),
            question=wording.agent(found),
            conclusion=" ".join(filter(None, (wording.conclusion(found), wording.unresolved(found), missed))),
            particulars=[
                (tr("Company"), evidence.tenant),
                (tr("Agent"), wording.agent(found) or tr("The gate of Inforce")),
                (tr("Period"), wording.period(found)),
                (tr("Policies in force"), wording.some(in_force, 2) or tr("No policy")),
                (tr("Prepared by"), made),
                (tr("Verdicts given by"), wording.some(list(found.readers)) or _no_readers(found)),
            ],
        )

    def cover(self, evidence: Evidence, found: ShownReview, room: float) -> list[Flowable]:
        return review_cover(found, room)

    def chapters(self, evidence: Evidence, found: ShownReview) -> list[Chapter]:
        about = tr("Page one in full, every sample that was drawn, and the policies.")
        parts = [Chapter("result", tr("Conclusion and limits"), about, chapters.result_pages(found))]
        if (findings := found.stated.findings).causes or findings.earlier:
            parts.append(follow_up_chapter(findings, found.zone))
        if found.stated.records:
            parts.append(
                Chapter("rules", tr("Findings by rule"), chapters.rules_counted(found), chapters.rule_pages(found))
            )
        if found.stated.actions.total:
            parts.append(Chapter("actions", tr("Actions"), wording.on_actions(found)[0], action_pages(found)))
        return parts

    def method(self, evidence: Evidence, found: ShownReview) -> Method:
        stated, absent = found.stated, found.stated.left_out
        records = tr(
            "{count:,} of the tenant's {total:,}", count=len(stated.records), total=evidence.records_in_workspace
        )
        selected = [
            (tr("Memory records"), records),
            (tr("Compared"), wording.method(stated)),
            (tr("Rules in force on"), show_instant(stated.as_of, found.zone)),
            (tr("Actions"), number(stated.actions.total)),
        ]
        left_out = tr(
            "Records of other sources. Also {later:,} written after the period, {revoked:,} that their store had"
            " removed, and {restricted:,} whose use is restricted.",
            later=absent.get("later", 0),
            revoked=absent.get("revoked", 0),
            restricted=absent.get("restricted", 0),
        )
        return Method(selected=selected, how=_HOW, left_out=[left_out], does_not_prove=_DOES_NOT_PROVE)

    def tables(self, evidence: Evidence, found: ShownReview) -> list[Table]:
        return review_tables(found, evidence.includes_record_text)


def _no_readers(found: ShownReview) -> str:
    """A person's link counts as their verdict, though no review records who made it."""
    linked = any(each.basis == "person" for each in found.stated.records)
    return tr("See the links in the workspace") if linked else tr("Nobody")
