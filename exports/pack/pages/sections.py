"""What each of a worksheet's nine sections shows."""

from collections.abc import Callable, Iterator, Sequence
from datetime import tzinfo

from reportlab.platypus import Flowable, KeepTogether

from exports.pack.drawing import style
from exports.pack.drawing.blocks import MOST_ROWS, Cell, callout, fields, grid, text, titled, toned
from exports.pack.drawing.rows import Styled
from exports.pack.drawing.timeline import timeline_figure
from exports.pack.pages.decisions import bound_decision
from exports.pack.pages.records import only_counted, record_list
from exports.pack.pages.worksheet_front import quoted_clause
from exports.pack.wording import (
    TABLES_NAME,
    examples_of,
    finding,
    inline,
    input_lines,
    reason_sentence,
    rules_of,
    sentence,
)
from models.rules.common.errors import BadInput
from models.rules.common.language import Labels, number, tr, tr_later
from models.rules.common.scope import ALL, Scope
from models.rules.common.times import show, start_of
from models.rules.evidence.evidence import EVIDENCE_NAME, Evidence
from models.rules.evidence.shown import ShownWorksheet
from models.rules.memory.standing import standing_in_sentence
from models.rules.policies.conditions.builder import condition_in_words
from models.rules.policies.explain import (
    OUTCOME_LABELS,
    attestation,
    conflict_in_words,
    counted,
    listed,
    names,
    scope_in_words,
    term,
)
from models.rules.policies.provisions import Authority, PolicyException, Provision, Version, key_of
from models.rules.policies.resolve import Resolution
from models.rules.policies.wording import covers_in_words
from models.rules.worksheets.wording import titled_with_id

_PURPOSES = Labels(
    {
        "history": tr_later("History: what applied on an earlier date"),
        "planning": tr_later("Planning: what will apply on a later date"),
        "execution": tr_later("Execution: what applies when the action is taken"),
    }
)

_INPUT_TYPES = Labels(
    {
        "number": tr_later("a number"),
        "text": tr_later("a text"),
        "boolean": tr_later("yes or no"),
        "people": tr_later("people"),
        "list": tr_later("a list"),
    }
)


_FEW_ROWS, _FEW_EXCEPTIONS, _LONGEST_WORDING = 3, 1, 1200


def _most_rows(reviewed: ShownWorksheet) -> int:
    """How long a table may be. A worksheet that names its policies leaves more to the attached workbook."""
    return _FEW_ROWS if reviewed.worksheet.sheet.named_policies else MOST_ROWS


def section_body(name: str, reviewed: ShownWorksheet, evidence: Evidence) -> Iterator[Flowable]:
    if name == "execution" and reviewed.worksheet.sheet.decision:
        return bound_decision(reviewed, evidence)
    if name == "effect":
        return _effect(reviewed, evidence.shows("figures"))
    return _sources(reviewed, evidence) if name == "sources" else _BODIES[name](reviewed)


def _time(reviewed: ShownWorksheet, field: str) -> str:
    """As it was typed, where that cannot be read."""
    typed: str = getattr(reviewed.worksheet.sheet, field)
    examination = reviewed.examination
    try:
        return show(start_of(typed, examination.register.zone), examination.register.zone)
    except BadInput:
        return typed.strip()


def _purpose(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    purpose, known = reviewed.worksheet.sheet.purpose, _time(reviewed, "known_at")
    yield from fields(
        [
            (tr("Purpose"), _PURPOSES.get(purpose, purpose)),
            (tr("Decision time"), _time(reviewed, "at")),
            (tr("Date asked about"), _time(reviewed, "as_of") or _time(reviewed, "at")),
            (
                tr("As known on"),
                known and tr("{known}. What entered the workspace later is left out of this answer.", known=known),
            ),
        ]
    )


def _scope(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    worksheet, sheet = reviewed.worksheet, reviewed.worksheet.sheet
    yield from fields(
        [
            (tr("Company"), worksheet.tenant),
            (tr("Policies asked about"), listed(sheet.named_policies)),
            (tr("Topic or system"), sheet.resource),
            (tr("Activity"), sheet.action),
        ]
    )


def _versions(reviewed: ShownWorksheet) -> list[Version]:
    """Those that apply, and then those that the worksheet only states."""
    versions = (each for each in reviewed.examination.relied_on if isinstance(each, Version))
    return sorted(versions, key=lambda each: finding(each, reviewed.examination.resolution)[1] == "plain")


def _policy(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    sheet, resolution = reviewed.worksheet.sheet, reviewed.examination.resolution
    stated = listed(sheet.policies) or (tr("No policy applies") if sheet.no_policy else tr("Nothing yet"))
    if sheet.policies and sheet.proposed:
        stated = tr("{names} (as the register proposed)", names=stated)
    found = tr("Nothing, until the question is complete")
    if resolution:
        found = names(resolution.applies) or tr("No policy applies")
        found = tr("{names} (a conflict)", names=found) if resolution.conflicts else found
    yield from fields([(tr("The owner states"), stated), (tr("The register finds"), found)])
    for version in _versions(reviewed):
        yield from _version(version, reviewed)
    if clauses := reviewed.examination.clauses:
        boxes = [each for version, clause in clauses for each in quoted_clause(version, clause, resolution)]
        yield from titled(tr("Clauses relied on"), boxes)
    if resolution and resolution.rejected:
        # Where the table may be cut, the latest versions matter most.
        rejected = resolution.rejected[::-1] if resolution.policies else resolution.rejected
        rows: list[list[Cell]] = [
            [
                [Styled(each.provision.name, style.CELL_BOLD), Styled(each.provision.title, style.SMALL)],
                toned(finding(each.provision, resolution)),
                reason_sentence(each, reviewed),
            ]
            for each in rejected[: _most_rows(reviewed)]
        ]
        columns = [(tr("Version"), 31), (tr("Finding", "on a version"), 23), (tr("Why"), 46)]
        table = grid(columns, rows, tr("Versions"), len(resolution.rejected))
        yield from titled(tr("Versions that do not apply"), table)


def _version(version: Version, reviewed: ShownWorksheet) -> Iterator[Flowable]:
    examination = reviewed.examination
    wording = callout([version.text or Styled(tr("The register holds no wording for it."), style.LABEL)], "plain")
    is_long = len(version.text) > _LONGEST_WORDING
    if is_long and (version.document or examination.sheet.named_policies):
        wording = text(tr("Its whole wording is attached, in {file}.", file=EVIDENCE_NAME), style.CAPTION)
        if document := examination.register.wording_document(version):
            wording = text(tr("Its wording is that of the document {name}.", name=document.name), style.CAPTION)
    otherwise = (
        tr("Advisory: it gives guidance or limits only") if version.advisory else OUTCOME_LABELS[version.default]
    )
    newest = examination.register.latest(version.name)
    corrected = ""
    if newest and newest.content_hash != version.content_hash:
        state = (
            tr("A correction was approved after the decision time.")
            if newest.approved
            else tr("A correction is waiting for approval.")
        )
        corrected = " ".join((state, tr("The content shown is the one that counts for this question.")))
    particulars = fields(
        [
            (tr("Finding", "on a version"), toned(finding(version, examination.resolution))),
            (tr("Scope"), _covered(version.scope)),
            (tr("Owner"), version.owner),
            (tr("Correction"), corrected),
            (tr("Inputs"), ", ".join(f"{name} ({_INPUT_TYPES[kind]})" for name, kind in version.inputs)),
            *_listed(tr("Rule"), rules_of(version), reviewed),
            (tr("Unless a rule allows"), otherwise if version.rules or version.advisory else ""),
            *_listed(tr("Example"), examples_of(version, lambda text: f"({', '.join(input_lines(text))})"), reviewed),
            (tr("Content hash"), Styled(version.content_hash, style.HASH)),
        ]
    )
    # Wording that does not bind must say so before it is read.
    found, tone = finding(version, examination.resolution)
    name = titled_with_id(version)
    yield from titled(name if tone == "good" else f"{name}: {inline(found)}", [*wording, *particulars])


def _listed(label: str, entries: Sequence[str], reviewed: ShownWorksheet) -> list[tuple[str, Cell]]:
    shown = entries[:_FEW_ROWS] if reviewed.worksheet.sheet.named_policies else entries
    return [*((label, each) for each in shown), (label, _more(len(entries) - len(shown)))]


def _covered(scope: Scope) -> str:
    company = tr("All companies") if scope.tenant == ALL else scope.tenant
    return f"{company}: {covers_in_words(scope)}"


def _more(count: int) -> str:
    return tr("{count:,} more in the attached {file}.", count=count, file=TABLES_NAME) if count else ""


def approval_fields(provision: Provision, zone: tzinfo) -> list[tuple[str, Cell]]:
    approval = provision.approval
    if approval is None:
        return [(tr("Issuer"), provision.issuer), (tr("Approval"), toned((tr("Not approved"), "warn")))]
    attested = sentence(attestation(approval))
    return [
        (tr("Issuer"), provision.issuer),
        (
            tr("Approved by"),
            tr("{approved_by}, on {time}", approved_by=approval.approver, time=show(approval.approved_at, zone)),
        ),
        (tr("Evidence"), approval.evidence or toned((tr("None recorded"), "warn"))),
        (tr("Attestation"), toned((attested, "warn")) if approval.self_attested else attested),
    ]


def _each_version(reviewed: ShownWorksheet, pairs: Callable[[Version], list[tuple[str, Cell]]]) -> Iterator[Flowable]:
    versions = _versions(reviewed)
    for version in versions:
        yield from fields([(tr("Version"), Styled(version.name, style.CELL_BOLD)), *pairs(version)], gap=6)
    if not versions:
        yield from text(tr("No version is stated or applies."), style.LABEL)


def _authority(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    yield from _each_version(reviewed, lambda version: approval_fields(version, reviewed.examination.register.zone))
    resolution, zone = reviewed.examination.resolution, reviewed.examination.register.zone
    entries = [_entitled(each, zone) for each in (resolution.authorities if resolution else ())]
    yield from fields([(tr("Who may issue"), "\n".join(entries))])


def _entitled(authority: Authority, zone: tzinfo) -> str:
    parts = [tr("{issuer}, for {scope}", issuer=authority.issuer, scope=scope_in_words(authority.scope))]
    if authority.start:
        parts.append(tr("from {start}", start=show(authority.start, zone)))
    if end := authority.end:
        parts.append(tr("through {end}", end=show(end, zone)) if end.is_day else tr("until {end}", end=show(end, zone)))
    return ", ".join(parts)


def _effect(reviewed: ShownWorksheet, with_timeline: bool) -> Iterator[Flowable]:
    resolution, zone = reviewed.examination.resolution, reviewed.examination.register.zone

    def effect(version: Version) -> list[tuple[str, Cell]]:
        verdict = resolution.verdict_on(version.key) if resolution else None
        return [
            (tr("Term"), sentence(term(version, zone))),
            (tr("Replaces"), listed(version.supersedes) or tr("Nothing")),
            (tr("Superseded by"), names(verdict.successors) if verdict else ""),
            (tr("Withdrawn"), show(version.withdrawn, zone) if version.withdrawn else ""),
        ]

    yield from _each_version(reviewed, effect)
    if with_timeline and resolution and resolution.verdicts and not _crowded(reviewed, resolution):
        yield KeepTogether([*text(tr("Timeline"), style.SUBHEADING), *timeline_figure(resolution, zone)])


def _crowded(reviewed: ShownWorksheet, resolution: Resolution) -> bool:
    return bool(resolution.policies) and len(resolution.verdicts + resolution.exception_verdicts) > _most_rows(reviewed)


def _exceptions(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    examination, resolution = reviewed.examination, reviewed.examination.resolution
    found = (names(resolution.exceptions) or tr("No exception holds")) if resolution else tr("Nothing yet")
    stated = listed(reviewed.worksheet.sheet.exceptions) or tr("None")
    yield from fields([(tr("The owner states"), stated), (tr("The register finds"), found)])
    relied_on = [each for each in examination.relied_on if isinstance(each, PolicyException)]
    shown = relied_on[:_FEW_EXCEPTIONS] if examination.sheet.named_policies else relied_on
    for each in shown:
        particulars = fields(
            [
                (tr("Finding", "on a version"), toned(finding(each, resolution))),
                (tr("Granted because"), each.reason),
                (tr("Scope"), _covered(each.scope)),
                (tr("Term"), sentence(term(each, examination.register.zone))),
                (tr("Withdrawn"), show(each.withdrawn, examination.register.zone) if each.withdrawn else ""),
                (tr("Only if"), each.when and condition_in_words(each.when)),
                (tr("Waives"), listed(each.waives)),
                (tr("Outcome"), OUTCOME_LABELS[each.outcome]),
                *approval_fields(each, examination.register.zone),
                (tr("Content hash"), Styled(each.content_hash, style.HASH)),
            ]
        )
        yield from titled(tr("{name}: exception to {policy}", name=each.name, policy=each.policy), particulars)
    yield from text(_more(len(relied_on) - len(shown)), style.CAPTION)
    rows: list[list[Cell]] = [
        [
            [
                Styled(each.provision.name, style.CELL_BOLD),
                Styled(tr("to {policy}", policy=each.provision.policy), style.SMALL),
            ],
            toned(finding(each.provision, resolution)),
            [Styled(reason_sentence(each, reviewed), style.CELL), Styled(each.provision.reason, style.SMALL)],
        ]
        for each in (resolution.exception_verdicts if resolution else ())
        if each.reason
    ]
    if rows:
        columns = [(tr("Exception"), 31), (tr("Finding", "on a version"), 23), (tr("Why"), 46)]
        table = grid(columns, rows[: _most_rows(reviewed)], tr("Exceptions"), len(rows))
        yield from titled(tr("Exceptions that do not hold"), table)


def _sources(reviewed: ShownWorksheet, evidence: Evidence) -> Iterator[Flowable]:
    examination, sources = reviewed.examination, reviewed.examination.sources
    counts, carried = sources.counts, sum(e.id not in evidence.withheld_documents for e in examination.documents)
    standings = listed(f"{number(count)} {standing_in_sentence(each)}" for each, count in counts.items())
    records = (
        tr("{count:,} related: {standings}", count=counts.total(), standings=standings)
        if counts
        else tr("None relates to this question")
    )
    yield from fields(
        [
            (
                tr("Documents"),
                tr("{count:,} attached", count=carried) if examination.documents else tr("None"),
            ),
            (
                tr("Memory records"),
                records if examination.resolution else tr("Not searched, as the question is incomplete"),
            ),
        ]
    )
    if examination.documents:
        attached = {each.document: each.name for each in evidence.attachments}
        rows: list[list[Cell]] = [
            [
                [
                    Styled(each.name or tr("Without a name"), style.CELL),
                    Styled(
                        _attached_as(each.name, attached.get(each.id)),
                        style.SMALL,
                    ),
                ],
                each.owner,
                each.version,
                counted(each.size, tr("byte"), tr("bytes")),
            ]
            for each in examination.documents
        ]
        yield from grid(
            [(tr("Document"), 42), (tr("Owner"), 24), (tr("Version"), 14), (tr("Size"), 20)], rows, tr("Documents")
        )
    if counts and examination.sheet.named_policies:
        yield from text(tr("The attached {file} lists the records.", file=TABLES_NAME), style.CAPTION)
        yield from only_counted(sources, counts)
    elif counts and examination.standings:
        yield from record_list(sources, counts, examination.standings, evidence)


def _attached_as(name: str, attached: str | None) -> str:
    if attached is None:
        return tr("Withheld: it holds personal data")
    return "" if attached == name else tr("Attached as “{name}”", name=attached)


def _conflicts(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    sheet, resolution = reviewed.worksheet.sheet, reviewed.examination.resolution
    stated = {"none": tr("Nothing contradicts the answer"), "found": tr("There is contradicting evidence")}
    pairs: list[tuple[str, Cell]] = [(tr("The owner states"), stated.get(sheet.conflicts, tr("Nothing yet")))]
    if sheet.conflicts == "found":
        pairs += [
            (tr("Evidence"), sheet.conflict_evidence),
            (tr("How it was settled"), sheet.conflict_settlement.strip() or toned((tr("Not settled"), "warn"))),
            (tr("Responsible"), sheet.conflict_owner),
        ]
    if resolution:
        found = [toned((conflict_in_words(each), "bad")) for each in resolution.conflicts]
        pairs.append((tr("The register finds"), found or tr("No conflict between versions")))
        pairs += [
            (
                tr("Settled earlier"),
                f"{listed(each.versions)}: {each.description}\n{each.settled_by}: {each.settlement}",
            )
            for each in reviewed.examination.register.disputes
            if each.settlement and each.versions and all(resolution.verdict_on(key_of(n)) for n in each.versions)
        ]
    yield from fields(pairs)


def _execution(reviewed: ShownWorksheet) -> Iterator[Flowable]:
    sheet = reviewed.worksheet.sheet
    check = fields(
        [
            (tr("Checked by"), sheet.check_system),
            (tr("When"), _time(reviewed, "check_time")),
            (tr("Reference"), sheet.check_reference),
            (tr("Result"), OUTCOME_LABELS.get(sheet.check_outcome, sheet.check_outcome)),
        ]
    )
    if check:
        yield from check
        yield from text(
            tr("The owner recorded this from another system. Inforce did not make the check."), style.CAPTION
        )


_BODIES: dict[str, Callable[[ShownWorksheet], Iterator[Flowable]]] = {
    "purpose": _purpose,
    "scope": _scope,
    "policy": _policy,
    "authority": _authority,
    "exceptions": _exceptions,
    "conflicts": _conflicts,
    "execution": _execution,
}
