"""The pack's tables, whole, for the attached workbook. Like the pages, they hold only what the data does."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import tzinfo
from itertools import zip_longest

from exports.pack.wording import (
    answer_sentence,
    cited_in_words,
    decided_by,
    decider,
    decision_name,
    examples_of,
    finding,
    finding_name,
    gap_count,
    gaps_of,
    history_of,
    input_as_logged,
    listed_name,
    question_sentence,
    reason_sentence,
    result_name,
    review_in_words,
    rules_of,
    state_in_words,
)
from exports.sheets.spreadsheet import Table
from models.rules.common.evidence_parts import ListedDecision
from models.rules.common.language import tr, tr_later
from models.rules.common.times import Moment, stamp
from models.rules.decisions.reperform import TESTS
from models.rules.decisions.wording import RECORDED_OUTCOME_LABELS
from models.rules.evidence.data_flow import map_in
from models.rules.evidence.evidence import Evidence
from models.rules.evidence.shown import ShownDecision, ShownWorksheet
from models.rules.memory.standing import standing_label
from models.rules.policies.conditions.builder import condition_in_words
from models.rules.policies.conditions.reasons import reason_in_words
from models.rules.policies.explain import attestation, scope_in_words
from models.rules.policies.provisions import PolicyException, Provision, Version
from models.rules.policies.resolve import Verdict
from models.rules.privacy.data_flow import DETAILS, STAGES, Place
from models.rules.privacy.data_flow_review import GAP_LABELS
from models.rules.privacy.data_flow_words import classification_label, part_label, period_in_words
from models.rules.worksheets.sections import SECTION_STATE_LABELS, sections_of
from models.rules.worksheets.sources import Source

Row = Sequence[str | int]
PLACES_SHEET, PLACE_GAPS_SHEET = tr_later("Places"), tr_later("Gaps of places")


def _provision_headings() -> Sequence[str]:
    judged = tr("Finding", "on a version"), tr("Reason"), tr("Scope"), tr("Issuer")
    term = tr("Start", "of a term"), tr("End", "of a term"), tr("Withdrawn")
    approval = tr("Approved by"), tr("Approved on"), tr("Approval evidence"), tr("Attestation")
    return *judged, *term, *approval, tr("Content hash")


def result_headings() -> Sequence[str]:
    return tr("Decision"), tr("Test", "noun"), tr("Result"), tr("Finding"), tr("Detail")


def decision_headings() -> Sequence[str]:
    what = tr("Decision"), tr("Decided (UTC)"), tr("Decided by"), tr("Resource"), tr("Action"), tr("Outcome")
    tested = tr("Findings"), tr("Tests not made"), tr("Versions used")
    details = tr("Bundle revisions"), tr("Memory cited"), tr("Input"), tr("Reasons"), tr("Review", "of a decision")
    return *what, *tested, *details, tr("Proved in this pack")


def tables_of(evidence: Evidence, reviewed: Sequence[ShownWorksheet]) -> list[Table]:
    with_text = evidence.includes_record_text
    document = (tr("Document"), tr("Attached as"), tr("Owner"), tr("Version"), tr("Bytes"), "SHA-256")
    parts: dict[str, tuple[Sequence[str], Callable[[ShownWorksheet], Iterable[Row]]]] = {
        tr("Worksheets"): (
            (
                tr("Title"),
                tr("State"),
                tr("Revision"),
                tr("Question"),
                tr("Answer"),
                tr("Open gaps"),
                tr("Decisions in scope"),
                tr("Conclusion"),
                tr("Clauses relied on"),
            ),
            _worksheet,
        ),
        tr("Gaps"): ((tr("Kind"), tr("Gap")), _gaps),
        tr("Sections"): (
            (tr("Number"), tr("Section"), tr("State"), tr("Not applicable because"), tr("Note")),
            _sections,
        ),
        tr("Versions"): (
            (
                tr("Version"),
                tr("Title"),
                tr("Wording"),
                tr("Owner"),
                tr("Replaces"),
                *_provision_headings(),
                tr("Rules"),
                tr("Examples"),
            ),
            _versions,
        ),
        tr("Exceptions"): (
            (tr("Exception"), tr("To version"), tr("Granted because"), *_provision_headings(), tr("Only if")),
            _exceptions,
        ),
        tr("Records"): (record_headings(with_text), lambda each: record_rows(each.examination.sources, with_text)),
        tr("Documents"): (document, lambda each: _documents(each, evidence)),
        tr("Decisions"): ((*decision_headings(), tr("Bound to the worksheet")), _decisions),
        tr("Decision tests"): (result_headings(), lambda each: result_rows(each.decisions)),
        tr("Steps"): ((tr("When"), tr("Step"), tr("By"), tr("Revision"), tr("Comment")), history_of),
    }
    tables = [
        Table(
            name, (tr("Worksheet"), *headings), [(each.worksheet.id, *row) for each in reviewed for row in rows(each)]
        )
        for name, (headings, rows) in parts.items()
    ]
    return [*tables, *(_places(evidence) if evidence.data_flow else ())]


def _places(evidence: Evidence) -> Iterator[Table]:
    lines = map_in(evidence)
    headings = (
        tr("Place"),
        tr("Kind"),
        tr("State"),
        tr("Gets copies from"),
        *map(part_label, (*DETAILS, *STAGES)),
    )
    rows = [
        (
            *(each.place.label, each.kind, each.state, each.fed_by),
            *(_detail(each.place, name) for name in DETAILS),
            *(each.place.answers.get(stage, "") for stage in STAGES),
        )
        for each in lines
    ]
    yield Table(tr(PLACES_SHEET), headings, rows)
    gaps = [(each.place.label, GAP_LABELS[gap.kind], gap.text) for each in lines for gap in each.gaps]
    yield Table(tr(PLACE_GAPS_SHEET), (tr("Place"), tr("Gap"), tr("Detail")), gaps)


def _detail(place: Place, name: str) -> str:
    stored: str = getattr(place, name)
    if name == "classification":
        return classification_label(stored)
    return period_in_words(stored) if name == "retention" else stored


def _worksheet(reviewed: ShownWorksheet) -> Iterator[Row]:
    worksheet, gaps = reviewed.worksheet, gap_count([reviewed])
    asked = question_sentence(reviewed), answer_sentence(reviewed)
    yield (
        worksheet.sheet.heading,
        state_in_words(reviewed),
        worksheet.revision,
        *asked,
        gaps,
        reviewed.decisions_in_scope,
        worksheet.sheet.conclusion,
        "\n".join(f"{clause.id}: {clause.text}" for _, clause in reviewed.examination.clauses),
    )


def _gaps(reviewed: ShownWorksheet) -> Iterator[Row]:
    yield from ((tr("Out of date"), each) for each in reviewed.out_of_date)
    yield from ((tr("Open gap"), each) for each in gaps_of(reviewed))


def _sections(reviewed: ShownWorksheet) -> Iterator[Row]:
    sheet = reviewed.worksheet.sheet
    for name, section in sections_of(reviewed.examination).items():
        reason = sheet.not_applicable[name] if section.state == "not_applicable" else ""
        yield section.number, section.title, SECTION_STATE_LABELS[section.state], reason, sheet.notes.get(name, "")


def _judged(reviewed: ShownWorksheet) -> Iterator[tuple[Provision, Row]]:
    """Every candidate, and whatever else the worksheet names."""
    examination, resolution = reviewed.examination, reviewed.examination.resolution
    verdicts: list[Verdict[Provision]] = [*resolution.verdicts, *resolution.exception_verdicts] if resolution else []
    reasons = {each.provision.key: reason_sentence(each, reviewed) for each in verdicts}
    provisions = {each.key: each for each in (*(verdict.provision for verdict in verdicts), *examination.relied_on)}
    for key, each in provisions.items():
        times = map(_typed, (each.start, each.end, each.withdrawn))
        approved = ("", "", "", "")
        if approval := each.approval:
            approved = approval.approved_by, approval.approved_at.typed, approval.evidence, attestation(approval)
        judged = finding(each, resolution)[0], reasons.get(key, "")
        yield each, (*judged, scope_in_words(each.scope), each.issuer, *times, *approved, each.content_hash)


def _typed(moment: Moment | None) -> str:
    return moment.typed if moment else ""


def _versions(reviewed: ShownWorksheet) -> Iterator[Row]:
    for each, common in _judged(reviewed):
        if isinstance(each, Version):
            rules = "\n".join(rules_of(each)), "\n".join(examples_of(each))
            yield each.name, each.title, each.text, each.owner, ", ".join(each.supersedes), *common, *rules


def _exceptions(reviewed: ShownWorksheet) -> Iterator[Row]:
    for each, common in _judged(reviewed):
        if isinstance(each, PolicyException):
            yield each.name, each.policy, each.reason, *common, each.when and condition_in_words(each.when)


def record_headings(with_text: bool) -> Sequence[str]:
    headings = (
        tr("Record", "noun"),
        tr("Standing"),
        tr("Why"),
        tr("Source"),
        tr("Namespace"),
        tr("Classification"),
        tr("Created (UTC)"),
        tr("Revision"),
    )
    return (*headings, tr("Subject"), tr("Text")) if with_text else headings


def record_rows(sources: Iterable[Source], with_text: bool) -> Iterator[Row]:
    for source in sources:
        record = source.record
        created = stamp(record.created_at) if record.created_at else ""
        yield (
            record.id or tr("Erased record"),
            standing_label(source.standing),
            source.because,
            record.source,
            record.namespace,
            classification_label(record.classification),
            created,
            record.revision,
            *((record.subject, record.text) if with_text else ()),
        )


def _documents(reviewed: ShownWorksheet, evidence: Evidence) -> Iterator[Row]:
    attached = {each.document: each.name for each in evidence.attachments}
    for each in reviewed.examination.documents:
        yield (
            each.name,
            attached.get(each.id) or tr("Withheld: it holds personal data"),
            each.owner,
            each.version,
            each.size,
            each.sha256,
        )


def _decisions(reviewed: ShownWorksheet) -> Iterator[Row]:
    bound = reviewed.bound
    rows = decision_rows(reviewed.decisions, reviewed.earlier_decisions, reviewed.examination.register.zone)
    for row, shown in zip_longest(rows, reviewed.decisions):
        yield *row, tr("Yes") if bound and shown is bound else tr("No")


def decision_rows(shown: Sequence[ShownDecision], earlier: Sequence[ListedDecision], zone: tzinfo) -> Iterator[Row]:
    """Under `decision_headings`."""
    for each in shown:
        decision, audited = each.decision, each.audited
        yield (
            decision_name(each),
            stamp(decision.decided_at),
            decided_by(each),
            decision.resource,
            decision.action,
            RECORDED_OUTCOME_LABELS[decision.outcome],
            ", ".join(finding_name(name) for name in audited.findings),
            sum(test.result == "not_tested" for test in audited.tests),
            ", ".join(audited.used),
            ", ".join(decision.revisions),
            cited_in_words(each),
            input_as_logged(each),
            " ".join(map(reason_in_words, decision.reasons)),
            review_in_words(each, zone),
            tr("Yes"),
        )
    for one in earlier:
        findings = ", ".join(finding_name(name) for name in one.findings)
        what = listed_name(one), one.decided_at, decider(one.source), one.resource, one.action
        details = [tr("Only in the workspace")] * 5
        yield (
            *what,
            RECORDED_OUTCOME_LABELS[one.outcome],
            findings,
            one.not_tested,
            ", ".join(one.used),
            *details,
            tr("No"),
        )


def result_rows(shown: Sequence[ShownDecision]) -> Iterator[Row]:
    """Under `result_headings`."""
    for each in shown:
        for test in each.audited.tests:
            claim, name = map(tr, TESTS[test.finding])
            yield decision_name(each), claim, result_name(test.result), name * (test.result == "failed"), test.detail
