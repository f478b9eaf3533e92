"""Verifies an erasure certificate. Without the workspace, that shows only who stated what."""

from pydantic import ValidationError

from exports.certificate_data import CERTIFICATE_NAME, Certificate, StatedCase, stated_case
from exports.certificate_pages import summary_of
from exports.pack.verify import TITLES, Check, Result, Verification
from exports.pdf.signatures import Inspection, Verdict
from models.rules.errors import BadInput
from models.rules.intake import Progress
from models.workspace.privacy_requests import as_anchored
from models.workspace.workspace import Tenant, Workspace

_TITLES = {**TITLES, "certificate": "Certificate's data", "case": "Erasure as stated"}
_LONGEST_DETAIL = 600


def verify_certificate(inspection: Inspection, workspace: Workspace | None, progress: Progress) -> Verification:
    """Of a file with an intact signature and the certificate's attachment."""
    certificate, data = _read(inspection)
    checks = [
        _from_verdict("intact", inspection.intact),
        _from_verdict("covered", inspection.covered),
        _trust(inspection, certificate),
        data,
    ]
    if workspace and certificate:
        compared = _compare(certificate, workspace, progress)
    else:
        why = "The certificate's data could not be read." if workspace else "No workspace was given."
        compared = [_check(name, "not_checked", why) for name in ("history", "case")]
    open_checks = [each for each in (checks + compared if workspace else checks) if each.result != "passed"]
    if open_checks:
        # A signer who is not yet trusted is the everyday failure, and must not hide a graver one.
        first = min(open_checks, key=lambda check: (check.result != "failed", check.name == "trusted"))
        summary = f"Not verified. {first.detail}"
    else:
        signer = inspection.signers[0]
        who = f"“{signer.name}”" + (" (a self-made identity)" if signer.self_made else "")
        history = "It agrees with" if workspace else "It was not compared with"
        summary = f"Verified: the erasure certificate is unchanged since {who} signed it. {history} the workspace."
    return Verification(not open_checks, summary, (*checks, *compared), inspection.signers, None)


def _check(name: str, result: Result, detail: str) -> Check:
    # A stranger's data must not be able to write lines or escape codes into a report.
    plain = "".join(char if char.isprintable() else " " for char in detail[:_LONGEST_DETAIL])
    return Check(name, _TITLES[name], result, plain)


def _from_verdict(name: str, verdict: Verdict) -> Check:
    return _check(name, "passed" if verdict.passed else "failed", verdict.detail)


def _read(inspection: Inspection) -> tuple[Certificate | None, Check]:
    try:
        certificate = Certificate.model_validate_json(inspection.attachments[CERTIFICATE_NAME])
    except ValidationError as error:
        places = {each["loc"][:1] for each in error.errors()}
        if ("version",) in places and ("format",) not in places:
            return None, _check("certificate", "not_checked", "It is of another version. Update Inforce to verify it.")
        return None, _check("certificate", "failed", f"{CERTIFICATE_NAME} is not the data of an erasure certificate.")
    if len(inspection.attachments) > 1:
        return certificate, _check("certificate", "failed", "The file has attachments that a certificate never has.")
    case = certificate.case
    detail = f"Erasure {case.id} of tenant {certificate.tenant}. {summary_of(case)} Compare this with page one."
    return certificate, _check("certificate", "passed", detail)


def _trust(inspection: Inspection, certificate: Certificate | None) -> Check:
    signer = inspection.signers[0]
    if certificate and (certificate.signer, certificate.fingerprint) != (signer.name, signer.fingerprint):
        return _check("trusted", "failed", f"It was signed by “{signer.name}”, but its data names another signer.")
    return _from_verdict("trusted", inspection.trusted)


def _compare(certificate: Certificate, workspace: Workspace, progress: Progress) -> list[Check]:
    try:
        if workspace.id != certificate.workspace:
            raise BadInput("The certificate was made from another workspace.")
        tenant = Tenant(workspace, certificate.tenant)
        then = as_anchored(tenant, certificate.case.id, certificate.tree_size, certificate.tree_root, progress)
    except BadInput as error:
        return [_check("history", "failed", str(error)), _check("case", "not_checked", "The history does not agree.")]
    history = _check("history", "passed", "The workspace still holds the history that the certificate signed.")
    if not then.proof.complete:
        return [history, _check("case", "failed", "In the workspace, this erasure was not finished.")]
    recorded, stated = stated_case(then.proof), certificate.case
    if recorded == stated:
        detail = "The workspace records the erasure as stated, and its erased rows are still empty."
    elif then.erased_since and _without_words(recorded) == _without_words(stated):
        detail = "The counts, dates and states are as stated. A later erasure has changed some names or words."
    else:
        return [history, _check("case", "failed", "The workspace records this erasure otherwise than stated.")]
    return [history, _check("case", "passed", detail)]


def _without_words(case: StatedCase) -> object:
    holds, copies = [(each.id, each.review_on) for each in case.holds], [bool(each.gone) for each in case.copies]
    return case.model_dump(exclude={"holds", "copies"}), holds, copies
