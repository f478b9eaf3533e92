"""Verifies a pack, offline and with no workspace. The answers are reached again from its data."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from exports.pack.kinds.registry import KINDS, reperformed, workspace_problems
from exports.pack.page_check import judge_pages
from exports.pack.signature_checks import Result, judge_expected, judge_time
from exports.pdf.archive import ATTACHMENT_LIMIT
from exports.signing.signatures import Inspection, inspect
from exports.signing.signers import Signer
from exports.signing.trust import Trusted, Verdict, signer_in_words
from models.operations.evidence.packs import erased_since
from models.rules.common.errors import Cancelled, InforceError, UnusableFile
from models.rules.common.language import Labels, language, plural, speaking, tenant_term, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import printable
from models.rules.evidence.consistency import unproven_earlier
from models.rules.evidence.evidence import EVIDENCE_NAME, EVIDENCE_VERSION, Evidence
from models.rules.evidence.reperform import inclusion_problems
from models.rules.evidence.statement import checked_statement
from models.rules.evidence.unproved import unproved
from models.rules.policies.explain import listed
from models.workspace.workspace import Workspace

TITLES = Labels(
    {
        "intact": tr_later("Intact"),
        "covered": tr_later("Wholly covered by the signature"),
        "trusted": tr_later("Signer trusted"),
        "expected": tr_later("Expected signatures present"),
        "time": tr_later("Time of signing proven"),
        "included": tr_later("Facts included in the signed ledger"),
        "reperformed": tr_later("Answers re-performed"),
        "pages": tr_later("Pages agree with the data"),
        "proved": tr_later("Every statement confirmed"),
        "history": tr_later("History unchanged"),
    }
)
# These can fail, but a pack verifies without them.
_OPTIONAL = ("time", "pages", "proved", "history")
# The everyday failures, which must not hide a graver one in the summary.
_EVERYDAY = ("expected", "trusted")
_PROBLEMS_SHOWN = 3
_LONGEST_PROBLEM = 400
_ERASED_SINCE = tr_later(
    "The workspace still holds the history that the pack signed. Data was erased since, or is withheld here, so"
    " completeness can no longer be compared."
)
_DO_YOU_TRUST = tr_later(
    "The pack is intact, and its answers follow from its data. One question is left before it counts as verified: do"
    " you trust its signer?"
)
_UNSOUND = tr_later("The data must pass its own checks first.")
_NO_TIME = tr_later("Without an intact signature, nothing shows when the file was made.")
_NO_WORKSPACE = tr_later("No workspace was given. Only a check against it shows that the pack left nothing out.")


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    title: str
    result: Result
    detail: str
    question: bool = False
    """It did not pass only because the reader has yet to say whether they trust the signer."""


class _Reached(NamedTuple):
    found: Any
    answers: list[tuple[str, str, str]]
    statement: str
    unproved: list[str]


@dataclass(frozen=True, slots=True)
class Verification:
    ok: bool
    paragraphs: Sequence[str]
    """The verdict, what was not checked, and the conclusion from the data."""
    checks: Sequence[Check]
    signers: Sequence[Signer]
    evidence: Evidence | None = field(repr=False)
    """As signed, if it could be read. It is only to be believed where `ok`."""
    answers: Sequence[tuple[str, str, str]] = ()
    """Each answer's id, heading and re-performed words. Empty unless they follow."""
    attachments: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """As the first signer signed them."""
    signed: bytes = field(default=b"", repr=False)
    """The file without whatever nobody signed. Empty unless it is intact."""
    unsigned_fields: Sequence[str] = ()
    conclusion: str = ""
    """The checked statement that the data gives, whatever the pages say. Empty unless the answers follow."""
    unchecked: str = ""
    """A sentence that names what could not be checked, if anything."""

    @property
    def summary(self) -> str:
        return " ".join(self.paragraphs)

    @property
    def awaits_trust(self) -> bool:
        """Whether all that stands in the way is a signer whom the reader has not yet trusted."""
        return _awaits_trust(self.checks)

    def obstacle(self, *, apart_from: Collection[str] = ()) -> str:
        """What the gravest check that did not pass says. Empty if nothing stands in the way."""
        return _obstacle([check for check in self.checks if check.name not in apart_from])


def verify_pack(
    path: Path,
    trusted: Sequence[Trusted] = (),
    workspace: Workspace | None = None,
    progress: Progress = no_progress,
) -> Verification:
    """Makes every check on a pack.

    Raises UnusableFile only if the file cannot be opened. Whatever it holds is reported in the checks.
    """
    return verify_bytes(read_pack(path, workspace), trusted, workspace, progress)


def verify_bytes(
    data: bytes, trusted: Sequence[Trusted], workspace: Workspace | None = None, progress: Progress = no_progress
) -> Verification:
    progress(tr("Checking the signature"), 0, 0)
    inspection = inspect(data, trusted)
    evidence, unread = _evidence_in(inspection)
    signers, skipped = inspection.signers, tr("The pack's data could not be read.")
    checks = [
        _from_verdict("intact", inspection.intact),
        _from_verdict("covered", inspection.covered),
        _trust(inspection, evidence),
        _check("expected", *judge_expected(evidence.awaited, signers) if evidence else ("not_checked", skipped)),
        _check("time", *judge_time(signers) if inspection.intact.passed else ("not_checked", tr(_NO_TIME))),
    ]
    answers: list[tuple[str, str, str]] = []
    conclusion, only_stated = "", list[str]()
    if evidence is None:
        checks += [
            unread or _check("included", "not_checked", skipped),
            *(_check(name, "not_checked", skipped) for name in ("reperformed", "pages", "proved")),
            _check("history", "not_checked", skipped if workspace else tr(_NO_WORKSPACE)),
        ]
    else:
        progress(tr("Checking the ledger proofs"), 0, 0)
        included = _included(evidence, inspection.attachments)
        progress(tr("Re-performing the answers"), 0, 0)
        follows, reached = _reperformed(evidence)
        history = _history(evidence, workspace, progress)
        pages, proved = (_check(name, "not_checked", tr(_UNSOUND)) for name in ("pages", "proved"))
        if reached and included.result == "passed":
            answers, conclusion, only_stated = reached.answers, reached.statement, reached.unproved
            pages, proved = _pages(inspection, evidence, reached.found, progress), _proved(only_stated, history)
        checks += [included, follows, pages, proved, history]
    obstacle, unchecked = _obstacle(checks), _unchecked(checks, only_stated, workspace)
    from_data = conclusion and tr("From the data: {conclusion}", conclusion=conclusion)
    if _awaits_trust(checks):
        summary = [tr(_DO_YOU_TRUST), obstacle, unchecked, from_data]
    elif obstacle:
        summary = [tr("Not verified. {obstacle}", obstacle=obstacle), from_data]
    else:
        agrees = tr("It agrees with the workspace.") * (checks[-1].result == "passed")
        summary = [f"{_verified(signers)} {agrees}".strip(), unchecked, from_data]
    return Verification(
        not obstacle,
        tuple(filter(None, summary)),
        tuple(checks),
        signers,
        evidence,
        tuple(answers),
        inspection.attachments,
        inspection.signed,
        inspection.unsigned_fields,
        conclusion,
        unchecked,
    )


def read_pack(path: Path, workspace: Workspace | None = None) -> bytes:
    """Reads a pack's bytes. `workspace` is the one that is open, if any, whose file must not be read as a pack."""
    try:
        if workspace:
            workspace.require_other_file(path)
        if path.exists() and not path.is_file():
            raise UnusableFile(tr("{path} is a folder or a device, not a pack.", path=path))
        if path.stat().st_size > 2 * ATTACHMENT_LIMIT:
            raise UnusableFile(tr("{path} is far too large to be a pack.", path=path))
        return path.read_bytes()
    except OSError as error:
        raise UnusableFile(tr("Cannot read {path}: {strerror}.", path=path, strerror=error.strerror or error)) from None


def _check(name: str, result: Result, detail: str) -> Check:
    return Check(name, TITLES[name], result, printable(detail))


def _from_verdict(name: str, verdict: Verdict) -> Check:
    return _check(name, "passed" if verdict.passed else "failed", verdict.detail)


def _judged(name: str, find_problems: Callable[[], list[str]], if_none: str) -> Check:
    try:
        problems = find_problems()
    except Cancelled:
        raise
    except InforceError as error:
        problems = [str(error)]
    except Exception:
        # Signed data can still be nonsense of any shape, and what cannot be checked has failed.
        problems = [tr("The pack's data makes no sense.")]
    if not problems:
        return _check(name, "passed", if_none)
    shown = [each[:_LONGEST_PROBLEM] for each in problems[:_PROBLEMS_SHOWN]]
    if more := len(problems) - len(shown):
        shown.append(plural(more, tr_later("And {count:,} more problem."), tr_later("And {count:,} more problems.")))
    return _check(name, "failed", " ".join(shown))


def _evidence_in(inspection: Inspection) -> tuple[Evidence | None, Check | None]:
    """The data, or else the `included` check that says why there is none."""
    if not inspection.intact.passed:
        return None, _check("included", "not_checked", tr("Without an intact signature, the data is not read."))
    data = inspection.attachments.get(EVIDENCE_NAME)
    if data is None:
        missing = tr("The file is signed, but it is not an Inforce pack: it has no {file}.", file=EVIDENCE_NAME)
        return None, _check("included", "failed", inspection.attachment_problem or missing)
    try:
        return Evidence.model_validate_json(data), None
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))[:80]
    if (version := _version_of(data)) > EVIDENCE_VERSION:
        newer = tr(
            "The pack was made by a newer Inforce (data version {version}; this one reads up to {newest})."
            " Update Inforce to verify it.",
            version=version,
            newest=EVIDENCE_VERSION,
        )
        return None, _check("included", "not_checked", newer)
    text = (
        tr_later("{file} is not the data of an Inforce pack: see “{place}”.")
        if place
        else tr_later("{file} is not the data of an Inforce pack.")
    )
    return None, _check("included", "failed", tr(text, file=EVIDENCE_NAME, place=place))


def _version_of(data: bytes) -> int:
    try:
        top = json.loads(data)
        return top["version"] if top["format"] == "inforce-evidence" and isinstance(top["version"], int) else 0
    except (ValueError, TypeError, KeyError, RecursionError):
        return 0


def _trust(inspection: Inspection, evidence: Evidence | None) -> Check:
    if evidence is not None:
        named = [(each.name, each.fingerprint, each.self_made, each.meaning) for each in evidence.signers]
        found = [(each.name, each.fingerprint, each.self_made, each.meaning) for each in inspection.signers]
        if not named or named != found[: len(named)]:
            who = ", ".join(
                tr("“{name}” (fingerprint {fingerprint})", name=name[:80], fingerprint=mark)
                for name, mark, *_ in named[:_PROBLEMS_SHOWN]
            )
            signer = inspection.signers[0]
            return _check(
                "trusted",
                "failed",
                tr(
                    "The pack was not signed as its data says. The data names {who}, and it was signed by “{name}”"
                    " (fingerprint {fingerprint}).",
                    who=who or tr("no signer"),
                    name=signer.name,
                    fingerprint=signer.fingerprint,
                ),
            )
    if inspection.intact.passed and not inspection.trusted.passed:
        advice = tr("Confirm the fingerprint with the signer, not from this file, then trust the signer.")
        check = _check("trusted", "failed", f"{inspection.trusted.detail} {advice}")
        return replace(check, question=inspection.trusted.unknown)
    return _from_verdict("trusted", inspection.trusted)


def _included(evidence: Evidence, attachments: Mapping[str, bytes]) -> Check:
    return _judged(
        "included",
        lambda: [*_attachment_problems(evidence, attachments), *inclusion_problems(evidence), *_unproven(evidence)],
        tr(
            "Each of the {count:,} rows of data is in the ledger that the pack signs, and the attachments are those"
            " that the data lists.",
            count=len(evidence.rows),
        ),
    )


def _attachment_problems(evidence: Evidence, attachments: Mapping[str, bytes]) -> Iterator[str]:
    for file in evidence.attachments:
        if file.name not in attachments:
            yield tr("The attachment {name} is missing.", name=file.name)
        elif sha256(attachments[file.name]).hexdigest() != file.sha256:
            yield tr("The attachment {name} does not match its hash in the data.", name=file.name)
    for name in sorted(attachments.keys() - {EVIDENCE_NAME, *(file.name for file in evidence.attachments)}):
        yield tr("The attachment {name} is not listed in the data.", name=name)


def _unproven(evidence: Evidence) -> Iterator[str]:
    for head in evidence.trees:
        for size in unproven_earlier(head):
            yield tr(
                "The proof that tree {tree} grew from its first {size} entries does not hold.",
                tree=head.tree,
                size=size,
            )


def _reperformed(evidence: Evidence) -> tuple[Check, _Reached | None]:
    reached: list[_Reached] = []

    def problems() -> list[str]:
        # The pages are drawn again from what is found, so it takes their words. Those of version 1 are not.
        with speaking(language(), evidence.presentation.tenant_term if evidence.version > 1 else tenant_term()):
            wrong, found = reperformed(evidence)
        if not wrong:
            answers = [
                (printable(a), printable(b), printable(c)) for a, b, c in KINDS[evidence.kind].answers(evidence, found)
            ]
            statement = printable(checked_statement(evidence, language()))
            reached.append(_Reached(found, answers, statement, list(unproved(evidence))))
        return wrong

    check = _judged("reperformed", problems, "")
    if not reached:
        return check, None
    sentences = [
        plural(
            len(reached[0].answers),
            tr_later("{count:,} answer reached again from the attached data."),
            tr_later("{count:,} answers reached again from the attached data."),
        )
    ]
    if decisions := len(evidence.stated_decisions):
        sentences.append(
            plural(
                decisions, tr_later("{count:,} decision tested again."), tr_later("{count:,} decisions tested again.")
            )
        )
    if evidence.kind == "review":
        sentences.append(
            tr("So were the verdicts that people gave. Matching was not repeated, so suggestions are as stated.")
        )
    if evidence.kind == "erasure":
        sentences.append(
            tr("Of an erasure it shows what was recorded; only the workspace shows that the rows are gone.")
        )
    return _check("reperformed", "passed", " ".join(sentences)), reached[0]


def _pages(inspection: Inspection, evidence: Evidence, found: Any, progress: Progress) -> Check:
    try:
        return _check("pages", *judge_pages(inspection.signed, inspection.attachments, evidence, found, progress))
    except Cancelled:
        raise
    except Exception:
        # A signed file can hold pages and a workbook of any shape, and the PDF libraries raise errors of many kinds.
        return _check("pages", "failed", tr("The pages or the workbook cannot be compared with the data."))


def _proved(only_stated: Sequence[str], history: Check) -> Check:
    if not only_stated:
        return _check("proved", "passed", tr("Nothing in it rests on a withheld input or a stand-in."))
    if history.result == "passed":
        return _check("proved", "passed", tr("The workspace confirms {things}.", things=listed(only_stated)))
    return _check("proved", "not_checked", tr("Only the workspace can confirm {things}.", things=listed(only_stated)))


def _history(evidence: Evidence, workspace: Workspace | None, progress: Progress) -> Check:
    if workspace is None:
        return _check("history", "not_checked", tr(_NO_WORKSPACE))
    check = _judged(
        "history",
        lambda: workspace_problems(workspace, evidence, progress),
        tr("The workspace still holds the history that the pack signed, and gives the same answers from it."),
    )
    if check.result == "passed" and erased_since(workspace, evidence):
        return _check("history", "not_checked", tr(_ERASED_SINCE))
    return check


def _unchecked(checks: Sequence[Check], only_stated: Sequence[str], workspace: Workspace | None) -> str:
    phrases = {
        "pages": [tr("the pages")],
        "proved": only_stated,
        "history": [
            tr("whether anything was left out, since data was erased afterwards")
            if workspace
            else tr("whether anything was left out, since it was not compared with the workspace")
        ],
        "time": [tr("the time of signing")],
    }
    skipped = {each.name for each in checks if each.result == "not_checked"}
    named = "; ".join(phrase for name, each in phrases.items() if name in skipped for phrase in each)
    return named and tr("Not checked: {things}.", things=named)


def _obstacle(checks: Sequence[Check]) -> str:
    unmet = [c for c in checks if c.result == "failed" or (c.result != "passed" and c.name not in _OPTIONAL)]
    unmet.sort(key=lambda check: (check.result != "failed", check.name in _EVERYDAY, check.name == "trusted"))
    return unmet[0].detail if unmet else ""


def _awaits_trust(checks: Sequence[Check]) -> bool:
    return any(each.question for each in checks) and not _obstacle([each for each in checks if not each.question])


def _verified(signers: Sequence[Signer]) -> str:
    who = listed(signer_in_words(each.name, each.self_made) for each in signers)
    return tr("Verified: the pack is unchanged since {who} signed it, and its answers follow from its data.", who=who)
