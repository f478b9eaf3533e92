"""What each of a worksheet's nine sections shows."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import tzinfo

from reportlab.platypus import Flowable, KeepTogether

from exports.pack.pages import style
from exports.pack.pages.blocks import Cell, Styled, callout, fields, grid, text, titled, toned
from exports.pack.pages.decisions import bound_decision
from exports.pack.pages.records import record_list
from exports.pack.pages.timeline import timeline_figure
from exports.pack.wording import examples_of, finding, reason_sentence, rules_of, sentence
from models.rules.clauses import condition_in_words
from models.rules.errors import BadInput
from models.rules.evidence import Evidence
from models.rules.explain import (
    OUTCOME_LABELS,
    attestation,
    conflict_in_words,
    counted,
    listed,
    names,
    scope_in_words,
    term,
)
from models.rules.provisions import PolicyException, Provision, Version, key_of
from models.rules.reperform import Reviewed
from models.rules.standing import standing_label
from models.rules.times import show, start_of

_PURPOSES = {
    "history": "History: what applied on an earlier date",
    "planning": "Planning: what will apply on a later date",
    "execution": "Execution: what applies when the action is taken",
}


def section_body(name: str, reviewed: Reviewed, evidence: Evidence) -> Iterator[Flowable]:
    if name == "execution" and reviewed.worksheet.sheet.decision:
        return bound_decision(reviewed, evidence)
    if name == "effect":
        return _effect(reviewed, evidence.shows("figures"))
    return _sources(reviewed, evidence) if name == "sources" else _BODIES[name](reviewed)


def _time(reviewed: Reviewed, field: str) -> str:
    """As it was typed, where that cannot be read."""
    typed: str = getattr(reviewed.worksheet.sheet, field)
    examination = reviewed.examination
    try:
        return show(start_of(typed, examination.register.zone), examination.register.zone)
    except BadInput:
        return typed.strip()


def _purpose(reviewed: Reviewed) -> Iterator[Flowable]:
    purpose, known = reviewed.worksheet.sheet.purpose, _time(reviewed, "known_at")
    yield from fields(
        [
            ("Purpose", _PURPOSES.get(purpose, purpose)),
            ("Decision time", _time(reviewed, "at")),
            ("Date asked about", _time(reviewed, "as_of") or _time(reviewed, "at")),
            ("As known on", known and f"{known}. What entered the workspace later is left out of this answer."),
        ]
    )


def _scope(reviewed: Reviewed) -> Iterator[Flowable]:
    worksheet, sheet = reviewed.worksheet, reviewed.worksheet.sheet
    yield from fields([("Tenant", worksheet.tenant), ("Resource", sheet.resource), ("Action", sheet.action)])


def _versions(reviewed: Reviewed) -> list[Version]:
    """Those that apply, and then those that the worksheet only states."""
    versions = (each for each in reviewed.examination.relied_on if isinstance(each, Version))
    return sorted(versions, key=lambda each: finding(each, reviewed.examination.resolution)[1] == "plain")


def _policy(reviewed: Reviewed) -> Iterator[Flowable]:
    sheet, resolution = reviewed.worksheet.sheet, reviewed.examination.resolution
    stated = listed(sheet.policies) or ("No policy applies" if sheet.no_policy else "Nothing yet")
    if sheet.policies and sheet.proposed:
        stated += " (as the register proposed)"
    found = "Nothing, until the question is complete"
    if resolution:
        found = (names(resolution.applies) or "No policy applies") + (" (a conflict)" if resolution.conflicts else "")
    yield from fields([("The owner states", stated), ("The register finds", found)])
    for version in _versions(reviewed):
        yield from _version(version, reviewed)
    if resolution and resolution.rejected:
        rows: list[list[Cell]] = [
            [
                [Styled(each.provision.name, style.CELL_BOLD), Styled(each.provision.title, style.SMALL)],
                toned(finding(each.provision, resolution)),
                reason_sentence(each, reviewed),
            ]
            for each in resolution.rejected
        ]
        table = grid([("Version", 31), ("Finding", 23), ("Why", 46)], rows, "Versions")
        yield from titled("Versions that do not apply", table)


def _version(version: Version, reviewed: Reviewed) -> Iterator[Flowable]:
    examination = reviewed.examination
    wording = callout([version.text or Styled("The register holds no wording for it.", style.LABEL)], "plain")
    otherwise = "Advisory: it gives guidance or limits only" if version.advisory else OUTCOME_LABELS[version.default]
    newest = examination.register.latest(version.name)
    corrected = ""
    if newest and newest.content_hash != version.content_hash:
        state = "was approved after the decision time" if newest.approved else "is waiting for approval"
        corrected = f"A correction {state}. The content shown is the one that counts for this question."
    particulars = fields(
        [
            ("Finding", toned(finding(version, examination.resolution))),
            ("Covers", scope_in_words(version.scope)),
            ("Owner", version.owner),
            ("Correction", corrected),
            ("Inputs", ", ".join(f"{name} ({kind})" for name, kind in version.inputs)),
            *(("Rule", each) for each in rules_of(version)),
            ("Unless a rule allows", otherwise if version.rules or version.advisory else ""),
            *(("Example", each) for each in examples_of(version)),
            ("Content hash", Styled(version.content_hash, style.HASH)),
        ]
    )
    # Wording that does not bind must say so before it is read.
    found, tone = finding(version, examination.resolution)
    name = version.name if tone == "good" else f"{version.name} ({found.lower()})"
    yield from titled(f"{name}: {version.title}" if version.title else name, [*wording, *particulars])


def approval_fields(provision: Provision, zone: tzinfo) -> list[tuple[str, Cell]]:
    approval = provision.approval
    if approval is None:
        return [("Issuer", provision.issuer), ("Approval", toned(("Not approved", "warn")))]
    attested = sentence(attestation(approval))
    return [
        ("Issuer", provision.issuer),
        ("Approved by", f"{approval.approved_by}, on {show(approval.approved_at, zone)}"),
        ("Evidence", approval.evidence or toned(("None recorded", "warn"))),
        ("Attestation", toned((attested, "warn")) if approval.self_attested else attested),
    ]


def _each_version(reviewed: Reviewed, pairs: Callable[[Version], list[tuple[str, Cell]]]) -> Iterator[Flowable]:
    versions = _versions(reviewed)
    for version in versions:
        yield from fields([("Version", Styled(version.name, style.CELL_BOLD)), *pairs(version)], gap=6)
    if not versions:
        yield from text("No version is stated or applies.", style.LABEL)


def _authority(reviewed: Reviewed) -> Iterator[Flowable]:
    yield from _each_version(reviewed, lambda version: approval_fields(version, reviewed.examination.register.zone))
    resolution, zone = reviewed.examination.resolution, reviewed.examination.register.zone
    entries = [
        f"{each.issuer}, for {scope_in_words(each.scope)}"
        + (f", from {show(each.start, zone)}" if each.start else "")
        + (f", {'through' if each.end.is_day else 'until'} {show(each.end, zone)}" if each.end else "")
        for each in (resolution.authorities if resolution else ())
    ]
    yield from fields([("Who may issue", "\n".join(entries))])


def _effect(reviewed: Reviewed, with_timeline: bool) -> Iterator[Flowable]:
    resolution, zone = reviewed.examination.resolution, reviewed.examination.register.zone

    def effect(version: Version) -> list[tuple[str, Cell]]:
        verdict = resolution.verdict_on(version.key) if resolution else None
        return [
            ("Term", sentence(term(version, zone))),
            ("Replaces", listed(version.supersedes) or "Nothing"),
            ("Superseded by", names(verdict.successors) if verdict else ""),
            ("Withdrawn", show(version.withdrawn, zone) if version.withdrawn else ""),
        ]

    yield from _each_version(reviewed, effect)
    if with_timeline and resolution and resolution.verdicts:
        yield KeepTogether([*text("Timeline", style.SUBHEADING), *timeline_figure(resolution, zone)])


def _exceptions(reviewed: Reviewed) -> Iterator[Flowable]:
    examination, resolution = reviewed.examination, reviewed.examination.resolution
    found = (names(resolution.exceptions) or "No exception holds") if resolution else "Nothing yet"
    stated = listed(reviewed.worksheet.sheet.exceptions) or "None"
    yield from fields([("The owner states", stated), ("The register finds", found)])
    for each in examination.relied_on:
        if isinstance(each, PolicyException):
            particulars = fields(
                [
                    ("Finding", toned(finding(each, resolution))),
                    ("Granted because", each.reason),
                    ("Covers", scope_in_words(each.scope)),
                    ("Term", sentence(term(each, examination.register.zone))),
                    ("Withdrawn", show(each.withdrawn, examination.register.zone) if each.withdrawn else ""),
                    ("Only if", each.when and condition_in_words(each.when)),
                    ("Waives", listed(each.waives)),
                    ("Outcome", OUTCOME_LABELS[each.outcome]),
                    *approval_fields(each, examination.register.zone),
                    ("Content hash", Styled(each.content_hash, style.HASH)),
                ]
            )
            yield from titled(f"{each.name}: exception to {each.policy}", particulars)
    rows: list[list[Cell]] = [
        [
            [Styled(each.provision.name, style.CELL_BOLD), Styled(f"to {each.provision.policy}", style.SMALL)],
            toned(finding(each.provision, resolution)),
            [Styled(reason_sentence(each, reviewed), style.CELL), Styled(each.provision.reason, style.SMALL)],
        ]
        for each in (resolution.exception_verdicts if resolution else ())
        if each.reason
    ]
    if rows:
        table = grid([("Exception", 31), ("Finding", 23), ("Why", 46)], rows, "Exceptions")
        yield from titled("Exceptions that do not hold", table)


def _sources(reviewed: Reviewed, evidence: Evidence) -> Iterator[Flowable]:
    examination, sources = reviewed.examination, reviewed.examination.sources
    counts = Counter(standing_label(each.standing).lower() for each in sources)
    standings = listed(f"{count:,} {standing}" for standing, count in counts.items())
    records = f"{len(sources):,} related: {standings}" if sources else "None relates to this question"
    yield from fields(
        [
            ("Documents", f"{len(examination.documents):,} attached" if examination.documents else "None"),
            ("Memory records", records if examination.resolution else "Not searched, as the question is incomplete"),
        ]
    )
    if examination.documents:
        attached = {each.document: each.name for each in evidence.attachments}
        rows: list[list[Cell]] = [
            [
                [
                    Styled(each.name or "Without a name", style.CELL),
                    Styled("" if attached[each.id] == each.name else f"Attached as “{attached[each.id]}”", style.SMALL),
                ],
                each.owner,
                each.version,
                counted(each.size, "byte"),
            ]
            for each in examination.documents
        ]
        yield from grid([("Document", 42), ("Owner", 24), ("Version", 14), ("Size", 20)], rows, "Documents")
    if sources and examination.standings:
        yield from record_list(sources, examination.standings, evidence)


def _conflicts(reviewed: Reviewed) -> Iterator[Flowable]:
    sheet, resolution = reviewed.worksheet.sheet, reviewed.examination.resolution
    stated = {"none": "Nothing contradicts the answer", "found": "There is contradicting evidence"}
    pairs: list[tuple[str, Cell]] = [("The owner states", stated.get(sheet.conflicts, "Nothing yet"))]
    if sheet.conflicts == "found":
        pairs += [
            ("Evidence", sheet.conflict_evidence),
            ("How it was settled", sheet.conflict_settlement.strip() or toned(("Not settled", "warn"))),
            ("Responsible", sheet.conflict_owner),
        ]
    if resolution:
        found = [toned((conflict_in_words(each), "bad")) for each in resolution.conflicts]
        pairs.append(("The register finds", found or "No conflict between versions"))
        pairs += [
            ("Settled earlier", f"{listed(each.versions)}: {each.description}\n{each.settled_by}: {each.settlement}")
            for each in reviewed.examination.register.disputes
            if each.settlement and each.versions and all(resolution.verdict_on(key_of(n)) for n in each.versions)
        ]
    yield from fields(pairs)


def _execution(reviewed: Reviewed) -> Iterator[Flowable]:
    sheet = reviewed.worksheet.sheet
    check = fields(
        [
            ("Checked by", sheet.check_system),
            ("When", _time(reviewed, "check_time")),
            ("Reference", sheet.check_reference),
            ("Result", OUTCOME_LABELS.get(sheet.check_outcome, sheet.check_outcome)),
        ]
    )
    if check:
        yield from check
        yield from text("The owner recorded this from another system. Inforce did not make the check.", style.CAPTION)


_BODIES: dict[str, Callable[[Reviewed], Iterator[Flowable]]] = {
    "purpose": _purpose,
    "scope": _scope,
    "policy": _policy,
    "authority": _authority,
    "exceptions": _exceptions,
    "conflicts": _conflicts,
    "execution": _execution,
}
